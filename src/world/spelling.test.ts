import { expect, test } from 'vitest';
import { nearMiss, toggleOf } from './spelling.ts';

test.each([
  ['tuskr', 'tusker'],
  ['Tusker', 'tusker'],
  ['rta', 'rat'],
  ['ra', 'rat'],
  ['ox', undefined],
  ['a', undefined],
])('"%s" was meant for %s', (word, meant) => {
  expect(nearMiss(word, ['tusker', 'rat', 'b'])).toBe(meant);
});

test('a switch is read in any case, and anything else is no answer', () => {
  expect([true, 'On', ' YES ', false, 'off', 'No', 'maybe', 1, null].map(toggleOf)).toEqual([
    ...[true, true, true, false, false, false],
    ...[undefined, undefined, undefined],
  ]);
});
