import { describe, expect, test } from 'vitest';
import { restoreGame } from '../../src/game/restore.ts';
import { strike } from '../../src/world/battle/health.ts';
import { sideOf } from '../../src/world/battle/shapes.ts';
import { maxHpOf } from '../../src/world/bodies/stats.ts';
import { cellOf, stepsBetween } from '../../src/world/grid/geometry.ts';
import { threatened } from '../fights/support.ts';
import { content, drive, scene } from '../support/scene.ts';
import { fightWith } from './support.ts';

/** Mira is at 5,2. The idols are, in order, far to her north-west, three cells east, and far to the south-east. */
const FIELD = `
  ###############
  #i............#
  #.@..M..i.....#
  #..B.T........#
  #..........i..#
  ###############`;
const ARTS = { arts: { mira: ['patch', 'dart', 'ward'] } };
const FIRE = 'firebomb';

/** Whom Mira's one gambit first fires on, after some setting up. */
function chosenBy(gambit, setUp = (_play) => {}) {
  const isFoe = gambit.target === 'foe' || gambit.target === 'leaders-target';
  const play = fightWith([{ do: isFoe ? 'attack' : 'wait', ...gambit }], FIELD, ARTS);
  Object.entries({
    kael: 900,
    mira: 800,
    bryn: 300,
    tala: 1000,
    'idol-1': 500,
    'idol-2': 5000,
    'idol-3': 90000,
  }).forEach(([id, hp]) => {
    play.body(id).hp = hp;
  });
  play.do({ type: 'target', foe: 'idol-3' });
  setUp(play);
  play.body('mira').target = null;
  play.body('mira').deliberation = null;
  play.wait(0.1);
  return play.body('mira').deliberation.stance?.target;
}

test.each([
  [{ target: 'self' }, 'mira'],
  [{ target: 'leader' }, 'kael'],
  [{ target: 'ally' }, 'bryn'],
  [{ target: 'ally', pick: 'weakest' }, 'bryn'],
  [{ target: 'ally', pick: 'strongest' }, 'tala'],
  [{ target: 'ally', pick: 'nearest', when: { beyond: 0 } }, 'tala'],
  [{ target: 'foe' }, 'idol-2'],
  [{ target: 'foe', pick: 'nearest' }, 'idol-2'],
  [{ target: 'foe', pick: 'weakest' }, 'idol-1'],
  [{ target: 'foe', pick: 'strongest' }, 'idol-3'],
])('the target %j is %s', (gambit, whom) => expect(chosenBy(gambit)).toBe(whom));

test("the leader's target is whatever the leader is on", () => {
  const play = fightWith([{ target: 'leaders-target', do: 'attack' }], FIELD);
  for (const foe of ['idol-3', 'idol-1']) {
    play.do({ type: 'target', foe });
    play.wait(1);
    expect(play.body('mira').target).toBe(foe);
  }
});

const run = (line) => (play) => play.run(line);

test.each([
  ['ally', { 'health-below': 0.2 }, undefined, undefined],
  ['ally', { 'health-below': 0.4 }, 'bryn', undefined],
  ['ally', { 'health-above': 0.95 }, 'tala', undefined],
  ['ally', { 'has-status': 'haste' }, 'tala', run('.status tala haste 9')],
  ['ally', { role: 'healer' }, 'mira', undefined],
  ['ally', { member: 'tala' }, 'tala', undefined],
  ['ally', { is: 'leader' }, 'kael', undefined],
  ['ally', { 'on-ground': 'puddle' }, 'tala', run('.ground puddle 5 3')],
  ['ally', { 'foes-within': 1 }, 'kael', undefined],
  ['ally', { 'foes-near': 2 }, undefined, undefined],
  ['ally', { 'foes-near': 2, member: 'mira' }, 'mira', run('.place idol-3 7 4')],
  ['self', { gauge: 200 }, undefined, run('.gauge 150')],
  ['self', { gauge: 100 }, 'mira', run('.gauge 150')],
  ['self', { 'gauge-below': 100 }, undefined, run('.gauge 150')],
  ['self', { 'gauge-below': 200 }, 'mira', run('.gauge 150')],
  ['foe', { within: 2 }, undefined, undefined],
  ['foe', { beyond: 4 }, 'idol-3', undefined],
  ['foe', { hunting: 'healer' }, undefined, undefined],
  ['foe', { hunting: 'healer' }, 'idol-1', (play) => play.setOn('idol-1', 'mira')],
  ['foe', { hunting: 'me' }, 'idol-3', (play) => play.setOn('idol-3', 'mira')],
  ['foe', { hunting: 'bryn' }, 'idol-3', (play) => play.setOn('idol-3', 'bryn')],
  [
    'foe',
    { not: { hunting: 'leader' } },
    'idol-1',
    (play) => ['tala', 'kael', 'kael'].map((member, index) => play.setOn(`idol-${index + 1}`, member)),
  ],
  ['foe', { is: 'open-to-combo' }, 'idol-3', run('.status idol-3 break 5')],
  ['foe', { is: 'open-to-combo' }, undefined, run('.status idol-3 daze 5')],
  ['foe', { is: 'winding-up' }, undefined, undefined],
  ['foe', { any: [{ beyond: 5 }, { is: 'boss' }] }, 'idol-3', undefined],
])('%s when %j is %s', (target, when, whom, setUp) => expect(chosenBy({ target, when }, setUp)).toBe(whom));

test('a gambit can pick out a threat, and with no pick a guarded foe comes last', () => {
  const targetBy = (when) => {
    const play = threatened('chant', ['kael', 'tala'], {
      rows: { 5: '#.........p....#' },
      legend: { p: { foe: 'post', facing: 'west' } },
    });
    play.do({ type: 'gambits.set', member: 'tala', gambits: [{ target: 'foe', when, do: 'attack' }] });
    play.wait(0.5);
    return play.body('tala').target;
  };
  expect([{ threat: 'chant' }, { is: 'threatening' }, { is: 'guarded' }, {}].map(targetBy)).toEqual([
    'menace-1',
    'menace-1',
    'menace-1',
    'post-1',
  ]);
});

describe('the actions', () => {
  const DUEL = `
    ###############
    #.............#
    #.@.B...i.....#
    #.......M.....#
    ###############`;

  test('attack walks up and strikes, and no art is used that the list does not name', () => {
    const play = fightWith([{ target: 'foe', do: 'attack' }], DUEL, { who: 'bryn', arts: { bryn: ['poke'] } });
    play.wait(3);
    expect([play.hitsBy('bryn').length > 0, play.artsBegunBy('bryn')]).toEqual([true, []]);
  });

  test('an art is passed over while it would do nothing or is not ready, and the next row is taken', () => {
    const play = fightWith(
      [
        { target: 'ally', do: { art: 'patch' } },
        { target: 'foe', do: 'attack' },
      ],
      DUEL,
      ARTS,
    );
    play.wait(2);
    expect([play.artsBegunBy('mira'), play.report(0).why]).toEqual([
      [],
      'It did not fire in this fight: it would have done no good.',
    ]);
    play.body('bryn').hp = 100;
    play.wait(5);
    expect(play.artsBegunBy('mira')).toMatchObject([{ art: 'patch', target: 'bryn' }]);
    expect([play.report(0).mark, play.report(1).mark]).toEqual(['1×', 'now 1×']);
    expect(play.hitsBy('mira').length).toBeGreaterThan(3);
  });

  test('best-art takes the art for that side which would do the most', () => {
    const arts = { mira: ['patch', 'dart', 'do-break'] };
    const play = fightWith([{ target: 'foe', do: 'best-art' }], DUEL, { arts });
    play.body('bryn').hp = 100;
    play.wait(4);
    expect(play.artsBegunBy('mira').map(({ art }) => art)).toEqual(['do-break', 'dart']);
  });

  test('an item is taken from the bag until there is none', () => {
    const play = fightWith([{ target: 'ally', when: { 'health-below': 0.9 }, do: { item: 'leaf' } }], DUEL);
    play.run('.give leaf');
    play.body('bryn').hp = 100;
    play.wait(8);
    expect([play.body('bryn').hp, play.world.state.bag.leaf ?? 0, play.report(0).mark]).toEqual([600, 0, '1×']);
  });

  test('a throwable is thrown at a foe, but never where it would burn a friend', () => {
    const thrown = (drawing) => {
      const play = fightWith([{ target: 'foe', do: { item: FIRE } }], drawing, { who: 'bryn' });
      play.run(`.give ${FIRE}`);
      play.wait(2);
      return play.eventsOf('item.thrown').length;
    };
    expect([thrown(DUEL.replace('M', '.')), thrown(DUEL)]).toEqual([1, 0]);
  });

  test('revive spends a bar, and says so when there is none', () => {
    const play = fightWith([{ target: 'ally', when: { is: 'down' }, do: 'revive' }], DUEL);
    play.run('.down bryn');
    play.wait(1);
    expect(play.report(0).why).toContain('the gauge had no bar');
    play.run('.gauge 100');
    play.wait(3);
    expect(play.eventsOf('body.revived')).toMatchObject([{ body: 'bryn', by: 'mira' }]);
  });

  test('flank goes round to the back', () => {
    const play = fightWith([{ target: 'foe', do: 'flank' }], DUEL, { who: 'bryn' });
    play.wait(3);
    expect(sideOf(play.body('idol-1'), play.body('bryn'))).toBe('back');
  });

  test('guard stands by the ward, and strikes what is after them', () => {
    const play = fightWith([{ target: 'ally', when: { role: 'healer' }, do: 'guard' }], DUEL, { who: 'bryn' });
    play.setOn('idol-1', 'mira');
    play.wait(3);
    expect([play.activity('bryn'), stepsBetween(play.body('bryn'), play.body('mira'))]).toEqual(['battle.guarding', 1]);
    expect(play.hitsBy('bryn').length).toBeGreaterThan(0);
  });

  test('keep-away opens the distance, and stays there', () => {
    const play = fightWith([{ target: 'self', do: 'keep-away' }], DUEL);
    play.wait(3);
    const spot = cellOf(play.body('mira'));
    play.wait(3);
    expect([stepsBetween(spot, play.body('idol-1')), cellOf(play.body('mira'))]).toEqual([6, spot]);
  });

  test('wait stands still and keeps the rows below from firing, but answers a blow', () => {
    const play = fightWith(
      [
        { target: 'self', do: 'wait' },
        { target: 'foe', do: { art: 'dart' } },
      ],
      DUEL,
      ARTS,
    );
    play.wait(3);
    expect([play.hitsBy('mira'), cellOf(play.body('mira')), play.report(1).mark]).toEqual([
      [],
      { x: 8, y: 3 },
      'never',
    ]);
    strike(play.world, play.body('idol-1'), play.body('mira'), 1);
    play.wait(3);
    expect(play.hitsBy('mira')).toHaveLength(1);
  });
});

test('a gambit whose art is not carried, or whose item or mod is gone, is marked, passed over and saved', () => {
  const gambits = [
    { target: 'foe', do: { art: 'beam' } },
    { target: 'foe', do: { art: 'of-a-mod' } },
    { target: 'self', do: { item: 'of-a-mod' } },
    { target: 'foe', when: { not: { 'has-status': 'of-a-mod' } }, do: 'wait' },
    { target: 'self', do: 'wait', off: true },
    { target: 'self', do: 'attack' },
    { target: 'foe', do: 'attack' },
  ];
  const play = fightWith(gambits, FIELD, ARTS);
  play.wait(2);
  expect(gambits.map((_, row) => play.report(row).mark)).toEqual([
    'no art',
    'gone',
    'gone',
    'gone',
    'off',
    'never',
    'now 1×',
  ]);
  const restored = drive(restoreGame(play.world.content, JSON.parse(JSON.stringify(play.game.snapshot()))));
  expect([restored.run('.gambits mira'), restored.game.hash()]).toEqual([{ ok: true, gambits }, play.game.hash()]);
});

test('the console gives a member the list of a preset, and takes it back', () => {
  const play = scene('#@M#');
  const listOf = (role) => ({ ok: true, gambits: content.preset[`default-${role}`].gambits });
  expect(play.run('.gambits mira')).toEqual(listOf('healer'));
  expect(play.run('.gambits MIRA use default-defender')).toEqual(listOf('defender'));
  expect(play.run('.gambits mira use defalt-healer')).toMatchObject({
    reason: 'unknown-preset',
    message: expect.stringContaining('default-healer'),
  });
  expect(play.run('.gambits mira reset')).toEqual(listOf('healer'));
  expect(play.run('.gambits bryn')).toMatchObject({ reason: 'unknown-member' });
  expect(
    play.do({ type: 'gambits.set', member: 'mira', gambits: Array(11).fill({ target: 'self', do: 'wait' }) }),
  ).toMatchObject({ reason: 'bad-arguments' });
});

test("a visitor changes their own member's gambits, and nobody else's", () => {
  const play = scene('#@MB#');
  play.do({ type: 'seat.join', seat: 1, name: 'Ada', member: 'mira' });
  const answers = ['mira', 'bryn'].map((member) => play.do({ type: 'gambits.set', seat: 1, member, gambits: [] }));
  expect(answers).toMatchObject([{ ok: true }, { reason: 'host-only' }]);
});

describe('a preset with a tree', () => {
  const mod = (tree) => `
- { kind: tree, id: hit-and-run, root: { linear-selector: [{ use-art: hamstring }, hit-target-and-run] } }
- { kind: preset, id: wild, extends: companion, tree: ${tree} }
- { kind: member, id: bryn, controller: wild }`;
  const fight = (tree) => {
    const play = scene('###########\n#@B......t#\n#.........#\n###########', { mod: mod(tree) });
    play.until(() => play.party.inBattle);
    play.wait(5);
    return play;
  };

  test.each(['beast', 'hit-and-run'])('has its member fight by %s', (tree) => {
    const play = fight(tree);
    expect(play.eventsOf('body.hurt').some(({ by }) => by === 'bryn')).toBe(true);
    expect([play.activity('bryn'), play.run('.gambits bryn')]).toEqual([
      'battle.onTree',
      { ok: true, gambits: [], tree },
    ]);
  });

  test('throws with no shipped tree, and loses no member', () => {
    const play = fight('beast');
    for (const tree of Object.keys(content.tree)) {
      play.body('bryn').sheet.tree = tree;
      for (const body of play.world.crowd.everyone) body.hp = maxHpOf(play.world, body);
      play.wait(1);
    }
    expect([play.game.failure, play.body('bryn').backstage]).toEqual([null, false]);
  });
});
