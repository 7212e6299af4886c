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
  H: 'home',
  F: 'end',
  Q: 'f2',
  Z: 'tab',
};

/** The keypad in its application mode, `ESC O q` and so on. */
export const KEYPAD_KEYS: Record<string, string> = {
  q: 'end',
  r: 'down',
  s: 'pagedown',
  t: 'left',
  v: 'right',
  w: 'home',
  x: 'up',
  y: 'pageup',
  M: 'enter',
};

/** By the number in `ESC [ 5 ~`. */
export const TILDE_KEYS: Record<number, string> = {
  1: 'home',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  12: 'f2',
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
};
