import { expect, test } from 'vitest';
import { Receipts } from './receipts.ts';

const ANSWER = '\x1b[0n';

test('a terminal is behind only while a receipt is later than its line has ever needed', () => {
  const receipts = new Receipts();
  receipts.ask(0);
  receipts.hear(ANSWER, 200);
  for (const at of [1000, 1050, 1100]) receipts.ask(at);
  expect([receipts.isBehind(1210), receipts.isBehind(1240)]).toEqual([false, true]);
  expect([receipts.hear('w\x1b[', 1245), receipts.hear('0nw', 1250), receipts.isBehind(1250)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('one that never answers is never waited for, and a lost receipt is given up', () => {
  const receipts = new Receipts();
  receipts.ask(0);
  expect([receipts.isBehind(1000), receipts.isAwaited]).toEqual([false, false]);
  receipts.hear(ANSWER, 10);
  receipts.ask(100);
  expect([receipts.isBehind(1000), receipts.isBehind(3000)]).toEqual([true, false]);
});
