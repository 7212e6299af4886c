import { featuresOf } from '../../bodies/cells.ts';
import type { Cell } from '../../grid/geometry.ts';
import type { Terrain } from '../../grid/terrain.ts';
import type { Feature } from '../../state.ts';
import type { World } from '../../world.ts';
import type { PlacedRole } from './state.ts';

export type RolePlace = Extract<Feature, { type: 'role' }>;

type Fixtures = Record<PlacedRole, RolePlace[]> & { lockers: readonly Cell[] };

/** These never change once a map is built, so they are sorted out once for each visit. */
const known = new WeakMap<Terrain, Fixtures>();

export function fixturesOf(world: World): Fixtures {
  let fixtures = known.get(world.terrain);
  if (fixtures === undefined) {
    fixtures = { patrol: [], guard: [], work: [], ambush: [], search: [], lockers: featuresOf(world, 'locker') };
    for (const place of featuresOf(world, 'role')) fixtures[place.role].push(place);
    known.set(world.terrain, fixtures);
  }
  return fixtures;
}
