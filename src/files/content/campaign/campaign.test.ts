import { expect, test } from 'vitest';
import { folderWith } from '../../../../test/support/folder.ts';
import { septet } from '../../../../test/support/program.ts';
import { validated } from '../../../../test/support/validating.ts';

const errorsOf = (...lines) =>
  validated(...lines).problems.flatMap(({ severity, message }) => (severity === 'error' ? message : []));

/** A first floor of one row. With no stairs, it is the whole run. */
const first = (row, legend, more = '') => [
  '- { kind: floor, id: landfall, map: yard, wanderers: 0 }',
  '- { kind: settings, id: party, startingRoster: [kael] }',
  `- { kind: map, id: yard, grid: "${row}", legend: { W: { script: { win: true } }, ${legend} }, ${more} }`,
];
const GATE = 'G: { gate: door }';
const KEY = '- { kind: item, id: key, name: Key, type: keepsake }';
const IMP = '- { kind: foe, id: imp, name: Imp, onDefeat: { open: door } }';
const quest = (goal) => `- { kind: quest, id: task, name: Task, ${goal}, reward: { open: door } }`;
const BEGIN = 'onArrive: { start-quest: task }';
const lift = (participants) => `routes: { lift: { participants: ${participants}, actions: { open: door } } }`;
const LIFT = `${GATE}, L: { route: lift, capacity: 3 }`;

test.each([
  ['a floor is removed', ['- { kind: floor, id: heartwood, remove: true }'], 'there is no floor at depth 3'],
  ['the last floor is removed', ['- { kind: floor, id: belfry, remove: true }'], 'the action "win: true"'],
  ['a boss that opens the way is removed', ['- { kind: foe, id: root-mother, remove: true }'], 'gate "lift-door"'],
  ['the last boss sets no flag', ['- { kind: foe, id: stowaway, onDefeat: { open: nest } }'], 'flag "bells-are-free"'],
  ['nobody can use stairs', ['- { kind: settings, id: party, leaderOnly: [switch] }'], 'nobody can take stairs'],
  ['a floor has no way down', first('@..', GATE), 'give floor 0 a ">"'],
  ['the win is walled in', first('@.#W', GATE), 'give floor 0 a ">"'],
  ['nothing opens a gate before the stairs', first('@.G>', GATE), 'gate "door"'],
  ['the lever is behind its gate', first('@.G.oW', `${GATE}, o: { script: { open: door } }`), 'gate "door"'],
  ['the foe that opens it is behind glass', [IMP, ...first('i=@.G>', `${GATE}, i: { foe: imp }`)], 'gate "door"'],
  [
    'the key is behind its gate',
    [KEY, ...first('@oG.k>', `${GATE}, k: { item: key }, o: { when: { has-item: key }, script: { open: door } }`)],
    'item "key"',
  ],
  ["a quest's foe never appears", [IMP, quest('defeat: { foe: imp }'), ...first('@G>', GATE, BEGIN)], 'foe "imp"'],
  [
    'there are too few of what a quest gathers',
    [KEY, quest('gather: { item: key, count: 3 }'), ...first('@kkG>', `${GATE}, k: { item: key }`, BEGIN)],
    '3 of the item "key"',
  ],
  [
    'a route needs more than may be fielded',
    ['- { kind: settings, id: party, maxActive: 2 }', ...first('@.L.G>', LIFT, lift(3)).toSpliced(1, 1)],
    'raise party.maxActive',
  ],
])('a run cannot be won if %s', (_, lines, words) => {
  const errors = errorsOf(...lines);
  expect(errors).toContainEqual(expect.stringContaining(words));
  expect(errors.filter((message) => !message.startsWith('the run cannot be won: '))).toEqual([]);
});

test.each([
  ['the lever is before its gate', first('@oG>', `${GATE}, o: { script: { open: door } }`)],
  ['the foe can be shot over water', [IMP, ...first('i~@.G>', `${GATE}, i: { foe: imp }`)]],
  ['the foe is spawned', [IMP, ...first('@G>', GATE, 'onArrive: { spawn: imp }')]],
  [
    'there are just enough to gather',
    [KEY, quest('gather: { item: key, count: 3 }'), ...first('@kkkG>', `${GATE}, k: { item: key }`, BEGIN)],
  ],
  ['recruits make up the number', first('@B.L.G>', `${LIFT}, B: { recruit: bryn }`, lift(2))],
  ['a wanderer makes up the number', first('@B.L.G>', `${LIFT}, B: { wanderer: healer }`, lift(2))],
  [
    'a script wakes the party past the wall',
    first('@#.W', GATE, 'onArrive: [{ set-respawn: { at: [2, 0] } }, { wipe: true }]'),
  ],
  ['one member is fielded', ['- { kind: settings, id: party, maxActive: 1 }']],
  [
    'a side area leads past the gate',
    [...first('@..G>', GATE), '- { kind: map, id: drain, entrance: { floor: 0 }, grid: "<.>" }'],
  ],
])('a run can be won if %s', (_, lines) => {
  expect(errorsOf(...lines)).toEqual([]);
});

test('a map that is played by itself is warned of a lever behind its own gate', () => {
  const legend = `{ ${GATE}, o: { script: { open: door } } }`;
  expect(validated(`{ kind: map, id: yard, grid: "@.Go>", legend: ${legend} }`).problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('the gate "door" is never opened') },
  ]);
});

test('a run that cannot be won fails validate, and still starts', () => {
  const mod = folderWith({ 'mod.yaml': '{ kind: foe, id: root-mother, remove: true }' });
  expect(septet(['validate', mod])).toMatchObject({ status: 1, stdout: expect.stringContaining('cannot be won') });
  expect(septet(['run', '--mod', mod], { input: '.floor 3' })).toMatchObject({
    status: 0,
    stdout: '{"ok":true}\n',
    stderr: expect.stringContaining('warning: the run cannot be won'),
  });
});
