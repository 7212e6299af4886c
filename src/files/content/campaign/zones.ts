import { type Cell, cellsAround } from '../../../world/grid/geometry.ts';
import { TILES } from '../../../world/grid/tiles.ts';
import { type Plan, tileOf } from '../../../world/places/plan.ts';

/** The parts into which walls and gates cut a map. */
export class Zones {
  private readonly width: number;
  private readonly height: number;
  /** Counted from 1. A cell with 0 is in none. */
  private readonly labels: Int32Array;

  /** Cells of one class that touch are one zone. A cell with no class is in none. */
  constructor(plan: Plan, classOf: (cell: Cell) => string | undefined, joinsCorners: boolean) {
    const [width, height] = [plan.tiles[0]?.length ?? 0, plan.tiles.length];
    this.width = width;
    this.height = height;
    this.labels = new Int32Array(width * height);
    const classes = plan.tiles.flatMap((row, y) => row.map((_, x) => classOf({ x, y })));
    const offsets = cellsAround({ x: 0, y: 0 }, 1).filter(({ x, y }) => joinsCorners || x === 0 || y === 0);
    for (const [first, kind] of classes.entries()) {
      if (kind === undefined || this.labels[first] !== 0) continue;
      this.labels[first] = first + 1;
      const queue = [first];
      for (const index of queue) {
        for (const offset of offsets) {
          const [x, next] = [(index % width) + offset.x, index + offset.y * width + offset.x];
          if (x < 0 || x >= width || this.labels[next] !== 0 || classes[next] !== kind) continue;
          this.labels[next] = first + 1;
          queue.push(next);
        }
      }
    }
  }

  at({ x, y }: Cell): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? 0 : (this.labels[y * this.width + x] ?? 0);
  }

  /** One cell of each zone. */
  *firstCells(): Generator<Cell> {
    for (const [index, label] of this.labels.entries())
      if (label === index + 1) yield { x: index % this.width, y: Math.floor(index / this.width) };
  }
}

/** Where one can walk without passing a gate. Each gate is a zone too. No step cuts a corner. */
export function walkingZones(plan: Plan): Zones {
  const gates = new Map(plan.placements.flatMap(({ x, y, entry }) => (entry.gate ? [[`${x},${y}`, entry.gate]] : [])));
  const classOf = (cell: Cell): string | undefined => {
    const tile = tileOf(plan, cell);
    if (tile === '|') return gates.get(`${cell.x},${cell.y}`);
    return TILES[tile].walkable ? '' : undefined;
  };
  return new Zones(plan, classOf, false);
}

/** Where a shot might pass, as it does over water and through a gate. */
export function fightingZones(plan: Plan): Zones {
  return new Zones(plan, (cell) => ('#='.includes(tileOf(plan, cell)) ? undefined : ''), true);
}
