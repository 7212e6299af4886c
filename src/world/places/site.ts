import type { Cell } from '../grid/geometry.ts';
import type { Stream } from '../random.ts';
import { cellsOfTile, type Plan, tileOf } from './plan.ts';
import { LARGE_FLOOR, SAMPLE_SIZE } from './spacing.ts';

const MOST_CELLS = 1024 * 1024;

/** A floor being generated: its plan, its own random stream, and the cells that are spoken for. */
export class Site {
  readonly plan: Plan;
  readonly random: Stream;
  readonly width: number;
  readonly height: number;
  private readonly taken: Uint8Array;

  constructor(plan: Plan, random: Stream) {
    this.plan = plan;
    this.random = random;
    this.height = plan.tiles.length;
    this.width = plan.tiles[0]?.length ?? 0;
    this.taken = new Uint8Array(this.width * this.height);
  }

  take(cell: Cell): void {
    this.taken[cell.y * this.width + cell.x] = 1;
  }

  isTaken(cell: Cell): boolean {
    return this.taken[cell.y * this.width + cell.x] === 1;
  }

  isBare(cell: Cell): boolean {
    return tileOf(this.plan, cell) === '.' && !this.isTaken(cell);
  }

  /** Whether a cell has bare floor all round it, this far out. */
  hasRoom(cell: Cell, margin: number): boolean {
    for (let y = cell.y - margin; y <= cell.y + margin; y++) {
      for (let x = cell.x - margin; x <= cell.x + margin; x++) {
        if (this.plan.tiles[y]?.[x] !== '.' || this.taken[y * this.width + x] === 1) return false;
      }
    }
    return true;
  }

  allBareCells(): Cell[] {
    return cellsOfTile(this.plan, '.').filter((cell) => !this.isTaken(cell));
  }

  private sampleBareCells(): Cell[] {
    const { random, width, height } = this;
    const indexes = new Set(Array.from({ length: SAMPLE_SIZE }, () => random.getUniformInt(0, width * height - 1)));
    const cells = [...indexes].map((index) => ({ x: index % width, y: Math.floor(index / width) }));
    return cells.filter((cell) => this.isBare(cell));
  }

  /** The bare cells in a random order: all those of an ordinary floor, and a sample of a large one's. */
  bareCells(): Cell[] {
    if (this.width * this.height > LARGE_FLOOR) return this.sampleBareCells();
    const cells = this.allBareCells();
    // A floor asks dozens of times. Plain numbers sort far faster than objects, so each key ends in its cell's index.
    const keys = new Float64Array(cells.length);
    for (let index = 0; index < keys.length; index++)
      keys[index] = this.random.getUniform() * 2 ** 32 * MOST_CELLS + index;
    const shuffled: Cell[] = [];
    for (const key of keys.sort()) shuffled.push(cells[key & (MOST_CELLS - 1)] as Cell);
    return shuffled;
  }
}
