import { type Cell, cellOf, STEPS } from './geometry.ts';
import type { Terrain } from './terrain.ts';

export interface Reached extends Cell {
  steps: number;
  previous: Reached | null;
}

export interface FloodOptions {
  /** The most steps to take. */
  within?: number | undefined;
  enters?: ((cell: Reached) => boolean) | undefined;
  /** Ends the flood at the first such cell, which is then the last one given. */
  until?: (cell: Reached) => boolean;
}

/** The cells that can be walked to from a start, nearest first, the start among them. */
export function flood(terrain: Terrain, start: Cell, options: FloodOptions = {}): Reached[] {
  const { within = Number.POSITIVE_INFINITY, enters, until } = options;
  const first: Reached = { x: start.x, y: start.y, steps: 0, previous: null };
  const reached = [first];
  if (!terrain.contains(start) || until?.(first)) return reached;
  // One flood may start another, so each takes its scratch space off the pile and puts it back.
  const tried = terrain.tried.pop() ?? { marks: new Uint32Array(terrain.width * terrain.height), count: 0 };
  const { marks } = tried;
  const mark = ++tried.count;
  marks[terrain.indexOf(start)] = mark;
  spreading: for (const from of reached) {
    if (from.steps >= within) break;
    const origin = from.y * terrain.width + from.x;
    const exits = terrain.exitsAt(origin);
    for (let bit = 0; bit < 8; bit++) {
      const step = STEPS[bit];
      if (step === undefined || (exits & (1 << bit)) === 0) continue;
      const index = origin + step.y * terrain.width + step.x;
      if (marks[index] === mark) continue;
      marks[index] = mark;
      const next: Reached = { x: from.x + step.x, y: from.y + step.y, steps: from.steps + 1, previous: from };
      if (enters !== undefined && !enters(next)) continue;
      reached.push(next);
      if (until?.(next)) break spreading;
    }
  }
  terrain.tried.push(tried);
  return reached;
}

/** The nearest cell, by walking, that passes a test. */
export function nearest(
  terrain: Terrain,
  start: Cell,
  wanted: (cell: Reached) => boolean,
  { within, enters }: Omit<FloodOptions, 'until'> = {},
): Reached | undefined {
  const last = flood(terrain, start, { within, enters, until: wanted }).at(-1);
  return last !== undefined && wanted(last) ? last : undefined;
}

/** The steps that led to a cell, without the start. */
export function trail(end: Reached): Cell[] {
  const cells: Cell[] = [];
  for (let cell = end; cell.previous !== null; cell = cell.previous) cells.push(cellOf(cell));
  return cells.reverse();
}
