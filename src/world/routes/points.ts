import type { Passing } from '../bodies/right-of-way.ts';
import { rightOfWay } from '../bodies/right-of-way.ts';
import { nearest, type Reached } from '../grid/flood.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import type { Terrain } from '../grid/terrain.ts';
import type { Body, Feature } from '../state.ts';
import type { World } from '../world.ts';

export type RoutePoint = Extract<Feature, { type: 'route' }>;

/** Far enough to cross a vault by its back door. */
export const LONGEST_WAY_TO_HELP = 40;

/** A point is worked from its own cell and those beside it. */
export function isAtPoint(terrain: Terrain, cell: Cell, point: Cell): boolean {
  return stepsBetween(cell, point) <= 1 && hasLineOfFire(terrain, cell, point);
}

/** The way to a place at a point. A helper swaps with idle friends, and squeezes past busy ones only if it must. */
export function wayToPoint(world: World, body: Body, point: Cell): Reached | undefined {
  const { terrain, crowd } = world;
  const allows = (cell: Cell, passings: Passing[]): boolean => {
    const other = crowd.at(cell) ?? body;
    return other === body || passings.includes(rightOfWay({ world, body, stance: 'working' }, other));
  };
  const way = (passings: Passing[]): Reached | undefined =>
    nearest(terrain, body, (cell) => isAtPoint(terrain, cell, point) && allows(cell, ['swap', 'wait']), {
      within: LONGEST_WAY_TO_HELP,
      enters: (cell) => !terrain.isHazard(cell) && allows(cell, passings),
    });
  return way(['swap', 'wait']) ?? way(['swap', 'wait', 'step-over']);
}
