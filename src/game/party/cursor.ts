import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { artOf } from '../../world/builds/upgraded-arts.ts';
import type { Seat } from '../../world/state.ts';
import { castAt } from '../battle/fighting.ts';
import type { GameState } from '../state.ts';
import { refuseSwitch, switchFacts, switchTo, whyNotSwitch } from './switching.ts';

/** Whom the cursor can land on: for a switch the able, and the leader as the way out; for an art, all who stand. */
function cursorStops(game: GameState, seat: Seat): string[] {
  const party = game.partyOf(seat);
  if (game.cursorOf(seat).snapshot.value === 'aiming')
    return party.bodies.flatMap((body) => (body.hp > 0 ? [body.id] : []));
  return [game.drivenBy(seat).id, ...switchFacts(game, seat).able];
}

function reportCursor(game: GameState, seat: Seat): Answer {
  game.world.emit({ type: 'cursor.moved', seat: seat.id, member: game.cursorOf(seat).context.member ?? '' });
  return ACCEPTED;
}

export function openCursor(game: GameState, seat: Seat): Answer {
  const reason = whyNotSwitch(game, seat, { type: 'switch.by', by: 1, facts: switchFacts(game, seat) });
  if (reason !== undefined) return refuseSwitch(game, seat, reason);
  game.cursorOf(seat).send({ type: 'open', member: game.drivenBy(seat).id });
  return reportCursor(game, seat);
}

export function moveCursor(game: GameState, seat: Seat, by: 1 | -1): Answer {
  const cursor = game.cursorOf(seat);
  if (cursor.snapshot.value === 'closed') return refuse('cursor-closed');
  cursor.send({ type: 'move', by, column: game.partyOf(seat).active, eligible: cursorStops(game, seat) });
  return reportCursor(game, seat);
}

export function closeCursor(game: GameState, seat: Seat): Answer {
  game.cursorOf(seat).send({ type: 'close' });
  return ACCEPTED;
}

/** Takes the member under the cursor, or the one in `slot`: to lead, or to cast the art on. */
export function confirmCursor(game: GameState, seat: Seat, slot?: number): Answer {
  const { world } = game;
  const { member: under, art } = game.cursorOf(seat).context;
  if (under === null) return refuse('cursor-closed');
  const member = slot === undefined ? under : game.partyOf(seat).active[slot];
  if (member === undefined) return refuse('bad-slot');
  if (art !== null) {
    const answer = castAt(game, seat, artOf(world.content, game.drivenBy(seat).sheet, art), world.crowd.get(member));
    return answer.ok ? closeCursor(game, seat) : answer;
  }
  const answer = member === game.drivenBy(seat).id ? ACCEPTED : switchTo(game, seat, member);
  if (answer.ok || slot === undefined) closeCursor(game, seat);
  return answer;
}

/** Keeps an open cursor off those who have fallen or left since it landed on them. */
export function closeCursorIfStale(game: GameState, seat: Seat): void {
  const cursor = game.cursorOf(seat);
  const { member, art } = cursor.context;
  if (member === null) return;
  const party = game.partyOf(seat);
  const driven = game.drivenBy(seat);
  const hasLostItsArt = art !== null && (driven.hp <= 0 || !driven.sheet.arts.includes(art));
  if (party.isWiping || hasLostItsArt || !party.active.includes(member)) closeCursor(game, seat);
  else if (!cursorStops(game, seat).includes(member)) moveCursor(game, seat, 1);
}
