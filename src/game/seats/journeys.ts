import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { canStepNow } from '../../world/bodies/movement.ts';
import type { JourneyEnd } from '../../world/events.ts';
import { nearest, trail } from '../../world/grid/flood.ts';
import { type Cell, cellOf, OFFSETS, sameCell, shifted, stepsBetween } from '../../world/grid/geometry.ts';
import {
  crossesHazard,
  isKnownSafe,
  knownStairs,
  runEndsAt,
  seenStairs,
  wayTo,
  wayToExplore,
  worthExploring,
} from '../../world/party/journeys.ts';
import { hasSeen, threatsInSight } from '../../world/party/knowledge.ts';
import type { Body, Itinerary, Journey, Seat } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { GameState } from '../state.ts';
import { stepOnto } from './stepping.ts';

const LONGEST_DETOUR = 30;

function plan(world: World, body: Body, itinerary: Itinerary): Cell[] | 'explored' | 'no-path' | 'hazard' {
  if (itinerary.type === 'explore') return wayToExplore(world, body) ?? 'explored';
  if (itinerary.type === 'run') {
    const next = shifted(body, OFFSETS[itinerary.direction]);
    return world.terrain.isHazard(next) ? 'hazard' : [next];
  }
  const path = wayTo(world, body, itinerary.goal, itinerary.heedless);
  if (path === undefined) return 'no-path';
  return !itinerary.crossesHazards && crossesHazard(world, body, path) ? 'hazard' : path;
}

export function setOut(game: GameState, seat: Seat, itinerary: Itinerary): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  if (body.hp <= 0) return refuse('downed');
  if (itinerary.type === 'explore' && game.partyOf(seat).inBattle) return refuse('danger');
  if (itinerary.type === 'goto') {
    if (!itinerary.heedless && !hasSeen(world, itinerary.goal)) return refuse('unseen');
    if (!world.terrain.isWalkable(itinerary.goal)) return refuse('bad-cell');
  }
  const path = plan(world, body, itinerary);
  if (typeof path === 'string') return refuse(path);
  // Where there is an alarm, getting past foes unseen is the player's own work.
  if (itinerary.type === 'explore' && world.isAtRisk && !path.some((cell) => world.terrain.isCrawlspace(cell)))
    body.sneaking &&= world.terrain.isCrawlspace(body);
  body.path = path;
  seat.waitingStep = null;
  seat.journey = path.length === 0 ? null : { ...itinerary, foesInSight: threatsInSight(world, body).length };
  return ACCEPTED;
}

export function travelToStairs(game: GameState, seat: Seat, way: 'up' | 'down', crossesHazards = false): Answer {
  const { world } = game;
  const tile = way === 'up' ? '<' : '>';
  const goal = knownStairs(world, game.drivenBy(seat), tile);
  if (goal !== undefined)
    return setOut(game, seat, { type: 'goto', goal: cellOf(goal), heedless: false, crossesHazards });
  const isSeen = seenStairs(world, tile).length > 0;
  return isSeen
    ? refuse('no-path', 'You know of no open way to those stairs. A gate may be shut.')
    : refuse('no-stairs');
}

export function endJourney(game: GameState, seat: Seat, why: JourneyEnd): void {
  if (seat.journey === null) return;
  seat.journey = null;
  game.drivenBy(seat).path = [];
  game.world.emit({ type: 'journey.ended', seat: seat.id, why });
}

export function isHeedless({ journey }: Seat): boolean {
  return journey?.type === 'goto' && journey.heedless;
}

/** Bends the path round a foe that stands on it. */
function skirt(world: World, body: Body): void {
  const { terrain } = world;
  const isOpen = (cell: Cell): boolean => isKnownSafe(world, body, cell);
  const onward = (cell: Cell): number => body.path.findIndex((other) => sameCell(other, cell));
  const rejoined = nearest(terrain, body, (cell) => onward(cell) > 0, { within: LONGEST_DETOUR, enters: isOpen });
  body.path = rejoined === undefined ? [] : [...trail(rejoined), ...body.path.slice(onward(rejoined) + 1)];
}

function nextStep(world: World, body: Body, journey: Journey): Cell | JourneyEnd {
  const [first] = body.path;
  const end = body.path.at(-1);
  const isStale =
    first === undefined ||
    stepsBetween(body, first) !== 1 ||
    (journey.type === 'explore' && end !== undefined && !worthExploring(world, body)(end));
  if (isStale) {
    if (journey.type === 'run' && runEndsAt(world, body, journey.direction)) return 'arrived';
    const path = plan(world, body, journey);
    if (typeof path === 'string') return path === 'explored' ? path : 'blocked';
    body.path = path;
  }
  if (body.path[0] !== undefined && world.crowd.at(body.path[0])?.team === 'foe') skirt(world, body);
  return body.path.shift() ?? 'blocked';
}

/** Takes a step if one is due, and gives the reason if the journey is over. */
function walkOn(game: GameState, seat: Seat, journey: Journey): JourneyEnd | undefined {
  const { world } = game;
  const body = game.drivenBy(seat);
  if (body.hp <= 0) return 'danger';
  if (!canStepNow(world, body)) return undefined;
  if (!isHeedless(seat) && threatsInSight(world, body).length > journey.foesInSight) return 'danger';
  const next = nextStep(world, body, journey);
  if (typeof next === 'string') return next;
  if (!stepOnto(game, seat, next).ok) return 'blocked';
  return journey.type === 'goto' && sameCell(body, journey.goal) ? 'arrived' : undefined;
}

export function advanceJourney(game: GameState, seat: Seat): void {
  const ending = seat.journey === null ? undefined : walkOn(game, seat, seat.journey);
  if (ending !== undefined) endJourney(game, seat, ending);
}
