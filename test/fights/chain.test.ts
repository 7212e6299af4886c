import { expect, test } from 'vitest';
import { chainChoices } from '../../src/game/battle/chain.ts';
import { attackOf } from '../../src/world/bodies/stats.ts';
import { most } from '../../src/world/choose.ts';
import { scene } from '../support/scene.ts';
import { threatened } from './support.ts';

function chaining() {
  const play = scene('###########\n#.M.T.....#\n#.@.F..d..#\n#.O.......#\n###########', {
    set: ['battle.criticalChance=0'],
  });
  play.run('.gauge 300');
  play.run('.target dummy-1');
  expect(play.run('.chain')).toEqual({ ok: true });
  return {
    ...play,
    choices: () => chainChoices(play.game, play.party),
    damage: () => play.eventsOf('chain.ended')[0]?.damage,
  };
}

const WELL_BUILT = ['kael 0', 'mira 1', 'tala 1', 'ferro 1', 'oswin 2', 'ferro 0', 'kael 1'];

test('the combo, an element on fresh ground and a push into it each make a link, and a weak link ends it', () => {
  const play = chaining();
  const links = ['kael 0', 'mira 1', 'kael 2', 'tala 1', 'oswin 1', 'kael 1'].map((cast) => {
    const { link, multiplier } = play.choices().find(({ caster, slot }) => `${caster.id} ${slot}` === cast);
    play.run(`.chain ${cast}`);
    return `${link} ×${multiplier}`;
  });
  expect(links).toEqual([
    'Break ×2',
    'Topple ×3.5',
    'into the puddle ×5',
    'shock on the puddle ×6.5',
    'Daze ×8',
    'undefined ×8',
  ]);
  expect(play.party.isChaining).toBe(false);
});

test("a chain's total counts what it sets off in the ground", () => {
  const play = chaining();
  const dummy = play.body('dummy-1');
  const before = dummy.hp;
  for (const cast of ['kael 0', 'mira 1', 'kael 2', 'tala 1']) play.run(`.chain ${cast}`);
  expect(play.eventsOf('ground.reacted')).not.toEqual([]);
  expect(play.party.chain.context.damage).toBe(before - dummy.hp);
});

test('nobody goes twice running, and no art is cast twice', () => {
  const play = chaining();
  const answers = ['kael 0', 'kael 1', 'mira 1', 'kael 0'].map((cast) => play.run(`.chain ${cast}`).reason);
  expect(answers).toEqual([undefined, 'unavailable', undefined, 'cooling-down']);
});

test('a well-built chain is worth at least twice one that takes the biggest number each time', () => {
  const [built, greedy] = [chaining(), chaining()];
  for (const cast of WELL_BUILT) built.run(`.chain ${cast}`);
  built.run('.chain end');
  while (greedy.party.isChaining) {
    const { caster, slot } = most(
      greedy.choices(),
      ({ art, caster, multiplier }) => art.power * multiplier * attackOf(greedy.world, caster),
    );
    greedy.run(`.chain ${caster.id} ${slot}`);
  }
  expect(greedy.damage()).toBeGreaterThan(0);
  expect(built.damage()).toBeGreaterThan(2 * greedy.damage());
});

test("a chain attack goes through a foe's guard", () => {
  const play = threatened('plating', ['kael']);
  play.run('.gauge 300');
  for (const line of ['.chain', '.chain kael 1']) play.run(line);
  expect(play.eventsOf('body.hurt').find(({ art }) => art === 'backslash').amount).toBeGreaterThan(40);
});
