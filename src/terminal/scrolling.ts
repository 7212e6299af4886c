import type { CellGrid, Window } from './cell-grid.ts';
import { driftBetween, looksAlike } from './likeness.ts';

/**
 * Has the terminal move its own cells when the map scrolls, wherever that leaves less to write. It uses only a VT220's
 * codes: those for left and right margins are not widely known, so whole rows move up and down, panels and all.
 */

const CSI = '\x1b[';
/** A row is moved sideways only if that saves this many cells, which pays for the codes. */
const WORTH_A_MOVE = 2;

interface Scroll {
  shown: CellGrid;
  frame: CellGrid;
  window: Window;
  across: number;
  tolerance: number;
}

/** How many of a row's cells, from one column to before another, are right if `from` is put there and moved sideways. */
function countAlike(
  { shown, frame, tolerance }: Scroll,
  row: number,
  from: number,
  [first, end]: [number, number],
  across: number,
): number {
  let count = 0;
  for (let column = first + Math.max(0, across); column < end + Math.min(0, across); column++)
    if (looksAlike(shown, from * frame.width + column - across, frame, row * frame.width + column, tolerance)) count++;
  return count;
}

/** Half of a wide character cannot be moved without the other. */
function hasWideCharacter({ characters, width }: CellGrid, row: number): boolean {
  for (let index = row * width; index < (row + 1) * width; index++) if (characters[index] === '') return true;
  return false;
}

/** For each row of the map, if the rows were moved `down`: how many cells would be right, and whether to move it sideways too. */
function plan(scroll: Scroll, down: number): { alike: number; slides: boolean }[] {
  const {
    shown,
    window: { left, top, width, height },
    across,
  } = scroll;
  return Array.from({ length: height }, (_, step) => {
    const [row, from] = [top + step, top + step - down];
    if (from < top || from >= top + height) return { alike: 0, slides: false };
    const beside =
      countAlike(scroll, row, from, [0, left], 0) + countAlike(scroll, row, from, [left + width, shown.width], 0);
    const still = countAlike(scroll, row, from, [left, left + width], 0);
    const slid =
      across === 0 || hasWideCharacter(shown, from)
        ? 0
        : countAlike(scroll, row, from, [left, left + width], across) - WORTH_A_MOVE;
    return { alike: beside + Math.max(still, slid), slides: slid > still };
  });
}

function slideRow({ shown, window: { left, width }, across }: Scroll, row: number): string {
  const count = Math.abs(across);
  const at = (column: number, code: string): string => `${CSI}${row + 1};${column + 1}H${CSI}${count}${code}`;
  // A pane to the right of the map is kept in place by doing the opposite at that edge.
  const atRight = (code: string): string => (left + width < shown.width ? at(left + width - count, code) : '');
  shown.scroll({ left, top: row, width, height: 1 }, across, 0);
  return across < 0 ? at(left, 'P') + atRight('@') : atRight('P') + at(left, '@');
}

function scrollRows({ shown, window: { top, height } }: Scroll, down: number): string {
  shown.scroll({ left: 0, top, width: shown.width, height }, 0, down);
  return `${CSI}${top + 1};${top + height}r${CSI}${top + 1}H${CSI}${Math.abs(down)}${down > 0 ? 'L' : 'M'}${CSI}r`;
}

/** Gives the codes, and moves the cells of `shown` as the terminal will. */
export function scrollToward(shown: CellGrid, frame: CellGrid, tolerance: number): string {
  const drift = driftBetween(shown.window, frame.window);
  if (drift === undefined || frame.window === undefined) return '';
  const scroll = { shown, frame, window: frame.window, across: drift.across, tolerance };
  const total = (rows: { alike: number }[]): number => rows.reduce((sum, { alike }) => sum + alike, 0);
  const level = plan(scroll, 0);
  const moved = drift.down === 0 ? level : plan(scroll, drift.down);
  const movesRows = total(moved) > total(level);
  const codes = movesRows ? scrollRows(scroll, drift.down) : '';
  return (
    codes +
    (movesRows ? moved : level)
      .map(({ slides }, step) => (slides ? slideRow(scroll, scroll.window.top + step) : ''))
      .join('')
  );
}
