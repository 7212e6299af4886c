import type { Cell } from '../grid/geometry.ts';

/** What keeps the search for room quick, however large or crowded a floor is. */

/** A floor of more cells than this is dug in sections, and only a sample of its cells is searched. */
export const LARGE_FLOOR = 160 * 160;
export const SAMPLE_SIZE = 8000;

/** All the cells of an ordinary floor. Of a large one's, which come nearest first, the nearest and a spread of the rest. */
export function sampleOf<Found>(cells: Found[]): Found[] {
  if (cells.length <= LARGE_FLOOR) return cells;
  const half = SAMPLE_SIZE / 2;
  const stride = Math.floor(cells.length / half);
  return cells.filter((_, index) => index < half || index % stride === 0);
}

/** Says at once whether a cell is near any of a growing set of others. */
export class Spacing {
  private readonly width: number;
  private readonly height: number;
  private readonly reach: number;
  /** One more than `reach` at a cell of the set, and one less for each step from it. */
  private readonly nearness: Uint8Array;

  /** `reach` is the most steps that will be asked about. */
  constructor({ width, height }: { width: number; height: number }, reach: number, cells: readonly Cell[] = []) {
    this.width = width;
    this.height = height;
    this.reach = reach;
    this.nearness = new Uint8Array(width * height);
    for (const cell of cells) this.add(cell);
  }

  add(cell: Cell): void {
    const { width, height, reach, nearness } = this;
    for (let y = Math.max(0, cell.y - reach); y <= Math.min(height - 1, cell.y + reach); y++) {
      for (let x = Math.max(0, cell.x - reach); x <= Math.min(width - 1, cell.x + reach); x++) {
        const steps = Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y));
        nearness[y * width + x] = Math.max(nearness[y * width + x] ?? 0, reach + 1 - steps);
      }
    }
  }

  /** Whether every cell of the set is more than so many steps away. */
  isBeyond({ x, y }: Cell, steps: number): boolean {
    return this.reach + 1 - (this.nearness[y * this.width + x] ?? 0) > steps;
  }
}
