import type { Body, Seat } from '../state.ts';
import type { World } from '../world.ts';

/** A developer can take a body that runs on a tree, and walk it with the direction keys. */

export function puppetOf({ crowd }: World, seat: Seat): Body | undefined {
  return crowd.get(seat.puppet?.body);
}

export function puppeteerOf(world: World, body: Body): Seat | undefined {
  return world.state.seats.find((seat) => seat.puppet?.body === body.id);
}

/** Those through whose eyes the map is seen. */
export function viewersOf(world: World): readonly Body[] {
  const [host] = world.state.seats;
  const puppet = host && puppetOf(world, host);
  return puppet === undefined ? world.crowd.party : [...world.crowd.party, puppet];
}
