import type { Body, Seat } from '../state.ts';
import type { World } from '../world.ts';

/** A developer can take a body that runs on a tree, and walk it with the direction keys. */

export function puppetOf({ crowd }: World, seat: Seat): Body | undefined {
  return crowd.get(seat.puppet?.body);
}

export function puppeteerOf(world: World, body: Body): Seat | undefined {
  return world.state.seats.find((seat) => seat.puppet?.body === body.id);
}
