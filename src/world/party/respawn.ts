import { type Cell, cellOf } from '../grid/geometry.ts';
import type { Place } from '../state.ts';
import type { World } from '../world.ts';

export function placeAt(world: World, cell: Cell, name: string | null = null): Place {
  return { ...cellOf(cell), level: world.level.id, name: name ?? world.level.name };
}

/** Where a wiped party wakes: a forced point, the latest recorded one, the map's start, or where it fell. */
export function respawnPoint(world: World, fellAt: Cell): Place {
  const { forcedRespawn, start } = world.level;
  const { forced, recorded } = world.state.respawn;
  return forced ?? (forcedRespawn && placeAt(world, forcedRespawn)) ?? recorded ?? placeAt(world, start ?? fellAt);
}
