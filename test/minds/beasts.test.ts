import { expect, test } from 'vitest';
import { hurt } from '../../src/world/battle/health.ts';
import { sideOf } from '../../src/world/battle/shapes.ts';
import { maxHpOf } from '../../src/world/bodies/stats.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { poseOf } from '../../src/world/minds/claims.ts';
import { aimAt, savedNow } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

const legend = {
  h: { foe: 'hound', squad: 'pack', facing: 'west' },
  r: { foe: 'rat', squad: 'pack', facing: 'west' },
};
const FIELD = `
  ########################
  #......................#
  #......................#
  #...@..............h...#
  #......................#
  #......................#
  ########################`;

test('a foe that loses sight goes to where it last saw the party, not to where the party is', () => {
  const play = scene(
    `
    ####################
    #..................#
    #.##.@......r......#
    #.##################
    #.##################
    #.##################
    #..................#
    ####################`,
    { legend },
  );
  const [rat, kael] = [play.body('rat-1'), play.body('kael')];
  play.until(() => rat.target === 'kael');
  play.run('.place kael 14 6');
  play.until(() => rat.mind.awareness === 'searching-last-sensed');
  const isTheSame = savedNow(play.game);
  play.until(() => poseOf(rat) === 'sniff');
  expect(stepsBetween(rat, { x: 5, y: 2 })).toBeLessThanOrEqual(1);
  play.until(() => expect(rat.y).toBeLessThan(3) && rat.target === null && stepsBetween(rat, rat.post) <= 1);
  expect(kael.hurtBy).toBeNull();
  isTheSame();
});

test('a hound grazes and sleeps; asleep it sees nothing, and footsteps wake it', () => {
  const play = scene(FIELD, { legend });
  const hound = play.body('hound-1');
  play.until(() => poseOf(hound) === 'graze', 200);
  play.until(() => poseOf(hound) === 'sleep', 200);
  hound.facing = 'west';
  play.do({ type: 'sneak' });
  play.run(`.place kael ${hound.x - 2} ${hound.y}`);
  play.wait(3);
  expect([poseOf(hound), hound.target]).toEqual(['sleep', null]);
  play.do({ type: 'sneak' });
  play.press('left', 'left', 'left');
  expect(play.until(() => hound.target === 'kael')).toBeLessThan(2);
});

test('one hound howls for the pack, and while one holds the eye another comes from behind', () => {
  const play = scene(FIELD.replace('...@..............h...', '.......@..h.......h...'), { legend });
  play.run('.level kael 30');
  const [kael, second] = [play.body('kael'), play.body('hound-2')];
  kael.facing = 'east';
  play.until(() => stepsBetween(second, kael) === 1);
  expect(sideOf(kael, second)).toBe('back');
  expect(play.eventsOf('noise.heard')).toContainEqual(expect.objectContaining({ name: 'howl', by: 'hound-1' }));
});

test('no more than three rats bite one target', () => {
  const play = scene('#######\n#.rrr.#\n#.r@r.#\n#.rrr.#\n#######', { legend });
  play.run('.level kael 30');
  for (const { id } of play.world.crowd.foes) aimAt(play, id);
  play.wait(5);
  expect(new Set(play.eventsOf('body.swung').map(({ body }) => body)).size).toBe(3);
});

test('a badly hurt hound bolts for home, once, and comes back', () => {
  const play = scene(FIELD, { legend });
  const [hound, kael] = [play.body('hound-1'), play.body('kael')];
  play.run('.level kael 30');
  play.run('.place kael 10 3');
  aimAt(play, 'hound-1');
  play.until(() => stepsBetween(hound, kael) === 1);
  hound.mind.gauges.retreat = 0.5;
  hurt(play.world, hound, maxHpOf(play.world, hound) / 4, { by: kael });
  play.until(() => hound.mind.mood === 'panicked');
  play.until(() => stepsBetween(hound, kael) >= 5, 2);
  play.until(() => stepsBetween(hound, kael) === 1, 5);
  expect(hound.mind.withdrawal).toBe('not');
});

test('a beast sniffs at the mouth of the crawlspace that its prey has gone into', () => {
  const play = scene('###########\n#_@_.....r#\n###########', { legend });
  const rat = play.body('rat-1');
  play.until(() => poseOf(rat) === 'sniff');
  expect([rat.x, rat.target]).toEqual([4, 'kael']);
});

test('a truce holds a pack back', () => {
  const play = scene('#######\n#.@..h#\n#######', { legend });
  play.world.state.flags['truce-beast'] = true;
  play.wait(3);
  expect([play.body('hound-1').target, play.eventsOf('body.hurt')]).toEqual(['kael', []]);
  play.world.state.flags['truce-beast'] = false;
  play.until(() => play.eventsOf('body.hurt').length > 0, 3);
});
