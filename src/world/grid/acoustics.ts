import { type Cell, STEPS } from './geometry.ts';
import type { Terrain } from './terrain.ts';

/** What a shut door or a pane of glass adds to the way of a sound, in cells. */
const MUFFLING = 4;
const FIELDS_KEPT = 256;

/** How far a sound has to travel: round walls, and dulled by doors. Remembered until the terrain changes. */
export class Acoustics {
  private readonly terrain: Terrain;
  private readonly fields = new Map<number, { range: number; distances: Map<number, number> }>();
  private version: number;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.version = terrain.version;
  }

  /** Infinite if it is more than `range`. Listeners share the work, so ask from the sound's side. */
  distance(source: Cell, ear: Cell, range: number): number {
    if (Math.max(Math.abs(source.x - ear.x), Math.abs(source.y - ear.y)) > range) return Number.POSITIVE_INFINITY;
    if (this.version !== this.terrain.version || this.fields.size > FIELDS_KEPT) this.fields.clear();
    this.version = this.terrain.version;
    const key = this.terrain.indexOf(source);
    const known = this.fields.get(key);
    const field =
      known !== undefined && known.range >= range ? known : { range, distances: this.spread(source, range) };
    this.fields.set(key, field);
    const distance = field.distances.get(this.terrain.indexOf(ear)) ?? Number.POSITIVE_INFINITY;
    return distance <= range ? distance : Number.POSITIVE_INFINITY;
  }

  private spread(source: Cell, range: number): Map<number, number> {
    const { terrain } = this;
    const distances = new Map([[terrain.indexOf(source), 0]]);
    // Each cell has one price to enter, so the first way to reach it is the best.
    const rings: Cell[][] = [[source]];
    for (let distance = 0; distance < Math.min(range, rings.length); distance++) {
      for (const from of rings[distance] ?? []) {
        for (const step of STEPS) {
          const cell = { x: from.x + step.x, y: from.y + step.y };
          const tile = terrain.tileAt(cell);
          const isSealed =
            terrain.tileAt({ x: from.x, y: cell.y }) === '#' && terrain.tileAt({ x: cell.x, y: from.y }) === '#';
          if (tile === '#' || isSealed || distances.has(terrain.indexOf(cell))) continue;
          const farther = distance + 1 + (tile === '+' || tile === '=' ? MUFFLING : 0);
          distances.set(terrain.indexOf(cell), farther);
          rings[farther] ??= [];
          rings[farther].push(cell);
        }
      }
    }
    return distances;
  }
}
