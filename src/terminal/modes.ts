/** The codes that set a terminal up for a program, and put it back. */

export interface Mode {
  on: string;
  off: string;
}

const csi = (...codes: string[]): string => codes.map((code) => `\x1b[${code}`).join('');

/** The alternate screen, with no cursor or wrapping, and reports of focus. */
export const FULL_SCREEN: Mode = {
  on: csi('?1049h', '?25l', '?7l', '?1004h'),
  off: csi('?2026l', '?1004l', '?7h', '0m', '?25h', '?1049l'),
};

/** The wheel sends no arrow keys. The old setting is saved, and a terminal that cannot restore it gets the usual one. */
export const QUIET_WHEEL: Mode = { on: csi('?1007s', '?1007l'), off: csi('?1007h', '?1007r') };

export const BRACKETED_PASTE: Mode = { on: csi('?2004h'), off: csi('?2004l') };

/** With a question, whose answer says whether releases will come. */
export const KITTY_KEYBOARD: Mode = { on: csi('>31u', '?u'), off: csi('<u') };

/** Reports of the mouse's buttons, in the form that has no limit on the column. */
export const MOUSE: Mode = { on: csi('?1006h', '?1000h'), off: csi('?1000l', '?1006l') };

/** Characters that East Asian terminals may draw two columns wide. Some widen only certain kinds. */
const AMBIGUOUS = '·─▄►→×♣';

/** Writes them, asks where the cursor has got to, and erases them. On the first row the answer would read as F3. */
export const WIDTH_QUESTION = `${csi('2;1H')}${AMBIGUOUS}${csi('6n', '2K')}`;

/** What the cursor's column, from 0, says in answer to `WIDTH_QUESTION`. */
export function ambiguousWidthAt(column: number): 'narrow' | 'wide' | 'unknown' {
  if (column === AMBIGUOUS.length) return 'narrow';
  // It stops short in a window that is too narrow for the question.
  return column > AMBIGUOUS.length ? 'wide' : 'unknown';
}
