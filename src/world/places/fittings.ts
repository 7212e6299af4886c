import { most } from '../choose.ts';
import { type Cell, cellsAround, OFFSETS, shifted, stepsBetween } from '../grid/geometry.ts';
import { paint, tileOf } from './plan.ts';
import type { Site } from './site.ts';

/** What is let into a floor's walls, and set along them and between them. */

const THICKEST_WALL = 2;

/** The cells of a thin wall between two floors, over a width, if there is such a wall beyond `from`. */
function wallBeyond(site: Site, from: Cell, through: Cell, width: number): Cell[][] | undefined {
  if (tileOf(site.plan, shifted(from, through)) !== '#') return undefined;
  const along = { x: through.y, y: through.x };
  const layer = (depth: number, ends = 0): Cell[] =>
    Array.from({ length: width + 2 * ends }, (_, index) => shifted(shifted(from, through, depth), along, index - ends));
  const isWall = (cell: Cell): boolean => tileOf(site.plan, cell) === '#' && !site.isTaken(cell);
  const thickness = [1, THICKEST_WALL].find((depth) => layer(depth + 1).every((cell) => site.isBare(cell)));
  if (thickness === undefined || !layer(0).every((cell) => site.isBare(cell))) return undefined;
  const depths = Array.from({ length: thickness }, (_, index) => index + 1);
  return depths.every((depth) => layer(depth, 1).every(isWall)) ? depths.map((depth) => layer(depth)) : undefined;
}

/** Lets doors, windows or crawlspaces into thin walls. Each is one more way round, or to see, and shuts none. */
export function pierceWalls(site: Site, tile: '+' | '=' | '_', width: number, count: number): void {
  let left = count;
  for (const from of count === 0 ? [] : site.bareCells()) {
    const layers = wallBeyond(site, from, OFFSETS.east, width) ?? wallBeyond(site, from, OFFSETS.south, width);
    if (layers === undefined) continue;
    layers.forEach((layer, depth) => {
      for (const cell of layer) paint(site.plan, cell, tile === '+' && depth > 0 ? '.' : tile);
    });
    for (const cell of layers.flat().flatMap((each) => cellsAround(each, 1))) site.take(cell);
    if (--left === 0) return;
  }
}

/** Short walls of low cover, out in the open where they narrow no passage. */
export function scatterCover(site: Site, count: number): void {
  let left = count;
  for (const start of count === 0 ? [] : site.bareCells()) {
    const end = shifted(start, site.random.getItem([OFFSETS.east, OFFSETS.south]) ?? OFFSETS.east);
    if (!site.hasRoom(start, 2) || !site.hasRoom(end, 2)) continue;
    for (const cell of [start, end]) paint(site.plan, cell, '%');
    if (--left === 0) return;
  }
}

/** Bare cells against a wall and away from doors, as far from each other as their number allows. */
export function spreadAlongWalls(site: Site, count: number): Cell[] {
  const countRound = ({ x, y }: Cell, tile: string): number => {
    let count = 0;
    for (let down = -1; down <= 1; down++)
      for (let across = -1; across <= 1; across++)
        if ((site.plan.tiles[y + down]?.[x + across] ?? '#') === tile) count++;
    return count;
  };
  const isByWall = (cell: Cell): boolean => countRound(cell, '#') >= 3 && countRound(cell, '+') === 0;
  return spread(count === 0 ? [] : site.bareCells().filter(isByWall), count);
}

/** Each next cell is the best of a few, which spaces them out without lining them up. */
export function spread(cells: Cell[], count: number): Cell[] {
  const chosen: Cell[] = [];
  const tries = Math.max(1, Math.min(8, Math.floor(cells.length / count)));
  for (let start = 0; chosen.length < count && start < cells.length; start += tries) {
    const room = (cell: Cell): number => Math.min(999, ...chosen.map((other) => stepsBetween(other, cell)));
    chosen.push(most(cells.slice(start, start + tries), room) as Cell);
  }
  return chosen;
}
