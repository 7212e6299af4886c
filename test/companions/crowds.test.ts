import { expect, test } from 'vitest';
import { rightOfWay } from '../../src/world/bodies/right-of-way.ts';
import { isCutOff } from '../../src/world/bodies/walking.ts';
import { summon, summonsOf } from '../../src/world/effects/summons.ts';
import { scene } from '../support/scene.ts';

test('a follower does not wait behind a summoned creature, even one that is on the move', () => {
  const { world, body } = scene(`
    #########
    #M.....@#
    #########`);
  summon(world, body('kael'), 'tin-dog', 60, { x: 2, y: 1 });
  const [dog] = summonsOf(world, body('kael'));
  Object.assign(dog, { movedAt: world.now, stepAt: world.now + 3 });
  const line = { bodies: [body('mira')], isBehind: () => true };
  expect(rightOfWay({ world, body: body('mira'), line }, dog)).toBe('swap');
});

test('to stand on a hazard is not to be cut off by one', () => {
  const { world, body, run } = scene(`
    #######
    #@.^^M#
    #.....#
    #######`);
  run('.place mira 4 1');
  expect(world.terrain.isHazard(body('mira'))).toBe(true);
  expect(isCutOff(world, body('mira'), body('kael'))).toBe(false);
});

test('one who falls and rises during "fall back" falls back with the others', () => {
  const play = scene(`
    ############
    #MT.@t.....#
    ############`);
  play.press('right');
  play.until(() => play.eventsOf('body.hurt').length > 1);
  play.do({ type: 'call' });
  play.run('.down mira');
  play.run('.revive mira');
  expect(play.activity('mira')).toBe('battle.fallingBack');
});
