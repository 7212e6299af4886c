import { least } from '../choose.ts';
import { nearest } from '../grid/flood.ts';
import { type Cell, cellOf, squaredDistance } from '../grid/geometry.ts';
import type { Feature } from '../state.ts';
import type { World } from '../world.ts';

export function isFree(world: World, cell: Cell): boolean {
  return world.terrain.isWalkable(cell) && world.crowd.at(cell) === undefined;
}

export function isFreeAndSafe(world: World, cell: Cell): boolean {
  return isFree(world, cell) && !world.terrain.isHazard(cell);
}

/** Whether standing here is in nobody's way: not a doorway, stairs, a crawlspace or a hazard. */
export function isRestful(world: World, cell: Cell): boolean {
  return '."*'.includes(world.terrain.tileAt(cell)) && !world.terrain.isHazard(cell);
}

const isRoute = ({ type }: Feature): boolean => type === 'route';

export function isRoutePoint(world: World, cell: Cell): boolean {
  return featuresAt(world, cell).some(isRoute);
}

/** Whether a follower may stay here. On a route point it would hide the thing to be worked. */
export function isStandingRoom(world: World, cell: Cell): boolean {
  return isRestful(world, cell) && !isRoutePoint(world, cell);
}

export function featuresAt(world: World, cell: Cell): readonly Feature[] {
  return world.features.at(world.level.features, cell);
}

export function featuresOf<Type extends Feature['type']>(
  world: World,
  type: Type,
): readonly Extract<Feature, { type: Type }>[] {
  return world.features.of(world.level.features, type);
}

export function removeFeature(world: World, feature: Feature): void {
  world.level.features = world.level.features.filter((other) => other !== feature);
}

/** The nearest free, safe cell: on this side of any hazard if it can be, and failing all else through walls. */
export function nearestFreeCell(world: World, wanted: Cell): Cell | undefined {
  const { terrain } = world;
  const fits = (cell: Cell): boolean => isFreeAndSafe(world, cell);
  const walked = terrain.isWalkable(wanted)
    ? (nearest(terrain, wanted, fits, { enters: (cell) => !terrain.isHazard(cell) }) ?? nearest(terrain, wanted, fits))
    : undefined;
  const found = walked ?? least([...terrain.cells()].filter(fits), (cell) => squaredDistance(cell, wanted));
  return found && cellOf(found);
}
