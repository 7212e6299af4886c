import type { RoutePhase } from '../../machines/route.ts';
import { refuse } from '../../world/answer.ts';
import { isEngaged } from '../../world/battle/aggro.ts';
import { foeOf, healthOf } from '../../world/bodies/stats.ts';
import type { RouteDefinition } from '../../world/content/routes.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf, sameCell } from '../../world/grid/geometry.ts';
import { valuesUnder } from '../../world/plain-data.ts';
import type { Attempt, RouteIdentity } from '../../world/routes/attempt.ts';
import { inputOf, isWorking, progressOf } from '../../world/routes/attempt.ts';
import { metersAt } from '../../world/routes/meters.ts';
import type { Input } from '../../world/routes/rules.ts';
import { goalOf, rulesOf } from '../../world/routes/rules.ts';
import type { Body } from '../../world/state.ts';
import type { GameState } from '../state.ts';
import { holds } from '../story/conditions.ts';
import type { Route } from './routes.ts';
import { helpersFor, openPoints, stationedAt } from './stations.ts';

/** All that the screen and the console read of a route. */
export interface RouteSnapshot {
  identity: RouteIdentity;
  label: string;
  phase: RoutePhase;
  enter: Input['mode'];
  pattern: Input['mode'];
  resolution: 'all' | 'shared';
  progress: number;
  threshold: number;
  /** Those who have entered, the initiator first. */
  participants: string[];
  /** How many of them are committed. */
  ready: number;
  required: number;
  quorum: boolean;
  /** The companions who are on their way. */
  coming: string[];
  /** Whether a press would bring the hands that are missing. */
  canCall: boolean;
  /** Whether the point asked about admits no more. */
  isFull: boolean;
  /** Why it cannot be begun yet, if it cannot. */
  locked: string | null;
  cancelKey: string | null;
}

export interface ParticipantSnapshot {
  identity: RouteIdentity;
  id: string;
  entered: true;
  committed: boolean;
  contributing: boolean;
  satisfied: boolean;
  quorum: boolean;
  /** Their own meter, and what fills it: their way in until they are committed, and then their part of the work. */
  contribution: number;
  goal: number;
  /** How many have entered. */
  count: number;
  role: 'initiator' | 'helper';
  /** What their key is for just now, and whether it is down. */
  mode: Input['mode'];
  isDown: boolean;
}

/** The attempt that is under way, or else the one that would begin at this point now. */
export function attemptAt(game: GameState, route: Route, from: Cell = route.points[0]): Attempt {
  const { now } = game.world;
  if (route.attempt !== null) return route.isUnderWay ? metersAt(route.attempt, now) : route.attempt;
  const [first] = route.points;
  const variant = first.definition.variants?.find(({ when }) => when === undefined || holds(game, when))?.id ?? null;
  const rules = rulesOf(first.route, first.definition, variant);
  const identity = {
    target: first.target,
    point: cellOf(first),
    activationPoint: cellOf(from),
    variant,
    command: first.route,
    coop: rules.required > 1,
    run: route.chart.context.runs + 1,
  };
  return { identity, rules, participants: [], pool: 0, at: now };
}

/** Whether a route is a weapon against a boss of this map whose fight has not begun. */
function waitsForBoss({ world, party }: GameState, definition: RouteDefinition): boolean {
  const victims = valuesUnder('foe', valuesUnder('afflict', definition));
  const bosses = world.crowd.thinkers.filter(
    (body) => foeOf(world.content, body)?.boss && (definition.rearms === true || victims.includes(body.kind)),
  );
  return (
    bosses.length > 0 && bosses.every((boss) => healthOf(world, boss) === 1 && !isEngaged(world, boss, party.leader))
  );
}

export function whyLocked(game: GameState, { phase, points: [{ definition }] }: Route): string | null {
  if (phase !== 'idle') return null;
  if (definition.when !== undefined && !holds(game, definition.when))
    return definition.locked ?? refuse('locked').message;
  return waitsForBoss(game, definition) ? (definition.locked ?? 'Not before the fight') : null;
}

export function routeSnapshot(game: GameState, route: Route, from?: Cell): RouteSnapshot {
  const attempt = attemptAt(game, route, from);
  const { identity, rules } = attempt;
  return {
    identity,
    label: rules.label,
    phase: route.phase,
    enter: rules.enter.mode,
    pattern: rules.pattern.mode,
    resolution: rules.pool === null ? 'all' : 'shared',
    progress: progressOf(attempt),
    threshold: rules.threshold,
    participants: route.participants.map(({ id }) => id),
    ready: route.participants.filter(({ committed }) => committed).length,
    required: rules.required,
    quorum: route.phase === 'active',
    coming: stationedAt(game, route).flatMap(({ id }) => (route.participant(id) === undefined ? id : [])),
    canCall: helpersFor(game, route).length > 0,
    isFull: from !== undefined && !openPoints(route).some((point) => sameCell(point, from)),
    locked: whyLocked(game, route),
    cancelKey: rules.cancelKey,
  };
}

export function participantSnapshot(game: GameState, route: Route, body: string): ParticipantSnapshot | undefined {
  const attempt = attemptAt(game, route);
  const participant = attempt.participants.find(({ id }) => id === body);
  if (participant === undefined || !route.isUnderWay) return undefined;
  const { committed, satisfied, progress, isDown } = participant;
  return {
    identity: attempt.identity,
    id: body,
    entered: true,
    committed,
    contributing: committed && isWorking(attempt, participant),
    satisfied,
    quorum: route.phase === 'active',
    contribution: progress,
    goal: committed ? attempt.rules.threshold : goalOf(attempt.rules.enter),
    count: attempt.participants.length,
    role: participant === attempt.participants[0] ? 'initiator' : 'helper',
    mode: inputOf(attempt, participant).mode,
    isDown,
  };
}

/** A body's part in the route that it has entered. */
export function partAtRoute(game: GameState, { id }: Body): ParticipantSnapshot | undefined {
  const route = game.routes.of(id);
  return route && participantSnapshot(game, route, id);
}
