import type { Reason } from '../../world/answer.ts';
import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { interrupt } from '../../world/battle/statuses.ts';
import { sheathe } from '../../world/battle/weapons.ts';
import type { OrderMode } from '../../world/companions/steering.ts';
import { nearest } from '../../world/grid/flood.ts';
import { type Cell, cellOf, sameCell } from '../../world/grid/geometry.ts';
import { crossesHazard } from '../../world/party/journeys.ts';
import { hasSeen } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import { NEVER, TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import { escortsOf } from './escorts.ts';

/** A second call within this long of "fall back" means "wait here". */
const SECOND_CALL_TICKS = 4 * TICKS_PER_SECOND;

/** How far a walk may go beyond what is known to be safe. */
export interface Daring {
  /** It goes through the unseen and stops for no foe, as when a script sets up a scene. */
  heedless?: boolean;
  /** It crosses hazards where there is no way round. A heedless walk does unless told not to. */
  crossesHazards?: boolean;
}

function followersOf(game: GameState, party: Party): Body[] {
  return [...party.bodies, ...escortsOf(game)].filter((body) => !game.world.charts.isDriven(body.id));
}

/** "All follow" also lifts an order from a driven body, which would otherwise stay behind at the next switch. */
function everyoneFor(game: GameState, party: Party, mode: OrderMode): Body[] {
  const stillOrdered = party.bodies.filter(
    ({ id }) => game.world.charts.isDriven(id) && (game.companions.get(id)?.state.mode ?? 'follow') !== 'follow',
  );
  return [...followersOf(game, party), ...(mode === 'follow' ? stillOrdered : [])];
}

function whyNotGo(
  world: World,
  body: Body,
  goal: Cell,
  { heedless = false, crossesHazards = heedless }: Daring,
): Reason | undefined {
  const path = (heedless ? world.distances : world.knownDistances).to(goal, true).pathFrom(body);
  if (path === undefined) return 'no-path';
  return !crossesHazards && crossesHazard(world, body, path) ? 'hazard' : undefined;
}

function orderOne(game: GameState, body: Body, mode: OrderMode, target: Cell | undefined, daring: Daring): Answer {
  const { world, companions } = game;
  const reason = target && whyNotGo(world, body, target, daring);
  if (reason !== undefined) return refuse(reason);
  const answer = companions.order(body.id, mode, target);
  if (!answer.ok) return answer;
  body.path = [];
  body.post = answer.state.mode === 'hold' && !world.charts.isDriven(body.id) ? cellOf(body) : null;
  return ACCEPTED;
}

/** Orders one companion or `all`. Sent to one cell, they each get their own, nearest to it. */
export function order(
  game: GameState,
  party: Party,
  who: string,
  mode: OrderMode,
  target?: Cell,
  daring: Daring = {},
): Answer {
  const { world } = game;
  const { terrain } = world;
  const bodies =
    who === 'all'
      ? everyoneFor(game, party, mode)
      : [...party.bodies, ...escortsOf(game)].filter(({ id, kind }) => who === id || who === kind);
  if (who !== 'all' && bodies.length === 0)
    return party.roster.includes(who) ? refuse('unavailable', 'They are in reserve.') : refuse('unknown-member');
  const isKnownCell = (cell: Cell): boolean => daring.heedless === true || hasSeen(world, cell);
  if (mode === 'move' && target !== undefined && !isKnownCell(target)) return refuse('unseen');
  if (mode === 'move' && (target === undefined || !terrain.isWalkable(target))) return refuse('bad-cell');

  const taken: Cell[] = bodies.length > 1 ? [party.leader] : [];
  const isVacant = (cell: Cell): boolean =>
    !taken.some((other) => sameCell(other, cell)) && (bodies.length === 1 || !terrain.isHazard(cell));
  const answers = bodies.map((body) => {
    const cell =
      mode === 'move' && target !== undefined
        ? cellOf(nearest(terrain, target, isVacant, { enters: isKnownCell }) ?? target)
        : undefined;
    if (cell !== undefined) taken.push(cell);
    return orderOne(game, body, mode, cell, daring);
  });
  return answers.find((answer) => !answer.ok) ?? ACCEPTED;
}

function isFallingBack({ companions }: GameState, members: readonly string[]): boolean {
  return members.some((member) => companions.get(member)?.activity === 'battle.fallingBack');
}

/** One who gets up while the others are falling back goes with them. */
export function standUp(game: GameState, member: string): void {
  const companion = game.companions.get(member);
  companion?.send({ type: 'stood' });
  if (isFallingBack(game, game.world.charts.partyOf(member)?.active ?? [])) companion?.send({ type: 'fall-back' });
}

export function nextCall(game: GameState, seat: Seat): 'fall-back' | 'wait' {
  return isFallingBack(game, game.partyOf(seat).active) || game.world.now - seat.calledBackAt <= SECOND_CALL_TICKS
    ? 'wait'
    : 'fall-back';
}

/** "Fall back, to me"; again, "wait here". They fall back until the leader draws again or the fight ends. */
export function call(game: GameState, seat: Seat): Answer {
  const { world, companions } = game;
  const party = game.partyOf(seat);
  const which = nextCall(game, seat);
  const answer = order(game, party, 'all', which === 'wait' ? 'hold' : 'follow');
  if (!answer.ok) return answer;
  world.emit({ type: 'party.called', call: which });
  seat.calledBackAt = which === 'wait' ? NEVER : world.now;
  if (which === 'wait') return ACCEPTED;
  sheathe(party.leader);
  for (const body of followersOf(game, party)) {
    const companion = companions.get(body.id);
    if (companion === undefined || !party.inBattle) continue;
    companion.send({ type: 'fall-back' });
    interrupt(world, body);
  }
  return ACCEPTED;
}
