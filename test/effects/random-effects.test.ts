import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WHOM } from '../../src/world/content/effects.ts';
import { effectSchema } from '../../src/world/effects/catalogue.ts';
import { savedNow } from '../support/minds.ts';
import { trial } from './support.ts';

const CAVE = `
  ################
  #..""""..~~~.=.#
  #.@M""w.pp~~.=.#
  #..ooo.mw.D..+.#
  #..oDo..s.^..#.#
  ################`;

const pick = fc.constantFrom;
const cells = fc.integer({ min: 1, max: 6 });
const leaves = [
  fc.record({
    damage: fc.record({ power: pick(0.5, 3), share: pick(0, 0.4), element: pick('fire', 'shock', 'cold', 'poison') }),
  }),
  fc.record({ heal: pick(1) }),
  fc.record({ status: pick('burn', 'root', 'riposte', 'break', 'topple') }),
  fc.record({
    ground: fc.record({
      ground: pick('fire', 'oil', 'puddle', 'ice', 'smoke', 'spores', 'door-bar'),
      radius: pick(0, 2),
    }),
  }),
  ...['push', 'pull', 'dash', 'blink', 'noise', 'reveal', 'gauge', 'taunt'].map((name) => fc.record({ [name]: cells })),
  ...['swap', 'cure', 'ready', 'interrupt', 'blast'].map((name) => fc.constant({ [name]: true })),
  pick(
    { summon: 'wolf' },
    { art: 'trial' },
    { revive: 0.5 },
    { flame: 1 },
    { 'shed-aggro': 1 },
    { script: { spawn: 'mouse' } },
  ),
];
const aimed = (effect) =>
  fc
    .tuple(effect, fc.record({ to: pick(...WHOM), within: cells, chance: pick(0.5) }, { requiredKeys: [] }))
    .map(([what, how]) => effectSchema.parse({ ...what, ...how }));
const plain = aimed(fc.oneof(...leaves));
const zone = fc.record({
  zone: fc.record({ seconds: pick(3), effects: fc.array(plain, { minLength: 1, maxLength: 2 }) }),
});
const effects = fc.array(fc.oneof({ weight: 8, arbitrary: plain }, { weight: 1, arbitrary: aimed(zone) }), {
  minLength: 1,
  maxLength: 5,
});
const rules = fc.array(
  fc.record({ on: pick('hit', 'struck', 'art', 'second', 'down', 'heal'), to: pick('self', 'other', 'foes'), effects }),
  { maxLength: 2 },
);

test('any effects and rules land without a crash, a loop or two bodies on a cell, and go on the same from a save', () => {
  const property = fc.property(
    effects,
    rules,
    rules,
    pick('foe', 'line', 'circle', 'self'),
    fc.nat(99),
    (landed, ours, theirs, shape, seed) => {
      const play = trial(CAVE, undefined, { seed });
      const { content, level, crowd, terrain } = play.world;
      const blank = content.status.riposte.rules[0];
      const laid = (list) => list.map((rule) => ({ ...blank, every: 0, ...rule }));
      content.art = { ...content.art, trial: { ...content.art.trial, shape, cooldown: 1, effects: landed } };
      content.body = { ...content.body, kael: { ...content.body.kael, rules: laid(ours) } };
      content.foe = { ...content.foe, wolf: { ...content.foe.wolf, rules: laid(theirs) } };
      for (const id of ['mira', 'wolf-1']) play.body(id).sheet.arts = ['trial'];
      play.run('.art 0 6 2');
      play.wait(2);
      const isTheSame = savedNow(play.game);
      play.wait(3);
      isTheSame();
      expect(play.game.failure).toBeNull();
      expect(
        level.bodies.filter((body) => crowd.at(body) !== body || !terrain.isWalkable(body)).map(({ id }) => id),
      ).toEqual([]);
    },
  );
  fc.assert(property, { seed: 3, numRuns: Number(process.env.EFFECTS ?? 40) });
});
