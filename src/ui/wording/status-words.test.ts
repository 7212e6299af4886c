import { expect, test } from 'vitest';
import { statusesWithin } from './status-words.ts';

test.each([
  [['Haste 9'], 12, 'Haste 9'],
  [['Haste 9', 'Guard 6'], 16, 'Haste 9 Guard 6'],
  [['Haste 9', 'Guard 6'], 12, 'Haste Guard'],
  [['Poison 3', 'Shield 10', 'Might 7'], 12, 'Poison +2'],
  [[], 12, ''],
])('%j in %i columns reads "%s"', (texts, room, shown) => {
  const fitted = statusesWithin(
    texts.map((text) => ({ text, colour: 'white' })),
    room,
  );
  expect(fitted.map(({ text }) => text).join(' ')).toBe(shown);
});
