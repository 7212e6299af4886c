import type { SwitchEvent, SwitchFacts } from '../../machines/party.ts';
import { ACCEPTED, type Answer, type Reason, refuse } from '../../world/answer.ts';
import { isAble, statusDefinition } from '../../world/bodies/stats.ts';
import { nextAmong, rotate } from '../../world/party/column.ts';
import { hasAbility } from '../../world/party/interaction.ts';
import type { Seat } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { GameState } from '../state.ts';
import { bindMembers, changeParty, handOver } from './changes.ts';

/** Longer than any terminal waits before it repeats a held key. */
const UNDO_TICKS = 0.9 * TICKS_PER_SECOND;

function isAnothers(game: GameState, seat: Seat, member: string): boolean {
  return (game.seatDriving(member) ?? seat) !== seat || member === game.partyOf(seat).captain;
}

/** Whether anyone else stands whom no other person has. */
export function isAnyoneFree(game: GameState, seat: Seat): boolean {
  const own = game.drivenBy(seat);
  return game.partyOf(seat).bodies.some((body) => body !== own && body.hp > 0 && !isAnothers(game, seat, body.id));
}

/** The column as a seat's switches see it: with its own body first. */
function columnOf(game: GameState, seat: Seat): string[] {
  return rotate(game.partyOf(seat).active, game.drivenBy(seat).id);
}

const markOf = ({ id, visitor }: Seat): { seat?: number } => (visitor === undefined ? {} : { seat: id });

export function switchFacts(game: GameState, seat: Seat): SwitchFacts {
  const { world } = game;
  return {
    able: game
      .partyOf(seat)
      .bodies.flatMap((body) => (isAble(world, body) && !isAnothers(game, seat, body.id) ? [body.id] : [])),
    leaderDisabled: game.drivenBy(seat).statuses.some(({ id }) => statusDefinition(world, id).blocksSwitch),
    cursorBusy: game.cursorOf(seat).snapshot.value === 'aiming',
  };
}

export function whyNotSwitch(game: GameState, seat: Seat, event: SwitchEvent): Reason | undefined {
  if (!hasAbility(game.world, game.drivenBy(seat), 'switch')) return 'no-ability';
  if ('member' in event && event.member === game.partyOf(seat).captain) return 'wanderer-led';
  if ('member' in event && isAnothers(game, seat, event.member)) return 'taken';
  return game.partyOf(seat).whyNot(event, columnOf(game, seat));
}

export function refuseSwitch({ world }: GameState, seat: Seat, reason: Reason): Answer {
  world.emit({ type: 'party.switchRefused', ...markOf(seat), reason });
  return refuse(reason);
}

/** A visitor's switch. It is a handing over like the host's, but the column stays as it is. */
function moveSeat(game: GameState, seat: Seat, member: string, isUndoing = false): Answer {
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

function trySwitch(game: GameState, seat: Seat, event: SwitchEvent): Answer {
  const reason = whyNotSwitch(game, seat, event);
  if (reason !== undefined) {
    const refusal = refuseSwitch(game, seat, reason);
    const isBenched =
      reason === 'unavailable' && 'member' in event && game.partyOf(seat).reserve.includes(event.member);
    return isBenched ? refuse(reason, 'They are in reserve.') : refusal;
  }
  game.cursorOf(seat).send({ type: 'close' });
  if (seat.visitor === undefined) return changeParty(game, game.partyOf(seat), event);
  const own = seat.visitor.member;
  const next = 'by' in event ? nextAmong(columnOf(game, seat), own, event.by, event.facts.able) : event.member;
  return moveSeat(game, seat, next ?? own);
}

/** `undoable` is for a terminal that cannot yet tell this tap from the start of a hold. */
export function switchBy(game: GameState, seat: Seat, by: 1 | -1, undoable = false): Answer {
  const party = game.partyOf(seat);
  const before = {
    tick: game.world.state.tick,
    column: columnOf(game, seat),
    weapons: party.bodies
      .filter(({ id }) => !isAnothers(game, seat, id))
      .map(({ id, target, drawn }) => ({ id, target, drawn })),
  };
  seat.lastSwitch = null;
  const answer = trySwitch(game, seat, { type: 'switch.by', by, facts: switchFacts(game, seat) });
  if (answer.ok && undoable) seat.lastSwitch = before;
  return answer;
}

export function switchTo(game: GameState, seat: Seat, member: string): Answer {
  return trySwitch(game, seat, { type: 'switch.to', member, facts: switchFacts(game, seat) });
}

export function setLeader(game: GameState, seat: Seat, member: string): Answer {
  return trySwitch(game, seat, { type: 'leader.set', member, facts: switchFacts(game, seat) });
}

/** Whether a tap that may yet be taken back has just left this body. Until that is settled it stays where it was put. */
export function mayBeTakenBack({ world }: GameState, member: string): boolean {
  return world.state.seats.some(
    ({ lastSwitch }) => lastSwitch?.column[0] === member && world.state.tick - lastSwitch.tick < UNDO_TICKS,
  );
}

/** Puts the column, targets and weapons back as they were before a tap. */
export function undoSwitch(game: GameState, seat: Seat): Answer {
  const { world } = game;
  const { lastSwitch } = seat;
  const party = game.partyOf(seat);
  const left = lastSwitch?.column[0] ?? '';
  const isFree = party.active.includes(left) && !isAnothers(game, seat, left);
  if (lastSwitch === null || world.state.tick - lastSwitch.tick > UNDO_TICKS || !isFree)
    return refuse('unavailable', 'There is no switch to take back.');
  const answer =
    seat.visitor === undefined
      ? changeParty(game, party, { type: 'switch.undo', column: lastSwitch.column })
      : moveSeat(game, seat, left, true);
  if (!answer.ok) return answer;
  for (const { id, ...weapon } of lastSwitch.weapons) {
    if (!isAnothers(game, seat, id)) Object.assign(world.crowd.get(id) ?? {}, weapon);
  }
  world.emit({ type: 'party.switchUndone', ...markOf(seat) });
  return ACCEPTED;
}
