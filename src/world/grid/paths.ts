import { Path } from 'rot-js';
import type { DistanceField } from './distances.ts';
import { type Cell, sameCell } from './geometry.ts';
import type { Terrain } from './terrain.ts';

/** rot.js's A* cuts corners, and searches the whole map for a goal it cannot reach. This one does neither. */
class GuidedAStar extends Path.AStar {
  private readonly terrain: Terrain;
  private readonly guide: DistanceField;

  constructor(terrain: Terrain, goal: Cell, guide: DistanceField, enters: (cell: Cell) => boolean) {
    super(goal.x, goal.y, (x, y) => enters({ x, y }));
    this.terrain = terrain;
    this.guide = guide;
  }

  override _getNeighbors(x: number, y: number): number[][] {
    return super._getNeighbors(x, y).filter(([toX = x, toY = y]) => this.terrain.canStep({ x, y }, { x: toX, y: toY }));
  }

  /** The true cost as the estimate keeps rot.js's sorted open list short. The straight line breaks ties. */
  override _distance(x: number, y: number): number {
    const straight = Math.sqrt((x - this._fromX) ** 2 + (y - this._fromY) ** 2);
    return this.guide.costFrom({ x, y }) + straight / 4096;
  }

  override _add(x: number, y: number, previous: Parameters<InstanceType<typeof Path.AStar>['_add']>[2]): void {
    // Only a step that gets nearer can lie on a best path.
    if (previous === null || this.guide.costFrom({ x, y }) < this.guide.costFrom(previous)) super._add(x, y, previous);
  }
}

/**
 * A shortest path, round hazards where there is a way round, without its start. `guide` is the field whose goal is
 * that start, since rot.js searches backwards.
 */
export function shortestPath(terrain: Terrain, start: Cell, goal: Cell, guide: DistanceField): Cell[] | undefined {
  if (sameCell(start, goal)) return [];
  if (!Number.isFinite(guide.costFrom(goal))) return undefined;
  const path: Cell[] = [];
  const search = new GuidedAStar(terrain, goal, guide, (cell) => terrain.isWalkable(cell));
  search.compute(start.x, start.y, (x, y) => path.push({ x, y }));
  return path.length === 0 ? undefined : path.slice(1);
}
