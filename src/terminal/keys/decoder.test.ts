import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from './decoder.ts';

function decode(...reads) {
  const decoder = new KeyDecoder();
  const events = [...reads.flatMap((read, index) => decoder.feed(read, index * 1000)), ...decoder.giveUp(1e6)];
  return events.map(({ name, phase }) => (phase === 'down' ? name : `${name}:${phase}`)).join(' ');
}

test.each([
  ['keys in one read', 'www\t\t', 'w w w tab tab'],
  ['Caps Lock', 'WC', 'w c'],
  ['a lone Esc', '\x1b', 'escape'],
  ['two of them', '\x1b\x1b', 'escape escape'],
  ['arrows in both modes', '\x1b[A\x1bOB\x1b[1;2C', 'up down right'],
  ['the keypad in its normal mode', '\x1b[H\x1b[4~\x1b[5~\x1b[6~', 'home end pageup pagedown'],
  ['the keypad in its application mode', '\x1bOw\x1bOr\x1bOM', 'home down enter'],
  ['unknown sequences', '\x1b[25;5~\x1b[<35;3;4M\x1b]11;rgb:0/0/0\x07\x1bP1$r\x1b\\\x1b[M !!\x1b[I\x1b[?62;4c', ''],
  ['pasted text', '\x1b[200~www\x1b[A\x1b[201~a', 'paste a'],
  ['the middle of the keypad, in both modes', '\x1b[E\x1bOE\x1bOu\x1b[57427~', 'begin begin begin begin'],
  ["the keypad's marks in its application mode", '\x1bOo\x1bOk', '/ +'],
  [
    'a click, but not its release, another button or the wheel',
    '\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<2;3;4M\x1b[<64;3;4M',
    'click',
  ],
  ['a Russian layout', 'цфывяс.,юЮБ', 'w a s d z c / ? . > <'],
  ['a Russian layout with Caps Lock', 'ЦСЮю', 'w c . >'],
  ['a Ukrainian layout', 'ці', 'w s'],
  ['a Greek layout', 'ςασδζψ;.', 'w a s d z c q .'],
  ['going back to a Latin layout', 'цw.;', 'w w . ;'],
  ['a full stop after a line typed in Russian', 'да\r.', 'l f enter .'],
  ['kitty on a Russian layout', '\x1b[1089::99;;1089u\x1b[1089::99;1:3u\x1b[1102:1070:46;2;1070u', 'c c:up >'],
  ['kitty on a Bulgarian layout, by the place that it gives', '\x1b[1098::99;;1098u', 'c'],
  ['Ctrl-C in kitty on a Russian layout', '\x1b[1089::99;5u', 'ctrl+c'],
  ["the Linux console's and libuv's function keys", '\x1b[[A\x1b[[B\x1b[[C\x1b[[D\x1b[[E', 'f1 f2 f3 f4 f5'],
  ['their middle of the keypad', '\x1b[G\x1b[1;2G\x1b[1;5G', 'begin begin begin'],
  ["libuv's and rxvt's keys with Shift or Ctrl", '\x1b[23$w\x1b[12^\x1b[24@\x1b[7$', 'f11 w f2 f12 home'],
  ["rxvt's arrows with Shift or Ctrl", '\x1b[a\x1b[d\x1bOb\x1bOc', 'up left down right'],
  ['a report of the cursor, and F3', '\x1b[2;8R\x1b[1;2R', 'cursor-report f3'],
  ['lost focus', '\x1b[O', 'blur'],
  ['Ctrl-C either way', '\x03\x1b[99;5u', 'ctrl+c ctrl+c'],
  [
    'kitty presses, repeats and releases',
    '\x1b[99;;99u\x1b[99;1:2;99u\x1b[99;1:3u\x1b[1;1:3A',
    'c c:repeat c:up up:up',
  ],
  ['kitty with Caps Lock', '\x1b[99;65;67u\x1b[99;65:3u', 'c c:up'],
  ['kitty with Shift let go first', '\x1b[57441;2u\x1b[47:63;2;63u\x1b[57441;1:3u\x1b[47;1:3u', '? ?:up'],
  ["kitty's keypad", '\x1b[57419u\x1b[57414u', 'up enter'],
])('%s', (_name, bytes, keys) => {
  expect(decode(bytes)).toBe(keys);
  expect(decode(...bytes)).toBe(keys);
});

test('a byte that follows its like within 60 ms is a repeat', () => {
  const decoder = new KeyDecoder();
  expect([0, 500, 535, 570, 900].map((now) => decoder.feed('c', now)[0].phase)).toEqual([
    'down',
    'down',
    'repeat',
    'repeat',
    'down',
  ]);
});

test('a letter of another layout still types itself', () => {
  expect(new KeyDecoder().feed('Ж', 0)).toMatchObject([{ name: ';', text: 'Ж' }]);
});

test('a lone Esc waits under 50 ms', () => {
  const decoder = new KeyDecoder();
  expect(decoder.feed('\x1b', 0)).toEqual([]);
  expect(decoder.patience).toBeLessThan(50);
});

test('whatever has come before, the next key is read', () => {
  const noise = fc.array(
    fc.oneof(
      fc.constantFrom('\x1b', '[', 'O', ';', ':', 'u', '~', '200', '99999999', '?'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
  );
  const holds = (parts) => {
    const decoder = new KeyDecoder();
    decoder.feed(parts.join(''), 0);
    decoder.giveUp(0);
    expect(decoder.feed('q', 1000)).toMatchObject([{ name: 'q' }]);
  };
  fc.assert(fc.property(noise, holds), { seed: 1, numRuns: 1000 });
});

test('text that no key typed promises no release', () => {
  expect(new KeyDecoder().feed('\x1b[?31u\x1b[0;;100u', 0)).toMatchObject([{ name: 'd', text: 'd', releases: false }]);
});

test('a paste that the terminal does not mark is one event, in however many reads, and only a last Enter is a key', () => {
  const decoder = new KeyDecoder();
  const reads = [`${'a'.repeat(1000)}\r`, `b\t${'c'.repeat(500)}`, 'd\r'];
  expect(reads.flatMap((read) => decoder.feed(read, 0))).toEqual([]);
  expect(decoder.patience).toBeLessThan(100);
  expect(decoder.giveUp(50)).toMatchObject([
    { name: 'paste', text: `${'a'.repeat(1000)} b ${'c'.repeat(500)}d` },
    { name: 'enter' },
  ]);
  expect(decoder.feed('w', 1000)).toMatchObject([{ name: 'w' }]);
});

test.each(['x', 'я', '\r', '\x7f', '\x1b', '\x1b[B', 'a\x01', '\x1b[100u\x1b[100;1:3u', '\x1b[<0;3;4M'])(
  'a flood of %j makes a bounded number of events, and Ctrl-C gets through it',
  (key) => {
    const decoder = new KeyDecoder();
    const reads = [key.repeat(9000), key.repeat(9000), '\x03'];
    const events = [...reads.flatMap((read) => decoder.feed(read, 0)), ...decoder.giveUp(50)];
    expect(events.length).toBeLessThan(260);
    expect(events.map(({ text }) => text).join('').length).toBeLessThanOrEqual(8192);
    expect(events.at(-1).name).toBe('ctrl+c');
  },
);
