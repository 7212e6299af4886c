import { ACCEPTED, type Answer } from '../../world/answer.ts';
import type { Seat } from '../../world/state.ts';
import type { Game } from '../game.ts';
import { bindMembers, handOver } from '../party/changes.ts';

/** A visitor's switch. It is a handing over like the host's, but the column stays as it is. */
export function moveSeat(game: Game, seat: Seat, member: string, isUndoing = false): Answer {
  const party = game.partyOf(seat);
  const old = game.drivenBy(seat);
  if (seat.visitor === undefined || old.id === member) return ACCEPTED;
  seat.visitor.member = member;
  bindMembers(game, party);
  handOver(game, seat, old);
  if (!isUndoing)
    game.world.emit({ type: 'party.switched', seat: seat.id, from: old.id, to: member, before: [...party.active] });
  return ACCEPTED;
}
