import type { Cell } from '../../world/grid/geometry.ts';
import type { Terrain } from '../../world/grid/terrain.ts';
import { mix } from '../colour.ts';
import type { CellGrid } from '../compositor/cell-grid.ts';

/**
 * A window on the map. Each cell is two columns wide, a glyph and a gap: cells come out square, and rings fit in
 * the gaps without hiding a neighbour.
 */
export class Viewport {
  readonly grid: CellGrid;
  /** In cells. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The columns that hold a body, a ring or a telegraph, which no effect may write over. */
  readonly guarded = new Set<number>();

  constructor(grid: CellGrid, terrain: Terrain, camera: Cell) {
    this.grid = grid;
    this.width = Math.ceil(grid.width / 2);
    this.height = grid.height;
    // A map that fits stays still; a larger one scrolls round the camera.
    const start = (centre: number, view: number, map: number): number =>
      map < view ? Math.floor((map - view) / 2) : centre - Math.floor(view / 2);
    this.left = start(camera.x, this.width, terrain.width);
    this.top = start(camera.y, this.height, terrain.height);
  }

  contains({ x, y }: Cell): boolean {
    return this.indexOf({ x, y }) >= 0;
  }

  /** The index in the grid of a cell's glyph, or of a column beside it; -1 out of view. */
  indexOf({ x, y }: Cell, beside = 0): number {
    return this.grid.indexOf((x - this.left) * 2 + beside, y - this.top);
  }

  /** Writes a character over the ground that is there. */
  write(index: number, character: string, colour: number, style = 0): void {
    this.grid.set(index, character, colour, this.grid.backgrounds[index] ?? 0, style);
  }

  tint(cell: Cell, colour: number, share: number): void {
    const { backgrounds } = this.grid;
    for (const index of [this.indexOf(cell), this.indexOf(cell, 1)]) {
      if (index >= 0) backgrounds[index] = mix(backgrounds[index] ?? 0, colour, share);
    }
  }
}
