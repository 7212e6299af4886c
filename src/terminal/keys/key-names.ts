/** What terminals call their keys. */

export const CONTROL_KEYS: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  127: 'backspace',
};

/** By the last letter of `ESC [ … A` or `ESC O A`. */
export const LETTER_KEYS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  E: 'begin',
  // The Linux console's, and Node's on Windows.
  G: 'begin',
  H: 'home',
  F: 'end',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'tab',
  // rxvt's arrows with Shift or Ctrl.
  a: 'up',
  b: 'down',
  c: 'right',
  d: 'left',
};

/** By the letter of `ESC [ [ A`, from the Linux console and from Node on Windows. */
export const CONSOLE_KEYS: Record<string, string> = { A: 'f1', B: 'f2', C: 'f3', D: 'f4', E: 'f5' };

/** The keypad in its application mode, `ESC O q` and so on. */
export const KEYPAD_KEYS: Record<string, string> = {
  j: '*',
  k: '+',
  l: ',',
  m: '-',
  n: 'delete',
  o: '/',
  p: 'insert',
  q: 'end',
  r: 'down',
  s: 'pagedown',
  t: 'left',
  u: 'begin',
  v: 'right',
  w: 'home',
  x: 'up',
  y: 'pageup',
  I: 'tab',
  M: 'enter',
  X: '=',
};

/** By the number in `ESC [ 5 ~`. With Shift or Ctrl, rxvt and Node on Windows end it in `$`, `^` or `@`. */
export const TILDE_KEYS: Record<number, string> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
  15: 'f5',
  17: 'f6',
  18: 'f7',
  19: 'f8',
  20: 'f9',
  21: 'f10',
  23: 'f11',
  24: 'f12',
  57427: 'begin',
};

/** The keypad in the kitty protocol, which numbers such keys in Unicode's private use area. */
export const KITTY_KEYS: Record<number, string> = {
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
  57421: 'pageup',
  57422: 'pagedown',
  57423: 'home',
  57424: 'end',
  57425: 'insert',
  57426: 'delete',
  57427: 'begin',
};

/** Every key that is not a character. `begin` is the middle of the keypad with Num Lock off. */
export const KEY_NAMES = [...new Set(['space', ...[CONTROL_KEYS, LETTER_KEYS, TILDE_KEYS].flatMap(Object.values)])];
