import { FOV, Lighting } from 'rot-js';
import { type Cell, squaredDistance } from './geometry.ts';
import type { Terrain } from './terrain.ts';

export const LIGHT_RANGE = 8;
const POOLS_KEPT = 600;

export type Pool = (Cell & { strength: number })[];

/** The pool that a light throws from each cell, by rot.js. It belongs to drawing only: no rule reads it. */
export class LightPools {
  readonly terrain: Terrain;
  private readonly pools = new Map<number, Pool>();
  private version = 0;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  from(source: Cell): Pool {
    const { terrain } = this;
    if (this.version !== terrain.version || this.pools.size > POOLS_KEPT) this.pools.clear();
    this.version = terrain.version;
    const known = this.pools.get(terrain.indexOf(source));
    if (known !== undefined) return known;
    const pool: Pool = [];
    new Lighting(() => 0, { range: LIGHT_RANGE, passes: 1 })
      .setFOV(new FOV.PreciseShadowcasting((x, y) => terrain.isClear(x, y) || (x === source.x && y === source.y)))
      .setLight(source.x, source.y, [255, 255, 255])
      .compute((x, y, [light]) => {
        // rot.js's light falls off in squares; this rounds it.
        const roundness = 1 - Math.sqrt(squaredDistance(source, { x, y })) / (LIGHT_RANGE + 1);
        if (roundness > 0) pool.push({ x, y, strength: (light / 255) * roundness });
      });
    this.pools.set(terrain.indexOf(source), pool);
    return pool;
  }
}
