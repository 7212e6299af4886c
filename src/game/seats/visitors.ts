import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import type { Seat } from '../../world/state.ts';
import { bindMembers } from '../party/changes.ts';
import type { GameState } from '../state.ts';
import { freshSeat, unseat } from './seat.ts';

/** A visitor has a seat for just as long as they drive a member. */

export const MOST_VISITORS = 6;
const LONGEST_NAME = 12;
const LONGEST_SAYING = 200;

/** What one player types is shown on another's terminal, so nothing that could steer a terminal may be left in it. */
export function plainSaying(text: string): string {
  const plain = text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ');
  return [...plain].slice(0, LONGEST_SAYING).join('');
}

/** A name that is taken, in any case, gets a number. */
export function visitorName(text: string, taken: readonly string[] = []): string {
  const letters = [...(text.replace(/[^\p{L}\p{N}_.-]/gu, '') || 'visitor')];
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : `-${count}`;
    const name = letters.slice(0, LONGEST_NAME - suffix.length).join('') + suffix;
    if (!taken.some((other) => other.toLowerCase() === name.toLowerCase())) return name;
  }
}

export function joinSeat(game: GameState, id: number, name: string, member: string): Answer {
  const { world, party } = game;
  const isOpen = Number.isInteger(id) && id >= 1 && id <= MOST_VISITORS && game.seatAt(id) === undefined;
  if (!isOpen) return refuse('no-seat');
  const body = party.bodies.find((each) => each.id === member);
  if (body === undefined) return refuse('unknown-member');
  if (game.seatDriving(member) !== undefined) return refuse('taken');
  if (member === party.captain) return refuse('wanderer-led');
  const visitor = { name: visitorName(name), member };
  game.addSeat({ ...freshSeat(id, party.id), visitor });
  body.path = [];
  bindMembers(game, party);
  world.emit({ type: 'seat.joined', seat: id, ...visitor });
  return ACCEPTED;
}

export function leaveSeat(game: GameState, seat: Seat): Answer {
  if (seat.visitor === undefined) return refuse('no-seat', 'The host cannot leave the game to others.');
  unseat(game, seat);
  bindMembers(game, game.partyOf(seat));
  return ACCEPTED;
}
