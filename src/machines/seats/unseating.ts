import type { Seat } from '../../world/state.ts';
import type { Game } from '../game.ts';
import type { Party } from '../party/party.ts';
import { releaseRoute } from '../routes/working.ts';

/** Lets go of whatever a visitor was holding, and takes their seat away. */
export function unseat(game: Game, seat: Seat): void {
  const { world } = game;
  if (seat.visitor === undefined) return;
  const body = world.crowd.get(seat.visitor.member);
  if (body !== undefined) {
    releaseRoute(game, body);
    body.path = [];
  }
  game.removeSeat(seat);
  world.emit({ type: 'seat.left', seat: seat.id, ...seat.visitor });
}

/** A visitor cannot keep a member who has left the field, or the only one left for the host to drive. */
export function unseatDisplaced(game: Game, party: Party): void {
  for (const seat of game.world.state.seats.filter((each) => each.party === party.id)) {
    if (seat.visitor !== undefined && party.active.indexOf(seat.visitor.member) < 1) unseat(game, seat);
  }
}
