import { expect, test } from 'vitest';
import { isStance } from '../../src/world/content/gambits.ts';
import { scene } from '../support/scene.ts';

/** Fights that the default lists lose, and that one new gambit wins. Kael, who is driven, stands by. */

const MOD = `
- { kind: art, id: knit, name: Knit, shape: party, range: 12, cooldown: 2, effects: { heal: { share: 0.25 } } }
- { kind: foe, id: hulk, name: Hulk, hp: 600, attack: 26, speed: 5 }
- { kind: foe, id: nurse, name: Nurse, tree: rooted, hp: 90, attack: 6, reach: 10, sight: 12, arts: knit }
- { kind: foe, id: mauler, name: Mauler, hp: 1500, attack: 40, speed: 5 }
- { kind: foe, id: ogre, name: Ogre, hp: 800, attack: 60, speed: 5 }`;

const legend = Object.fromEntries(['hulk', 'nurse', 'mauler', 'ogre'].map((foe) => [foe[0], { foe, facing: 'west' }]));

const SCENES = {
  'a nurse keeps a hulk standing, until Tala shoots the weakest foe first': {
    row: '#@MB.T..h....n#',
    changes: { tala: { target: 'foe', pick: 'weakest', do: 'attack' } },
  },
  'a mauler outlasts the healing, until Mira hands out herbs': {
    row: '#@MB.T..m.....#',
    changes: { mira: { target: 'ally', when: { 'health-below': 0.45 }, do: { item: 'heartleaf' } } },
  },
  'an ogre fells them while they save a full gauge, until they spend it on the fallen': {
    row: '#@.PBT..o.....#',
    gauge: 300,
    changes: Object.fromEntries(['tala', 'pike'].map((member) => [member, { target: 'ally', do: 'revive' }])),
  },
};

function isWon({ row, changes, gauge = 0 }, seed, isChanged) {
  const [wall, floor] = ['#'.repeat(row.length), `#${'.'.repeat(row.length - 2)}#`];
  const play = scene([wall, floor, floor, row, floor, floor, wall].join('\n'), { mod: MOD, legend, seed });
  play.run('.give heartleaf 12');
  play.run(`.gauge ${gauge}`);
  for (const [member, gambit] of isChanged ? Object.entries(changes) : []) {
    const { gambits } = play.run(`.gambits ${member}`);
    const place = isStance(gambit.do) ? gambits.findIndex((each) => isStance(each.do)) : 0;
    play.do({ type: 'gambits.set', member, gambits: gambits.toSpliced(place, 0, gambit) });
  }
  const companions = play.party.bodies.slice(1);
  const isOver = () =>
    play.world.crowd.foes.length === 0 || companions.every(({ hp }) => hp <= 0) || play.party.isWiping;
  play.until(isOver, 200);
  return play.world.crowd.foes.length === 0;
}

test.each(Object.entries(SCENES))('%s', (_name, fight) => {
  const outcomes = (isChanged) => [1, 2, 3].map((seed) => isWon(fight, seed, isChanged));
  expect({ before: outcomes(false), after: outcomes(true) }).toEqual({
    before: [false, false, false],
    after: [true, true, true],
  });
});
