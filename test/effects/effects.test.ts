import { describe, expect, test } from 'vitest';
import { strike } from '../../src/world/battle/health.ts';
import { EFFECTS } from '../../src/world/effects/catalogue.ts';
import { describeEffects } from '../../src/world/effects/wording.ts';
import { hasSeen } from '../../src/world/party/knowledge.ts';
import { about } from '../support/arena.ts';
import { trial } from './support.ts';

describe('what moves bodies', () => {
  test.each([
    ['push', '#@s....#', '{ push: 3 }', '', '#@...s.#'],
    ['pull', '#@....s#', '{ pull: 9 }', '', '#@s....#'],
    ['dash', '#@....s#', '{ dash: 9 }', '', '#....@s#'],
    ['dash, at a cell', '#@.....#', '{ dash: 9 }', '4 0', '#...@..#'],
    ['swap', '#@....s#', '{ swap: true }', '', '#s....@#'],
    ['blink', '#@.....#', '{ blink: 3 }', '6 0', '#...@..#'],
    ['push, on a boss', '#@k....#', '{ push: 3 }', '', '#@k....#'],
    ['push, over ice', '#@siii....#', '{ push: 1 }', '', '#@....s...#'],
    ['push, onto a hazard', '#@s.^..#', '{ push: 4 }', '', '#@..s..#'],
    ['push, through glass', '#@s=...#', '{ push: 2 }', '', '#@..s..#'],
    ['push, to deep water', '#@s.~~~#', '{ push: 3 }', '', '#@.s~~~#'],
    ['push, of the small to deep water', '#@m.~~~#', '{ push: 3 }', '', '#@..~~~#'],
    ['blink, at the far side of water', '#@.~...#', '{ blink: 5 }', '5 0', '#.@~...#'],
  ])('%s: %s', (_name, before, effects, aim, after) => {
    const play = trial(before, effects);
    play.cast(aim);
    expect(play.row(0)).toBe(after);
  });

  test('a body thrown at a wall is hurt and Broken, and so are both of two that meet', () => {
    const play = trial('#@s.s#', '{ push: 3 }');
    play.cast('sack-1');
    expect(['sack-1', 'sack-2'].map((id) => [play.lost(id), play.statusesOf(id)])).toEqual([
      [80, ['break']],
      [80, ['break']],
    ]);
    const alone = trial('#@s#', '{ push: 1 }');
    alone.cast();
    expect([alone.lost('sack-1'), alone.statusesOf('sack-1')]).toEqual([80, ['break']]);
  });
});

/** For each of the other effects: the art, and what is true once it has landed on `#@M.s.#`. */
const CASES = {
  damage: [
    '{ damage: { power: 2, amount: 50, share: 0.01 } }',
    (play) => expect(play.lost('sack-1')).toEqual(about(350)),
  ],
  heal: ['{ heal: { share: 0.1 }, to: self }', (play) => expect(play.lost('kael')).toBe(400)],
  revive: [
    '{ revive: 0.5, to: party }',
    (play) => expect(play.body('mira').hp).toBe(500),
    (play) => play.run('.down mira'),
  ],
  status: ['{ status: slow }', (play) => expect(play.statusesOf('sack-1')).toEqual(['slow'])],
  cure: [
    '{ cure: true, to: self }',
    (play) => expect(play.statusesOf('kael')).toEqual([]),
    (play) => play.run('.status kael weaken 9'),
  ],
  interrupt: [
    '{ interrupt: true }',
    (play) => expect(play.eventsOf('art.interrupted')).toHaveLength(1),
    (play) => {
      play.body('sack-1').windUp = { art: 'tap', target: 'kael', aim: null, cells: null, since: 0, landsAt: 999 };
      play.body('sack-1').mind.thinkAt = 999;
    },
  ],
  ready: [
    '{ ready: true, to: party }',
    (play) =>
      expect([play.body('mira').cooldowns.tap, play.body('kael').cooldowns.trial > 0]).toEqual([undefined, true]),
    (play) => Object.assign(play.body('mira'), { cooldowns: { tap: 999 } }).sheet.arts.push('tap'),
  ],
  taunt: ['{ taunt: 3 }', (play) => expect(play.body('sack-1').aggro.kael).toBeGreaterThanOrEqual(300)],
  'shed-aggro': [
    '[{ taunt: 3 }, { shed-aggro: 1, to: self }]',
    (play) => expect(play.body('sack-1').aggro.kael).toBeLessThan(2),
  ],
  blast: ['{ blast: true }', (play) => expect(play.body('sack-1').mind.jolt).not.toBeNull()],
  flame: ['{ flame: 0.5 }', (play) => expect(play.groundRow(0)[4]).toBe('F'), (play) => play.run('.ground oil 4 0')],
  noise: ['{ noise: 9 }', (play) => expect(play.eventsOf('noise.heard')).toHaveLength(1)],
  reveal: ['{ reveal: 9 }', (play) => expect(hasSeen(play.world, { x: 8, y: 0 })).toBe(true)],
  gauge: ['{ gauge: 40 }', (play) => expect(play.state().party.gauge).toBe(40)],
  ground: ['{ ground: { ground: oil, radius: 1 } }', (play) => expect(play.groundRow(0)).toBe('#..OOO#..#')],
  zone: [
    '{ zone: { seconds: 3, effects: { damage: { amount: 10 } } } }',
    (play) => {
      play.run('.order mira hold');
      play.wait(5);
      expect(
        play
          .eventsOf('body.hurt')
          .filter(({ art }) => art === 'trial')
          .map(({ amount }) => amount),
      ).toEqual([10, 10, 10]);
    },
  ],
  summon: [
    '{ summon: { foe: wolf, seconds: 6, count: 2 } }',
    (play) => {
      const wolves = () => play.state().bodies.filter(({ kind }) => kind === 'wolf');
      expect([wolves().map(({ team }) => team), play.party.active]).toEqual([
        ['party', 'party'],
        ['kael', 'mira'],
      ]);
      play.wait(7);
      expect([wolves(), play.eventsOf('foe.defeated')]).toEqual([[], []]);
      expect(play.eventsOf('body.hurt').some(({ by, body }) => by === 'wolf-1' && body === 'sack-1')).toBe(true);
    },
  ],
  art: ['{ art: tap }', (play) => expect(play.lost('sack-1')).toBe(7)],
  charge: [
    '{ charge: 5, to: self }',
    (play) => expect(play.body('kael').cooldowns['run-through']).toBe(900),
    (play) => {
      play.body('kael').cooldowns['run-through'] = 1000;
    },
  ],
  alarm: [
    '{ alarm: 40 }',
    (play) => expect(play.world.level.alarm.meter).toBeGreaterThanOrEqual(40),
    (play) => {
      play.world.state.stakes = 'expedition';
    },
  ],
  wounds: [
    '{ wounds: 2, to: self }',
    (play) => expect(play.body('kael').sheet.wounds).toBe(2),
    (play) => {
      play.world.state.stakes = 'expedition';
    },
  ],
  script: ['{ script: { set-flag: rung } }', (play) => expect(play.world.state.flags.rung).toBe(true)],
};

test.each(Object.keys(CASES))('%s', (name) => {
  const [effects, check, prepare] = CASES[name];
  const play = trial('#@M.s.#..#', effects);
  play.body('kael').hp = 500;
  play.body('mira').swingAt = Number.MAX_SAFE_INTEGER;
  prepare?.(play);
  play.cast('sack-1');
  check(play);
});

test('no effect is left untested', () => {
  expect([...Object.keys(CASES), 'push', 'pull', 'dash', 'swap', 'blink'].sort()).toEqual(Object.keys(EFFECTS).sort());
});

test.each([
  ['{ damage: { amount: 9 }, when: { health-below: 0.5 } }', 0],
  ['{ damage: { amount: 9 }, when: { any: [{ has-status: slow }, { not: { is: boss } }] } }', 9],
  ['{ damage: { amount: 9 }, when: { all: [{ is: enemy }, { on-ground: oil }] } }', 0],
  ['{ damage: { amount: 9, element: fire } }', 0],
  ['{ damage: { amount: 9, element: cold } }', 18],
])('%s takes %i from a brick', (effects, lost) => {
  const play = trial('#@..b#', effects);
  play.cast();
  expect(play.lost('brick-1')).toBe(lost);
});

test('a status does not take on the immune', () => {
  const play = trial('#@..b#', '[{ status: slow }, { status: weaken }]');
  play.cast();
  expect(play.statusesOf('brick-1')).toEqual(['weaken']);
});

test('two counters answer each other, and then stop', () => {
  const rule = 'rules: { on: struck, to: other, effects: { damage: { amount: 1 } } }';
  const play = trial('#@s#', undefined, {
    mod: `- { kind: status, id: spiky, name: Spiky, ${rule} }\n- { kind: foe, id: urchin, extends: sack, ${rule} }`,
    legend: { s: { foe: 'urchin' } },
  });
  play.run('.status kael spiky 9');
  strike(play.world, play.body('kael'), play.body('urchin-1'), 1);
  play.do({ type: 'stop' });
  expect(play.eventsOf('body.hurt').map(({ body }) => body)).toEqual(['urchin-1', 'kael', 'urchin-1']);
});

test('a foe can leave something behind as it dies', () => {
  const mod =
    '- { kind: foe, id: lamp, extends: sack, rules: { on: down, effects: [{ ground: oil }, { summon: mouse }] } }';
  const play = trial('#@.s#', '{ damage: 999 }', { mod, legend: { s: { foe: 'lamp' } } });
  play.cast();
  play.wait(1);
  expect([play.groundRow(0), play.body('mouse-1').team]).toEqual(['#..O#', 'foe']);
});

test('a route lands its effects', () => {
  const route = '- { kind: route, id: bell, effects: { damage: { amount: 9 }, within: 4 } }';
  const play = trial('#@x.s#', undefined, { mod: route, legend: { x: { route: 'bell' } } });
  play.do({ type: 'route.press' });
  play.do({ type: 'route.press' });
  play.wait(0.2);
  expect(play.lost('sack-1')).toBe(9);
});

test('effects are worded with the real numbers', () => {
  const { content } = trial(
    '#@#',
    '[{ damage: { power: 1.2, element: shock } }, { pull: 4 }, { status: { status: root, seconds: 2 }, chance: 0.5 }, { heal: { share: 0.1 }, to: self, when: { health-below: 0.5 } }]',
  ).world;
  expect(describeEffects(content, content.art.trial.effects, 20)).toBe(
    '24 shock, pulls 4, Root for 2 s (50% chance), heals 10% (self, if under 50% health)',
  );
});

test.each([
  ['{ dammage: 1 }', /mod.yaml:\d+.*unknown key "dammage".*damage/],
  ['{ damage: 1, push: 2 }', /exactly one effect/],
  ['{ damage: { element: fire } }', /"damage" does nothing/],
  ['{ status: slow, seconds: 3 }', /unknown key "seconds"; it belongs inside "status/],
  ['{ push: 99 }', /"push" should be at most 12/],
  ['{ zone: { seconds: 2, effects: { status: rooot } } }', /there is no status "rooot".*root/],
  ['[push]', /should be a set of keys/],
])('%s is refused', (effects, message) => {
  expect(() => trial('#@#', effects)).toThrow(message);
});
