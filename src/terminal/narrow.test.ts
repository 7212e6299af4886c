import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { NARROW } from './cell-grid.ts';

test('every character that is taken for narrow is one column wide', () => {
  const narrow = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code)).filter((each) =>
    NARROW.test(each),
  );
  expect(narrow.length).toBeGreaterThan(1000);
  expect(narrow.filter((each) => stringWidth(each) !== 1)).toEqual([]);
});
