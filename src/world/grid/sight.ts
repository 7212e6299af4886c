import { FOV } from 'rot-js';
import type { Cell } from './geometry.ts';
import { line } from './geometry.ts';
import type { Terrain } from './terrain.ts';

export const SIGHT_RADIUS = 13;
const SIDE = SIGHT_RADIUS * 2 + 1;
const VIEWS_KEPT = 2048;

export interface View {
  /** The square round the eye, with a number for each row and a bit for each cell. */
  mask: number[];
  /** The map indices of the same cells. */
  indices: number[];
  /** Whether the party has remembered it already. */
  isRevealed: boolean;
}

/** What can be seen from a cell, by rot.js's shadowcasting, remembered until the terrain changes. */
export class Sight {
  private readonly terrain: Terrain;
  private readonly caster: InstanceType<typeof FOV.RecursiveShadowcasting>;
  private readonly views = new Map<number, View>();
  private version: number;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.version = terrain.version;
    this.caster = new FOV.RecursiveShadowcasting((x, y) => terrain.isClear(x, y));
  }

  from(eye: Cell): View {
    if (this.version !== this.terrain.version || this.views.size > VIEWS_KEPT) {
      this.version = this.terrain.version;
      this.views.clear();
    }
    const key = this.terrain.indexOf(eye);
    const known = this.views.get(key);
    if (known !== undefined) return known;
    const view = this.cast(eye);
    this.views.set(key, view);
    return view;
  }

  sees(eye: Cell, cell: Cell): boolean {
    const x = cell.x - eye.x + SIGHT_RADIUS;
    const y = cell.y - eye.y + SIGHT_RADIUS;
    return x >= 0 && y >= 0 && x < SIDE && y < SIDE && ((this.from(eye).mask[y] ?? 0) & (1 << x)) !== 0;
  }

  private cast(eye: Cell): View {
    const view: View = { mask: new Array<number>(SIDE).fill(0), indices: [], isRevealed: false };
    const { width, height } = this.terrain;
    this.caster.compute(eye.x, eye.y, SIGHT_RADIUS, (x, y) => {
      const row = y - eye.y + SIGHT_RADIUS;
      const bit = 1 << (x - eye.x + SIGHT_RADIUS);
      const seen = view.mask[row] ?? 0;
      if (x < 0 || y < 0 || x >= width || y >= height || (seen & bit) !== 0) return;
      view.mask[row] = seen | bit;
      view.indices.push(y * width + x);
    });
    return view;
  }
}

/** Walks the cells of `line` without making them, since every mind and companion asks this many times a tick. */
function isOpenAlong(terrain: Terrain, from: Cell, to: Cell, isShot: boolean): boolean {
  const { x: startX, y: startY } = from;
  const across = to.x - startX;
  const down = to.y - startY;
  const span = Math.max(Math.abs(across), Math.abs(down));
  let lastX = startX;
  let lastY = startY;
  for (let step = 1; step <= span; step++) {
    const x = startX + Math.round((across * step) / span);
    const y = startY + Math.round((down * step) / span);
    const squeezes =
      x !== lastX && y !== lastY && !terrain.isOpen(x, lastY, isShot) && !terrain.isOpen(lastX, y, isShot);
    if (squeezes || (step < span && !terrain.isOpen(x, y, isShot))) return false;
    lastX = x;
    lastY = y;
  }
  return true;
}

/** Unlike a field of view, this is the same in both directions. */
export function hasLineOfSight(terrain: Terrain, from: Cell, to: Cell): boolean {
  return isOpenAlong(terrain, from, to, false) || isOpenAlong(terrain, to, from, false);
}

/** The cells that a shot or a throw passes, up to whatever stops it: a wall, glass, or the crack between two corners. */
export function flightOf(terrain: Terrain, from: Cell, aim: Cell, length: number): Cell[] {
  const cells = line(from, aim, length);
  const stop = cells.findIndex(({ x, y }, index) => {
    const last = cells[index - 1] ?? from;
    return !terrain.isOpen(x, y, true) || !(terrain.isOpen(x, last.y, true) || terrain.isOpen(last.x, y, true));
  });
  return stop < 0 ? cells : cells.slice(0, stop);
}

export function hasLineOfFire(terrain: Terrain, from: Cell, to: Cell): boolean {
  return isOpenAlong(terrain, from, to, true) || isOpenAlong(terrain, to, from, true);
}

/** The cells of a map that have been seen, as one bit for each. */

/** How many cells each number of `Level.seen` holds. Saves store it so. */
const BITS = 30;

export function nothingSeen(cells: number): number[] {
  return new Array<number>(Math.ceil(cells / BITS)).fill(0);
}

export function isRemembered(seen: readonly number[], index: number): boolean {
  return ((seen[Math.floor(index / BITS)] ?? 0) & (1 << (index % BITS))) !== 0;
}

export function remember(seen: number[], index: number): void {
  const word = Math.floor(index / BITS);
  seen[word] = (seen[word] ?? 0) | (1 << (index % BITS));
}
