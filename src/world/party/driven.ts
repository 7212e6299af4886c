import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** The first body on the map that a player drives. */
export function drivenBody(world: World): Body | undefined {
  return world.crowd.party.find(({ id }) => world.charts.isDriven(id));
}
