import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { validated } from '../../../test/support/validating.ts';
import { readContent } from './reading.ts';

const art = (keys) => `kind: art, id: a, name: A, ${keys}`;
const item = (keys) => `kind: item, id: a, name: A, ${keys}`;
const foe = (keys) => `kind: foe, id: a, name: A, ${keys}`;
const tree = (root) => `kind: tree, id: a, root: { ${root} }`;
const route = (keys) => `kind: route, id: a, ${keys}`;

test.each([
  [
    'kind: dialogue, id: a, branches: [{ when: { flag: mercey }, script: { set-flag: mercy } }]',
    'did you mean "mercy"?',
  ],
  ['kind: hook, id: a, hook: companion.order, when: { not: { flag: calm } }', 'nothing sets the flag "calm"'],
  ['kind: dialogue, id: a, branches: [{ script: { say: A } }, { script: { say: B } }]', 'never chosen'],
  ['kind: quest, id: a, name: A, slipPast: 1', 'nothing starts the quest'],
  ['kind: map, id: a, grid: "@G.", legend: { G: { gate: door } }', 'nothing opens the gate'],
  ['kind: map, id: a, grid: "@x", legend: { x: { id: trap, onEnter: false, script: { xp: 1 } } }', 'none fires "trap"'],
  ['kind: map, id: a, grid: "@", onArrive: { win: false }', '"win: false" does nothing'],
  [art('shape: foe, power: 1, phase: enrage'), 'no foe has the phase "enrage"'],
  [foe('phases: { id: last, below: 0 }'), 'never begins'],
  [foe('callbacks: { hatch: { say: A } }'), 'never runs the callback "hatch"'],
  ['kind: preset, id: a, gambits: [{ target: foe, do: revive }]', 'cannot be done to the target "foe"'],
  ['kind: preset, id: a, gambits: [{ target: foe, do: { art: firewall } }]', 'is a talent'],
  [foe('motivations: [sulk]'), 'no tree asks for the motivation'],
  [foe('floors: [3]'), 'each of its floors is drawn'],
  [foe('floors: [1], weight: 0'), 'never turns up'],
  [tree('logic-character-flags: angry'), 'sets the flag "angry"'],
  [tree('is-frame-flag-set: angry'), 'sets the frame flag'],
  [tree('timer-expired: sulk'), 'starts the timer'],
  [tree('is-branch-active: sulk'), 'there is no branch'],
  [tree('has-motivation: sulk'), 'nobody is given the motivation'],
  [tree('play-animation-tree-and-face-target: { animation: a, callback: hatc }'), 'did you mean "hatch"?'],
  [art('shape: self, heal: 1, push: 3'), '"push" does nothing'],
  [art('shape: line, power: 1, radius: 3'), '"radius" does nothing'],
  [art('shape: foe, power: 1, bonus: 3'), 'without "from"'],
  [art('shape: ally, power: 1'), 'lands on friends'],
  [art('shape: foe, power: 1, statuses: [might]'), 'put on the foe'],
  [art('shape: self, statuses: [topple]'), 'put on a friend'],
  [art('shape: foe, statuses: [poison]'), 'with no "power"'],
  [art('shape: foe'), 'has no effect'],
  [item('type: throwable'), 'no more than a thrown bolt'],
  [item('type: herb'), 'has no effect'],
  [item('type: weapon, attack: 1, heal: 0.5'), '"heal" does nothing'],
  [item('type: herb, heal: 0.5, attack: 1'), '"attack" does nothing'],
  [item('type: herb, heal: 0.1, rules: { on: hit, gauge: 1 }'), '"rules" does nothing'],
  [item('type: charm, rules: { on: hit, power: 1 }'), 'does nothing to a friend'],
  [route('pattern: { seconds: 3 }'), 'in the mode instant'],
  [route('cancelKey: x'), 'without "cancellable: true"'],
  ['kind: floor, id: heartwood, packs: 20', 'on a floor that has a "map"'],
  ['kind: banter, id: a, on: boss, about: root-mothr, lines: []', 'did you mean "root-mother"?'],
  ['kind: encounter, id: a, floors: [1, 50], things: []', 'there is no floor 50'],
])('{ %s } is warned of', (document, words) => {
  expect(validated(`{ ${document} }`).problems).toMatchObject([
    { severity: 'warning', file: 'mod.yaml', message: expect.stringContaining(words) },
  ]);
});

test("a foe is warned of an art that waits for another foe's phase", () => {
  const { problems } = validated(`- { ${art('shape: foe, power: 1, phase: enraged')} }`, `- { ${foe('arts: [a]')} }`);
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('it has no phase "enraged"') }]);
});

test('a file that is empty or not read is warned of, and notes and pictures are not', () => {
  const rat = 'kind: foe\nid: rat\nhp: 9\n';
  const mod = folderWith({
    'empty.yaml': '',
    'comments.yaml': '# kind: foe\n---\n',
    'rat.txt': rat,
    'rat.json': '{\n  "kind": "foe"\n}',
    'README.md': rat,
    LICENSE: 'Be kind.',
    'cover.png': Buffer.from([0x89, 0xff, 0]),
  });
  const { content, problems } = readContent({ mods: [mod] });
  expect(problems.map(({ file }) => basename(file))).toEqual(['comments.yaml', 'empty.yaml', 'rat.json', 'rat.txt']);
  expect(content).toBeDefined();
});

test('UTF-16 with no mark is not guessed at', () => {
  const mod = folderWith({ 'rat.yaml': Buffer.from('kind: foe\nid: rat\n', 'utf16le') });
  expect(readContent({ mods: [mod] }).problems).toMatchObject([
    { message: expect.stringContaining('save it as UTF-8') },
  ]);
});
