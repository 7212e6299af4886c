import { modded, scene } from '../support/scene.ts';

const MOD = `
- { kind: body, id: kael, hp: 1000, attack: 100, defence: 0, arts: [] }
- { kind: body, id: mira, hp: 1000, attack: 100, defence: 0, reach: 5, arts: [] }
- { kind: foe, id: sack, name: Sack, tree: inert, oblivious: true, sight: 0, hearing: 0, hp: 10000, speed: 1 }
- { kind: foe, id: mouse, extends: sack, name: Mouse, small: true }
- { kind: foe, id: king, extends: sack, name: King, boss: true }
- { kind: foe, id: brick, extends: sack, name: Brick, resists: { fire: 1, cold: -1 }, immune: [slow] }
- { kind: foe, id: wolf, name: Wolf, hp: 10000, attack: 10 }
- { kind: art, id: tap, name: Tap, shape: foe, range: 9, effects: { damage: { amount: 7 } } }`;

const LEGEND = {
  ...Object.fromEntries(['sack', 'mouse', 'king', 'brick', 'wolf'].map((foe) => [foe[0], { foe, facing: 'west' }])),
  p: { ground: 'puddle' },
  o: { ground: 'oil' },
  i: { ground: 'ice' },
  D: { scenery: 'fuel-drum' },
};

/** A scene in which Kael has 1,000 HP, 100 attack and one art, `trial`, with these effects. A sack never moves. */
export function trial(drawing, effects = '{ noise: 1 }', { shape = 'foe', mod = '', ...options } = {}) {
  const art = `- { kind: art, id: trial, name: Trial, shape: ${shape}, range: 9, windUp: 0, effects: ${effects} }`;
  const play = scene(drawing, {
    mod: [MOD, art, mod].join('\n'),
    set: ['battle.criticalChance=0', 'difficulty.normal.hp=1', 'difficulty.normal.attack=1'],
    ...options,
    legend: { ...LEGEND, ...options.legend },
  });
  play.body('kael').sheet.arts = ['trial'];
  const { ground, terrain } = play.world;
  return {
    ...play,
    cast: (aim = '') => {
      const answer = play.run(`.art 0 ${aim}`);
      if (!answer.ok) throw new Error(answer.message);
      play.wait(0.05);
    },
    lost: (id) => (play.body(id).from === 'member' ? 1000 : 10000) - play.body(id).hp,
    statusesOf: (id) => play.body(id).statuses.map((status) => status.id),
    /** A row, with the initial of each ground in capitals. */
    groundRow: (y) =>
      [...play.world.level.rows[y]]
        .map(
          (_, x) =>
            (ground.laidAt({ x, y }, 'floor') ?? ground.laidAt({ x, y }, 'gas'))?.id[0].toUpperCase() ??
            terrain.tileAt({ x, y }),
        )
        .join(''),
  };
}

export const contentWith = (mod) => modded([MOD, mod].join('\n'));
