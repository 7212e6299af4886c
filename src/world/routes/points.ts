import { nearest, type Reached } from '../grid/flood.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import type { Terrain } from '../grid/terrain.ts';
import type { Body, Feature } from '../state.ts';
import type { World } from '../world.ts';

export type RoutePoint = Extract<Feature, { type: 'route' }>;

/** Far enough to cross a vault by its back door. */
export const LONGEST_WAY_TO_HELP = 40;

/** One who is driven, or at work, is never moved aside. */
export function isBusy({ charts }: World, body: Body): boolean {
  return charts.isDriven(body.id) || charts.isStationed(body.id);
}

/** A point is worked from its own cell and those beside it. */
export function isAtPoint(terrain: Terrain, cell: Cell, point: Cell): boolean {
  return stepsBetween(cell, point) <= 1 && hasLineOfFire(terrain, cell, point);
}

/**
 * The way to a place at a point. A helper swaps with idle friends, and squeezes past busy ones only if it must.
 */
export function wayToPoint(world: World, body: Body, point: Cell): Reached | undefined {
  const { terrain, crowd } = world;
  const isIdle = (other: Body): boolean => !isBusy(world, other);
  const way = (passes: (other: Body) => boolean): Reached | undefined => {
    const isOpen = (cell: Cell, gives: (other: Body) => boolean): boolean => {
      const other = crowd.at(cell) ?? body;
      return other === body || (other.team !== 'foe' && gives(other));
    };
    return nearest(terrain, body, (cell) => isAtPoint(terrain, cell, point) && isOpen(cell, isIdle), {
      within: LONGEST_WAY_TO_HELP,
      enters: (cell) => !terrain.isHazard(cell) && isOpen(cell, passes),
    });
  };
  return way(isIdle) ?? way(() => true);
}
