import { expect, test } from 'vitest';
import { drive } from '../../../test/support/scene.ts';
import { validated } from '../../../test/support/validating.ts';
import { newGame } from '../../game/new-game.ts';

const many = (count, line) => Array.from({ length: count }, (_, index) => line(index));
const times = (count, text) => many(count, () => text).join(', ');

test('each of 3,000 misspelt references is reported, though the search for what was meant gives up', () => {
  const { problems } = validated(
    ...many(3000, (n) => `- { kind: foe, id: beast-${n}, name: B, packWith: baest-${n} }`),
  );
  expect(problems).toHaveLength(3000);
  expect(problems[0].message).toContain('did you mean "beast-0"?');
  expect(problems.filter(({ message }) => message.includes('did you mean')).length).toBeLessThan(500);
});

test('a chain of 3,000 extends is followed, and a fault in it is placed where it was written', () => {
  const chain = many(3000, (n) => `- { kind: foe, id: f${n}, extends: f${n + 1} }`);
  expect(validated(...chain, '- { kind: foe, id: f3000, name: F, hp: 7 }').content.foe.f0.hp).toBe(7);
  const { problems } = validated(...chain, '- { kind: foe, id: f3000, name: F, hp: x }');
  expect(new Set(problems.map(({ line }) => line))).toEqual(new Set([3001]));
});

test('every mention of something removed is dropped, however many', () => {
  const rat = `- { kind: foe, id: rat, packWith: [${times(2000, 'tusker')}, rat] }`;
  expect(validated('- { kind: foe, id: tusker, remove: true }', rat).content.foe.rat.packWith).toEqual(['rat']);
});

const furnished = (count, row) => [`{ kind: floor, id: upper-roots, furnishings: [${times(count, row)}] }`];

test.each([
  [
    '500 nodes deep',
    many(600, (n) => `- { kind: tree, id: t${n}, root: ${n < 599 ? `{ subtree: t${n + 1} }` : 'idle'} }`),
  ],
  [
    'limit of 300,000 nodes',
    [
      `- { kind: tree, id: wide, root: { linear-selector: [${times(5000, 'idle')}] } }`,
      ...many(100, (n) => `- { kind: tree, id: t${n}, root: { subtree: wide } }`),
    ],
  ],
  [
    'limit of 5,000,000 cells',
    [
      `- { kind: map, id: m, grid: "@${`${'.'.repeat(999)}\\n`.repeat(1000)}" }`,
      ...many(9, (n) => `- { kind: map, id: m${n}, extends: m }`),
    ],
  ],
  [
    'limit of 1,000,000 values',
    [
      `- { kind: foe, id: f, name: F, warnings: [${times(5000, 'a')}] }`,
      ...many(300, (n) => `- { kind: foe, id: f${n}, extends: f }`),
    ],
  ],
  ['limit of 2,000 bodies', furnished(3, '{ place: { foe: rat }, count: 999 }')],
  ['limit of 30,000 furnishings', furnished(31, '{ place: { locker: true }, count: 999 }')],
  ['limit of 1,000 things', furnished(1001, '{ place: { locker: true } }')],
  ['limit of 100 documents that are not valid YAML', many(500, () => 'a: b: c\n---')],
])('content is refused by name: %s', (limit, lines) => {
  const { content, problems } = validated(...lines);
  expect(content).toBeUndefined();
  expect(problems.map(({ message }) => message)).toContainEqual(expect.stringContaining(limit));
});

test('triggers that fire each other without end set off a bounded number of scripts', () => {
  const legend = `{ a: { id: a, removeAfter: false, script: [${times(50, '{ fire: a }')}] } }`;
  const { content } = validated(`{ kind: map, id: m, grid: "@${'a'.repeat(50)}", legend: ${legend} }`);
  const game = drive(newGame(content, { map: 'm' }));
  const { scriptCalls } = game.world;
  let count = 0;
  scriptCalls.push = (call) => {
    count++;
    return Array.prototype.push.call(scriptCalls, call);
  };
  game.press('right');
  expect(count).toBe(200);
});

test('scripts that multiply past following are said to be unchecked, and the run is not called unwinnable', () => {
  const { problems } = validated(
    `- { kind: foe, id: rat, onDefeat: [${times(1000, '{ xp: 1 }')}] }`,
    ...many(400, (n) => `- { kind: map, id: m${n}, grid: "@r", legend: { r: { foe: rat } } }`),
  );
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('too many to tell') }]);
});
