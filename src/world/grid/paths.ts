import { Path } from 'rot-js';
import { nearest } from './flood.ts';
import type { Cell } from './geometry.ts';
import { sameCell } from './geometry.ts';
import type { Terrain } from './terrain.ts';

/** rot.js's A*, less the steps that would cut a corner. */
class AStar extends Path.AStar {
  private readonly terrain: Terrain;

  constructor(terrain: Terrain, goal: Cell, enters: (cell: Cell) => boolean) {
    super(goal.x, goal.y, (x, y) => enters({ x, y }));
    this.terrain = terrain;
  }

  override _getNeighbors(x: number, y: number): number[][] {
    return super._getNeighbors(x, y).filter(([toX = x, toY = y]) => this.terrain.canStep({ x, y }, { x: toX, y: toY }));
  }

  /** A diagonal counts as one step, so many paths tie. The straight line picks the one that looks direct. */
  override _distance(x: number, y: number): number {
    return super._distance(x, y) + Math.hypot(x - this._fromX, y - this._fromY) / 4096;
  }
}

/** A shortest path over the cells that may be entered, without its start. */
export function shortestPath(
  terrain: Terrain,
  start: Cell,
  goal: Cell,
  enters: (cell: Cell) => boolean,
): Cell[] | undefined {
  // A* is slowest where there is no path, since it sorts every cell that it can reach. A flood finds that out quickly.
  if (nearest(terrain, start, (cell) => sameCell(cell, goal), { enters }) === undefined) return undefined;
  const path: Cell[] = [];
  const search = new AStar(terrain, goal, (cell) => sameCell(cell, start) || enters(cell));
  search.compute(start.x, start.y, (x, y) => path.push({ x, y }));
  return path.slice(1);
}
