import { type CellGrid, HALVED, type Window } from './cell-grid.ts';
import { blueOf, greenOf, redOf } from './colour.ts';

/** What need not be sent again: a cell that looks the same as the one on show, and a map that has only moved. */

/** How far, of 255, a channel of the map's ground may be off. The light's own steps are about as large. */
export const UNSEEN_CHANGE = 7;
/** A glyph is a thin line, whose colour is harder to judge than a ground's. */
const FOR_INK = 2.5;

export function isNear(first: number, second: number, tolerance: number): boolean {
  return (
    first === second ||
    (Math.abs(redOf(first) - redOf(second)) <= tolerance &&
      Math.abs(greenOf(first) - greenOf(second)) <= tolerance &&
      Math.abs(blueOf(first) - blueOf(second)) <= tolerance)
  );
}

export const inkTolerance = (tolerance: number, style: number): number =>
  style & HALVED ? tolerance : tolerance * FOR_INK;

/** Whether the cell on show at `at` can stand for the frame's at `index`. */
export function looksAlike(shown: CellGrid, at: number, frame: CellGrid, index: number, tolerance: number): boolean {
  const [character, style = 0] = [frame.characters[index], frame.styles[index]];
  if (shown.characters[at] !== character || shown.styles[at] !== style) return false;
  if (!isNear(shown.backgrounds[at] ?? 0, frame.backgrounds[index] ?? 0, tolerance)) return false;
  const showsInk = character !== ' ' || (style & HALVED) !== 0;
  return !showsInk || isNear(shown.foregrounds[at] ?? 0, frame.foregrounds[index] ?? 0, inkTolerance(tolerance, style));
}

export function isInWindow({ window, width }: CellGrid, index: number): boolean {
  if (window === undefined) return false;
  const [column, row] = [(index % width) - window.left, Math.floor(index / width) - window.top];
  return column >= 0 && row >= 0 && column < window.width && row < window.height;
}

/** How far the map's cells have moved on the screen between two frames, if some are still in view. */
export function driftBetween(
  before: Window | undefined,
  after: Window | undefined,
): { across: number; down: number } | undefined {
  if (before === undefined || after === undefined) return undefined;
  const isSameBox = (['left', 'top', 'width', 'height'] as const).every((side) => before[side] === after[side]);
  const [across, down] = [before.x - after.x, before.y - after.y];
  const isInView = Math.abs(across) < after.width && Math.abs(down) < after.height;
  return isSameBox && isInView && (across !== 0 || down !== 0) ? { across, down } : undefined;
}
