import { FOV, Lighting } from 'rot-js';
import { type Cell, squaredDistance } from './geometry.ts';
import type { Terrain } from './terrain.ts';

export const LIGHT_RANGE = 8;
const POOLS_KEPT = 600;

export type Pool = (Cell & { strength: number })[];

interface Kept {
  pool: Pool;
  version: number;
  surroundings: number;
}

/** Every screen that shows a map shares its pools. */
const POOLS = new WeakMap<Terrain, Map<number, Kept>>();

/** Light passes glass, and gas too: smoke drifts all the time, and each drift would cast every pool anew. */
function letsLightBy(terrain: Terrain, x: number, y: number): boolean {
  return terrain.isClear(x, y) || terrain.isOpen(x, y, true);
}

/** A hash of what blocks the light round a cell, since most changes of the map leave that as it was. */
function surroundingsOf(terrain: Terrain, source: Cell): number {
  let hash = 0;
  for (let y = source.y - LIGHT_RANGE; y <= source.y + LIGHT_RANGE; y++)
    for (let x = source.x - LIGHT_RANGE; x <= source.x + LIGHT_RANGE; x++)
      hash = (Math.imul(hash, 31) + Number(letsLightBy(terrain, x, y))) | 0;
  return hash;
}

function cast(terrain: Terrain, source: Cell): Pool {
  const pool: Pool = [];
  new Lighting(() => 0, { range: LIGHT_RANGE, passes: 1 })
    .setFOV(new FOV.PreciseShadowcasting((x, y) => letsLightBy(terrain, x, y) || (x === source.x && y === source.y)))
    .setLight(source.x, source.y, [255, 255, 255])
    .compute((x, y, [light]) => {
      // rot.js's light falls off in squares; this rounds it.
      const roundness = 1 - Math.sqrt(squaredDistance(source, { x, y })) / (LIGHT_RANGE + 1);
      if (roundness > 0) pool.push({ x, y, strength: (light / 255) * roundness });
    });
  return pool;
}

/** The pool that a light throws from a cell, by rot.js. It belongs to drawing only: no rule reads it. */
export function poolFrom(terrain: Terrain, source: Cell): Pool {
  const pools = POOLS.get(terrain) ?? new Map<number, Kept>();
  const { version } = terrain;
  const known = pools.get(terrain.indexOf(source));
  if (known?.version === version) return known.pool;
  const surroundings = surroundingsOf(terrain, source);
  const pool = known?.surroundings === surroundings ? known.pool : cast(terrain, source);
  if (pools.size > POOLS_KEPT) pools.clear();
  POOLS.set(terrain, pools.set(terrain.indexOf(source), { pool, version, surroundings }));
  return pool;
}
