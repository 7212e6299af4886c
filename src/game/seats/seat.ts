import type { Seat } from '../../world/state.ts';
import { NEVER } from '../../world/time.ts';
import type { Party } from '../party/party.ts';
import { releaseRoute } from '../routes/working.ts';
import type { GameState } from '../state.ts';

export function freshSeat(id: number, party: string): Seat {
  return { id, party, waitingStep: null, journey: null, lastSwitch: null, calledBackAt: NEVER };
}

export function stopSeat(seat: Seat): void {
  Object.assign(seat, { waitingStep: null, journey: null, lastSwitch: null });
}

/** Lets go of whatever a visitor was holding, and takes their seat away. */
export function unseat(game: GameState, seat: Seat): void {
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
export function unseatDisplaced(game: GameState, party: Party): void {
  for (const seat of game.world.state.seats.filter((each) => each.party === party.id)) {
    if (seat.visitor !== undefined && party.active.indexOf(seat.visitor.member) < 1) unseat(game, seat);
  }
}
