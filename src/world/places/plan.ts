import type { Drawing, LegendEntry } from '../content/places.ts';
import type { RouteDefinition } from '../content/routes.ts';
import type { Cell } from '../grid/geometry.ts';
import { isTile, type TileCharacter } from '../grid/tiles.ts';

export interface Placement extends Cell {
  entry: LegendEntry;
  /** The drawing's own route that the entry names, if it has one. */
  route?: RouteDefinition | undefined;
}

/** A map before anything lives on it: its tiles, and what is to be put where. */
export interface Plan {
  tiles: TileCharacter[][];
  placements: Placement[];
  start: Cell | null;
}

/** A grid's rows as characters, without the blank lines round it or the spaces after a row. */
export function gridRows(grid: string): string[][] {
  const rows = grid.split(/\r?\n/).map((row) => [...row.trimEnd()]);
  return rows.slice(
    rows.findIndex((row) => row.length > 0),
    rows.findLastIndex((row) => row.length > 0) + 1,
  );
}

/** Letters and digits are the legend's and stand on floor. Spaces and short rows are wall. */
export function planOf({ grid, legend, routes }: Drawing): Plan {
  const rows = gridRows(grid);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  const plan: Plan = { tiles: [], placements: [], start: null };
  plan.tiles = rows.map((row, y) =>
    Array.from({ length: width }, (_, x): TileCharacter => {
      const character = row[x] ?? ' ';
      const entry = legend[character];
      if (entry !== undefined) plan.placements.push({ x, y, entry, route: routes[entry.route ?? ''] });
      else if (character === '@') plan.start ??= { x, y };
      else return isTile(character) ? character : '#';
      return '.';
    }),
  );
  return plan;
}

export function tileOf(plan: Plan, { x, y }: Cell): TileCharacter {
  return plan.tiles[y]?.[x] ?? '#';
}

export function paint(plan: Plan, { x, y }: Cell, tile: TileCharacter): void {
  const row = plan.tiles[y];
  if (row?.[x] !== undefined) row[x] = tile;
}

export function rowsOf(plan: Plan): string[] {
  return plan.tiles.map((row) => row.join(''));
}

export function cellsOfTile(plan: Plan, tile: TileCharacter): Cell[] {
  const cells: Cell[] = [];
  plan.tiles.forEach((row, y) => {
    for (let x = row.indexOf(tile); x >= 0; x = row.indexOf(tile, x + 1)) cells.push({ x, y });
  });
  return cells;
}
