import { BOLD, type CellGrid, DIM_WITHOUT_COLOUR, HALVED, INVERSE_WITHOUT_COLOUR } from '../../terminal/cell-grid.ts';
import { mix } from '../../terminal/colour.ts';
import { clamp } from '../../world/choose.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { Terrain } from '../../world/grid/terrain.ts';

/** The map is drawn twice as large once that still leaves this many cells in view. */
const ROOM_TO_ZOOM = { width: 35, height: 23 };
/** The camera is kept at least this many cells from the edge of a large view. */
const ELBOW_ROOM = 14;

/** A map that fits stays still. A larger one scrolls round the camera, but a large view is not spent on what lies beyond its edge. */
function startOf(camera: number, view: number, map: number): number {
  if (map < view) return Math.floor((map - view) / 2);
  const centred = camera - Math.floor(view / 2);
  const slack = Math.max(0, Math.floor(view / 2) - ELBOW_ROOM);
  return clamp(clamp(centred, 0, map - view), centred - slack, centred + slack);
}

/** Characters that run on from one row of cells to the next. */
const SOLID = '#×';

/**
 * A window on the map. Each cell is two columns wide, a glyph and a gap: cells come out square, and rings fit in
 * the gaps without hiding a neighbour. Zoomed, it is four columns wide, and has half of the rows above and below it.
 */
export class Viewport {
  readonly grid: CellGrid;
  readonly zoom: 1 | 2;
  /** The columns of one cell, counted from its glyph. */
  readonly span: readonly number[];
  /** In cells. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The columns that hold a body, a ring or a telegraph, which no effect may write over. */
  readonly guarded = new Set<number>();

  constructor(grid: CellGrid, terrain: Terrain, camera: Cell) {
    this.grid = grid;
    this.zoom = grid.width >= ROOM_TO_ZOOM.width * 4 && grid.height >= ROOM_TO_ZOOM.height * 2 ? 2 : 1;
    this.span = this.zoom === 1 ? [0, 1] : [-1, 0, 1, 2];
    this.width = Math.ceil(grid.width / 2 / this.zoom);
    this.height = Math.ceil(grid.height / this.zoom);

    this.left = startOf(camera.x, this.width, terrain.width);
    this.top = startOf(camera.y, this.height, terrain.height);
    grid.window = {
      left: 0,
      top: 0,
      width: grid.width,
      height: grid.height,
      x: this.left * 2 * this.zoom,
      y: this.top * this.zoom,
    };
  }

  contains({ x, y }: Cell): boolean {
    return this.indexOf({ x, y }) >= 0;
  }

  cellsWhere(holds: (cell: Cell) => boolean): Cell[] {
    const cells: Cell[] = [];
    for (let y = this.top; y < this.top + this.height; y++)
      for (let x = this.left; x < this.left + this.width; x++) if (holds({ x, y })) cells.push({ x, y });
    return cells;
  }

  /** Of a cell's glyph. */
  columnOf({ x }: Cell): number {
    return (x - this.left) * 2 * this.zoom + this.zoom - 1;
  }

  rowOf({ y }: Cell): number {
    return (y - this.top) * this.zoom;
  }

  /** The cell that is drawn at a place in the grid. */
  cellAt(column: number, row: number): Cell {
    return { x: this.left + Math.floor(column / 2 / this.zoom), y: this.top + Math.floor(row / this.zoom) };
  }

  /** The index in the grid of a cell's glyph, or of a column beside it; -1 out of view. */
  indexOf(cell: Cell, beside = 0): number {
    return this.grid.indexOf(this.columnOf(cell) + beside, this.rowOf(cell));
  }

  /** Writes a character over the ground that is there. */
  write(index: number, character: string, colour: number, style = 0): void {
    this.grid.set(index, character, colour, this.grid.backgrounds[index] ?? 0, style);
  }

  /** Writes a sign that a fight is read from. */
  mark(index: number, character: string, colour: number): void {
    this.write(index, character, colour, BOLD | ((this.grid.styles[index] ?? 0) & INVERSE_WITHOUT_COLOUR));
    this.guarded.add(index);
  }

  tint(cell: Cell, colour: number, share: number): void {
    const { backgrounds } = this.grid;
    for (const beside of this.span) {
      const index = this.indexOf(cell, beside);
      if (index >= 0) backgrounds[index] = mix(backgrounds[index] ?? 0, colour, share);
    }
  }

  /** Zoomed, every other row is left to the last, and then takes its halves from the grounds above and below. */
  fillBetweenRows(): void {
    if (this.zoom === 1) return;
    const { width, height, characters, foregrounds, backgrounds, styles } = this.grid;
    for (let row = 1; row < height; row += 2) {
      for (let index = row * width; index < (row + 1) * width; index++) {
        const [above, below] = [index - width, row + 1 < height ? index + width : index - width];
        const character = characters[above] ?? ' ';
        const runsOn = character === characters[below] && SOLID.includes(character);
        const top = (styles[below] ?? 0) & HALVED ? foregrounds : backgrounds;
        if (runsOn && ((styles[above] ?? 0) & HALVED) === 0) this.grid.copy(index, this.grid, above);
        else
          this.grid.set(
            index,
            runsOn ? character : ' ',
            backgrounds[above] ?? 0,
            top[below] ?? 0,
            HALVED | ((styles[above] ?? 0) & DIM_WITHOUT_COLOUR),
          );
        if (runsOn && this.guarded.has(above)) this.guarded.add(index);
      }
    }
  }
}
