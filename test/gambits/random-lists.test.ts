import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoreGame } from '../../src/game/restore.ts';
import { PICKS, STANCES, TARGETS } from '../../src/world/content/gambits.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { roam, TIGHT_PLACES } from '../support/roaming.ts';
import { content, drive, room, SEVEN, scene } from '../support/scene.ts';

const condition = fc.constantFrom(
  undefined,
  undefined,
  { 'health-below': 0.7 },
  { within: 2 },
  { beyond: 3 },
  { hunting: 'me' },
  { role: 'healer' },
  { 'foes-near': 2 },
  { is: 'down' },
  { not: { 'has-status': 'burn' } },
  { 'has-status': 'unheard-of' },
);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...STANCES, 'best-art') },
  fc.constantFrom(...Object.keys(content.art).map((art) => ({ art }))),
  fc.constantFrom(...Object.keys(content.item).map((item) => ({ item }))),
);
const gambit = fc.record({
  target: fc.constantFrom(...TARGETS),
  pick: fc.constantFrom(undefined, ...PICKS),
  when: condition,
  do: action,
});
const lists = fc.array(fc.array(gambit, { maxLength: 10, size: 'max' }), { minLength: 7, maxLength: 7 });

function teach(game, each) {
  for (const [index, member] of SEVEN.entries())
    expect(game.execute({ type: 'gambits.set', member, gambits: each[index] }).ok).toBe(true);
  for (const item of Object.keys(content.item)) game.execute({ type: 'give', item, count: 2 });
}

test('whatever the lists, nobody blocks the leader, takes to a hazard or is left behind', () => {
  const place = fc.constantFrom(...Object.values(TIGHT_PLACES));
  fc.assert(
    fc.property(lists, place, fc.nat(1000), (each, drawing, seed) => {
      const breaches = roam(drawing, seed, true, (game) => game.world.state.tick === 1 && teach(game, each));
      expect(breaches.filter((breach) => /blocked|hazard|leftBehind/.test(breach))).toEqual([]);
    }),
    { seed: 18, numRuns: 6 },
  );
});

test('whatever the lists, orders and "fall back" are obeyed, and a save goes on the same', () => {
  fc.assert(
    fc.property(lists, (each) => {
      const play = scene(room(31, 13), { roster: SEVEN });
      const { game, party, world } = play;
      teach(game, each);
      for (const member of SEVEN) play.run(`.level ${member} 99`);
      for (const y of [5, 6, 7]) play.run(`.spawn tusker 18 ${y} 60`);
      play.do({ type: 'weapon' });
      play.until(() => party.inBattle);
      play.wait(2);
      const copy = drive(restoreGame(world.content, JSON.parse(JSON.stringify(game.snapshot()))));

      for (const one of [play, copy]) one.wait(1);
      expect(copy.game.hash()).toBe(game.hash());

      play.do({ type: 'call' });
      play.run('.order mira move 9 3');
      play.wait(0.1);
      const others = SEVEN.slice(2).map(play.activity);
      expect(others).toEqual(others.map(() => 'battle.fallingBack'));
      play.until(() => play.activity('mira') === 'ordered.hold');
      expect(stepsBetween(play.body('mira'), { x: 9, y: 3 })).toBeLessThanOrEqual(1);
    }),
    { seed: 18, numRuns: 15 },
  );
});
