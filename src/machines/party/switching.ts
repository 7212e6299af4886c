import { ACCEPTED, type Answer, type Reason, refuse } from '../../world/answer.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { definition } from '../../world/content/content.ts';
import { hasAbility } from '../../world/party/abilities.ts';
import type { Seat } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Game } from '../game.ts';
import { changeParty } from './changes.ts';
import type { SwitchEvent, SwitchFacts } from './party-machine.ts';

/** Longer than any terminal waits before it repeats a held key. */
const UNDO_TICKS = 0.9 * TICKS_PER_SECOND;

export function switchFacts(game: Game, seat: Seat): SwitchFacts {
  const { world } = game;
  return {
    able: game.partyOf(seat).bodies.flatMap((body) => (isAble(world, body) ? [body.id] : [])),
    leaderDisabled: game.drivenBy(seat).statuses.some(({ id }) => definition(world.content, 'status', id).blocksSwitch),
    cursorBusy: game.cursorOf(seat).snapshot.value === 'aiming',
  };
}

export function whyNotSwitch(game: Game, seat: Seat, event: SwitchEvent): Reason | undefined {
  return hasAbility(game.world, game.drivenBy(seat), 'switch') ? game.partyOf(seat).whyNot(event) : 'no-ability';
}

export function refuseSwitch({ world }: Game, reason: Reason): Answer {
  world.emit({ type: 'party.switchRefused', reason });
  return refuse(reason);
}

function trySwitch(game: Game, seat: Seat, event: SwitchEvent): Answer {
  const reason = whyNotSwitch(game, seat, event);
  if (reason !== undefined) return refuseSwitch(game, reason);
  game.cursorOf(seat).send({ type: 'close' });
  return changeParty(game, game.partyOf(seat), event);
}

/** `undoable` is for a terminal that cannot yet tell this tap from the start of a hold. */
export function switchBy(game: Game, seat: Seat, by: 1 | -1, undoable = false): Answer {
  const party = game.partyOf(seat);
  const before = {
    tick: game.world.state.tick,
    column: [...party.active],
    weapons: party.bodies.map(({ id, target, drawn }) => ({ id, target, drawn })),
  };
  seat.lastSwitch = null;
  const answer = trySwitch(game, seat, { type: 'switch.by', by, facts: switchFacts(game, seat) });
  if (answer.ok && undoable) seat.lastSwitch = before;
  return answer;
}

export function switchTo(game: Game, seat: Seat, member: string): Answer {
  return trySwitch(game, seat, { type: 'switch.to', member, facts: switchFacts(game, seat) });
}

export function setLeader(game: Game, seat: Seat, member: string): Answer {
  return trySwitch(game, seat, { type: 'leader.set', member, facts: switchFacts(game, seat) });
}

/** Whether a tap that may yet be taken back has just left this body. Until that is settled it stays where it was put. */
export function mayBeTakenBack({ world }: Game, member: string): boolean {
  return world.state.seats.some(
    ({ lastSwitch }) => lastSwitch?.column[0] === member && world.state.tick - lastSwitch.tick < UNDO_TICKS,
  );
}

/** Puts the column, targets and weapons back as they were before a tap. */
export function undoSwitch(game: Game, seat: Seat): Answer {
  const { world } = game;
  const { lastSwitch } = seat;
  if (lastSwitch === null || world.state.tick - lastSwitch.tick > UNDO_TICKS)
    return refuse('unavailable', 'There is no switch to take back.');
  const answer = changeParty(game, game.partyOf(seat), { type: 'switch.undo', column: lastSwitch.column });
  if (!answer.ok) return answer;
  for (const { id, ...weapon } of lastSwitch.weapons) Object.assign(world.crowd.get(id) ?? {}, weapon);
  world.emit({ type: 'party.switchUndone' });
  return ACCEPTED;
}
