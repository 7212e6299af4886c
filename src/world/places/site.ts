import { type Cell, cellsAround } from '../grid/geometry.ts';
import type { Stream } from '../random.ts';
import { cellsOfTile, type Plan, tileOf } from './plan.ts';

/** A floor being generated: its plan, its own random stream, and the cells that are spoken for. */
export class Site {
  readonly plan: Plan;
  readonly random: Stream;
  readonly width: number;
  readonly height: number;
  private readonly taken = new Set<number>();

  constructor(plan: Plan, random: Stream) {
    this.plan = plan;
    this.random = random;
    this.height = plan.tiles.length;
    this.width = plan.tiles[0]?.length ?? 0;
  }

  take(cell: Cell): void {
    this.taken.add(cell.y * this.width + cell.x);
  }

  isTaken(cell: Cell): boolean {
    return this.taken.has(cell.y * this.width + cell.x);
  }

  isBare(cell: Cell): boolean {
    return tileOf(this.plan, cell) === '.' && !this.isTaken(cell);
  }

  /** Whether a cell has bare floor all round it, this far out. */
  hasRoom(cell: Cell, margin: number): boolean {
    return cellsAround(cell, margin).every((other) => this.isBare(other));
  }

  /** The bare cells in a random order. */
  bareCells(): Cell[] {
    return cellsOfTile(this.plan, '.')
      .filter((cell) => !this.isTaken(cell))
      .map((cell) => ({ cell, order: this.random.getUniform() }))
      .sort((first, second) => first.order - second.order)
      .map(({ cell }) => cell);
  }
}
