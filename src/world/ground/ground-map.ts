import type { Ground, Layer } from '../content/grounds.ts';
import type { Cell } from '../grid/geometry.ts';
import type { Covering, Terrain } from '../grid/terrain.ts';
import type { Level, Patch } from '../state.ts';

export const LAYERS = ['floor', 'gas'] as const;

const TILE_OF = { grass: '"', water: '~' } as const;

const isRestless = (patch: Patch, ground: Ground): boolean =>
  patch.until !== null || patch.reach > 0 || ground.spreads > 0 || ground.gives !== undefined;

/** Finds a map's grounds by cell, keeps the terrain told of them, and lists those that change by themselves. */
export class GroundMap {
  private readonly level: Level;
  private readonly terrain: Terrain;
  private readonly kinds: Record<string, Ground>;
  private readonly ofTiles = new Map<string, Ground>();
  private readonly restless = { floor: new Set<number>(), gas: new Set<number>() };
  /** 1 for each cell that has a patch. Every step of every body asks. */
  private readonly covered: Uint8Array;

  constructor(level: Level, terrain: Terrain, kinds: Record<string, Ground>) {
    this.level = level;
    this.terrain = terrain;
    this.kinds = kinds;
    this.covered = new Uint8Array(terrain.width * terrain.height);
    for (const ground of Object.values(kinds)) if (ground.tile) this.ofTiles.set(TILE_OF[ground.tile], ground);
    for (const layer of LAYERS)
      for (const [index, patch] of Object.entries(level.ground[layer]))
        this.put(terrain.cellAt(Number(index)), layer, patch);
  }

  isCovered(cell: Cell): boolean {
    return this.terrain.contains(cell) && this.covered[this.terrain.indexOf(cell)] === 1;
  }

  patchAt(cell: Cell, layer: Layer): Patch | undefined {
    return this.isCovered(cell) ? this.level.ground[layer][this.terrain.indexOf(cell)] : undefined;
  }

  laidAt(cell: Cell, layer: Layer): Ground | undefined {
    const patch = this.patchAt(cell, layer);
    return patch && this.kinds[patch.id];
  }

  /** From the top down: the gas, and then what lies on the floor, or else the ground that the tile stands for. */
  at(cell: Cell): Ground[] {
    const floor = this.laidAt(cell, 'floor') ?? this.ofTiles.get(this.terrain.tileAt(cell));
    return [this.laidAt(cell, 'gas'), floor].filter((ground) => ground !== undefined);
  }

  /** The cells of one layer that time changes, in an order that a save keeps. */
  restlessCells(layer: Layer): Cell[] {
    const indices = new Uint32Array([...this.restless[layer]]).sort();
    return [...indices].map((index) => this.terrain.cellAt(index));
  }

  put(cell: Cell, layer: Layer, patch: Patch | undefined): void {
    const index = this.terrain.indexOf(cell);
    const { ground } = this.level;
    if (patch === undefined) delete ground[layer][index];
    else ground[layer][index] = patch;
    this.covered[index] = Number(index in ground.floor || index in ground.gas);
    const [floor, gas] = [this.laidAt(cell, 'floor'), this.laidAt(cell, 'gas')];
    const kind = layer === 'gas' ? gas : floor;
    if (patch && kind && isRestless(patch, kind)) this.restless[layer].add(index);
    else this.restless[layer].delete(index);
    const has = (trait: keyof Covering): boolean => floor?.[trait] === true || gas?.[trait] === true;
    this.terrain.cover(cell, {
      harmful: has('harmful'),
      blocksSight: has('blocksSight'),
      bridges: has('bridges') && this.terrain.tileAt(cell) === TILE_OF.water,
      solid: has('solid'),
    });
  }

  /** Every patch, with its cell. */
  list(): (Cell & { id: string })[] {
    return LAYERS.flatMap((layer) =>
      Object.entries(this.level.ground[layer]).map(([index, { id }]) => ({
        id,
        ...this.terrain.cellAt(Number(index)),
      })),
    );
  }
}
