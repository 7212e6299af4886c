import { type Cell, cellsAround, STEPS, shifted } from './geometry.ts';
import { isTile, TILES, type TileCharacter } from './tiles.ts';

const WALKABLE = 1;
const CLEAR = 2;
const HAZARD = 4;
const CRAWLSPACE = 8;
const SHOOTABLE = 16;
const HOLLOW = 32;
const MUFFLING = 64;

/** What the grounds on a cell make of it. */
export interface Covering {
  harmful: boolean;
  blocksSight: boolean;
  bridges: boolean;
  solid: boolean;
}

function traitsOf(character: string): number {
  if (!isTile(character)) return 0;
  const { walkable, clear } = TILES[character];
  return (
    (walkable ? WALKABLE : 0) |
    (clear ? CLEAR : 0) |
    (clear && character !== '=' ? SHOOTABLE : 0) |
    (character === '#' ? 0 : HOLLOW) |
    (character === '+' || character === '=' ? MUFFLING : 0) |
    (character === '^' ? HAZARD : 0) |
    (character === '_' ? CRAWLSPACE : 0)
  );
}

/** Fast questions about a map's rows, which stay the only record of its tiles. Beyond the edge is wall. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  /** Counts changes, so that caches know when to let go. */
  version = 0;
  /** Scratch space for floods, which mark the cells they have tried with their own number. */
  readonly tried: { marks: Uint32Array; count: number }[] = [];
  private readonly rows: string[];
  private readonly traits: Uint8Array;
  /** The traits that grounds give each cell, and those that they take from it. */
  private readonly added: Uint8Array;
  private readonly removed: Uint8Array;
  /** For each cell, one bit for each of `STEPS` that can be taken from it, plus 256 once worked out. */
  private readonly exits: Uint16Array;

  constructor(rows: string[]) {
    this.rows = rows;
    this.height = rows.length;
    this.width = rows[0]?.length ?? 0;
    this.traits = new Uint8Array(this.width * this.height);
    this.added = new Uint8Array(this.traits.length);
    this.removed = new Uint8Array(this.traits.length);
    this.exits = new Uint16Array(this.traits.length);
    rows.forEach((row, y) => {
      for (let x = 0; x < this.width; x++) this.traits[y * this.width + x] = traitsOf(row.charAt(x));
    });
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  cellAt(index: number): Cell {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  tileAt({ x, y }: Cell): TileCharacter {
    return (this.rows[y]?.[x] ?? '#') as TileCharacter;
  }

  setTile(cell: Cell, character: TileCharacter): void {
    const row = this.rows[cell.y];
    if (row === undefined || !this.contains(cell)) return;
    this.rows[cell.y] = row.slice(0, cell.x) + character + row.slice(cell.x + 1);
    this.refresh(cell);
  }

  cover(cell: Cell, { harmful, blocksSight, bridges, solid }: Covering): void {
    const index = this.indexOf(cell);
    this.added[index] = (harmful ? HAZARD : 0) | (bridges ? WALKABLE : 0);
    this.removed[index] = (blocksSight ? CLEAR : 0) | (solid ? WALKABLE : 0);
    this.refresh(cell);
  }

  private refresh(cell: Cell): void {
    const index = this.indexOf(cell);
    const traits = (traitsOf(this.tileAt(cell)) | (this.added[index] ?? 0)) & ~(this.removed[index] ?? 0);
    const changed = traits ^ (this.traits[index] ?? 0);
    this.traits[index] = traits;
    if ((changed & WALKABLE) !== 0)
      for (const near of cellsAround(cell, 1)) if (this.contains(near)) this.exits[this.indexOf(near)] = 0;
    if (changed !== 0) this.version++;
  }

  isWalkable(cell: Cell): boolean {
    return this.has(cell.x, cell.y, WALKABLE);
  }

  isClear(x: number, y: number): boolean {
    return this.has(x, y, CLEAR);
  }

  /** To sight, or to a shot, which glass stops. */
  isOpen(x: number, y: number, isShot: boolean): boolean {
    return this.has(x, y, isShot ? SHOOTABLE : CLEAR);
  }

  carriesSound(x: number, y: number): boolean {
    return this.has(x, y, HOLLOW);
  }

  /** A shut door or a pane of glass. */
  muffles(x: number, y: number): boolean {
    return this.has(x, y, MUFFLING);
  }

  isHazard(cell: Cell): boolean {
    return this.has(cell.x, cell.y, HAZARD);
  }

  isHazardAt(index: number): boolean {
    return ((this.traits[index] ?? 0) & HAZARD) !== 0;
  }

  /** Only those who sneak fit in one, and no foe does. */
  isCrawlspace(cell: Cell): boolean {
    return this.has(cell.x, cell.y, CRAWLSPACE);
  }

  isCrawlspaceAt(index: number): boolean {
    return ((this.traits[index] ?? 0) & CRAWLSPACE) !== 0;
  }

  /** Whether a step between neighbours is open. Nothing cuts a corner. */
  canStep(from: Cell, to: Cell): boolean {
    if (!this.isWalkable(to)) return false;
    return from.x === to.x || from.y === to.y || (this.has(from.x, to.y, WALKABLE) && this.has(to.x, from.y, WALKABLE));
  }

  /** Bit n is set when `STEPS[n]` is open from this cell. */
  exitsAt(index: number): number {
    return this.exits[index] || this.findExits(index);
  }

  private findExits(index: number): number {
    const from = this.cellAt(index);
    let exits = 256;
    for (let bit = 0; bit < 8; bit++) if (this.canStep(from, shifted(from, STEPS[bit] as Cell))) exits |= 1 << bit;
    this.exits[index] = exits;
    return exits;
  }

  /** What each of `STEPS` adds to an index. */
  strides(): number[] {
    return STEPS.map((step) => step.y * this.width + step.x);
  }

  *cells(): Generator<Cell> {
    for (let index = 0; index < this.traits.length; index++) yield this.cellAt(index);
  }

  private has(x: number, y: number, trait: number): boolean {
    return (
      x >= 0 && y >= 0 && x < this.width && y < this.height && ((this.traits[y * this.width + x] ?? 0) & trait) !== 0
    );
  }
}
