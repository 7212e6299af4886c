import type { DistanceField } from '../grid/distances.ts';
import { nearest, trail } from '../grid/flood.ts';
import { type Cell, sameCell, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import { leadsIntoBadGround } from '../ground/footing.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import type { Passing, Walker } from './right-of-way.ts';
import { mayEnter, reserve, rightOfWay } from './right-of-way.ts';

/** On the road, a longer way round someone takes more time than waiting for them to move. */
const LONGEST_DETOUR = { fighting: 10, travelling: 7 };

/** Followers and the escorted duck into a crawlspace after their leader. Foes never fit, and townsfolk keep out. */
export function crawls(world: World, body: Body): boolean {
  if (body.from === 'npc') return world.charts.isBound(body.id);
  return body.team !== 'foe' && (body.sneaking || !world.charts.isDriven(body.id));
}

export function stepsTo(world: World, body: Body, goal: Cell): number {
  return world.distances.to(goal, crawls(world, body)).stepsFrom(body);
}

/** One of the party who is sent somewhere goes by the ground that it knows, if that leads there safely. */
export function errandField(world: World, body: Body, goal: Cell): DistanceField {
  const known = body.team === 'wanderer' ? undefined : world.knownDistances.to(goal, true);
  const isSafe =
    known !== undefined && Number.isFinite(known.costFrom(body)) && known.costFrom(body) === known.stepsFrom(body);
  return isSafe ? known : world.distances.to(goal, true);
}

/** Whether every way from a body to a goal crosses a hazard, besides one that it stands on. */
export function isCutOff(world: World, body: Body, goal: Cell): boolean {
  const field = world.distances.to(goal, crawls(world, body));
  const start = world.terrain.isHazard(body) ? (field.stepsDown(body)[0] ?? body) : body;
  return field.costFrom(start) > field.stepsFrom(start);
}

interface Search {
  field?: DistanceField | undefined;
  /** It will only take a step that is open now, and look for no way round. */
  queues?: boolean;
}

/**
 * The next cell on the way to a goal: a free one that is nearer, else a swap, else the start of a short way round
 * whoever is in the way. There is none if the way is shut. Nobody is turned out of the goal itself.
 */
export function nextCellToward(walker: Walker, goal: Cell, search: Search = {}): Cell | undefined {
  const { world, body } = walker;
  const { terrain, crowd } = world;
  const { field = world.distances.to(goal, crawls(world, body)), queues = false } = search;
  const here = field.costFrom(body);
  if (!Number.isFinite(here)) return undefined;
  const passingAt = (cell: Cell): Passing | undefined => {
    const other = crowd.at(cell);
    return other && (sameCell(cell, goal) && other.hp > 0 ? 'wait' : rightOfWay(walker, other));
  };
  const isOpen = (cell: Cell): boolean =>
    (passingAt(cell) ?? 'swap') === 'swap' && !leadsIntoBadGround(world, body, cell);

  // A detour is kept to its end, or its first step away from the goal would be taken back at once.
  const [planned] = body.path;
  const leadsNearer = field.costFrom(body.path.at(-1) ?? body) < here;
  if (planned !== undefined && leadsNearer && stepsBetween(body, planned) === 1 && isOpen(planned))
    return body.path.shift();
  body.path = [];

  const nearer = field
    .stepsDown(body)
    .filter((cell) => !leadsIntoBadGround(world, body, cell))
    .sort((first, second) => squaredDistance(first, goal) - squaredDistance(second, goal));
  const lowest = field.costFrom(nearer[0] ?? body);
  if (lowest >= here) return undefined;
  const beyond = (cell: Cell): Cell[] =>
    passingAt(cell) === 'step-over' && !sameCell(cell, goal) ? field.stepsDown(cell) : [];
  const direct =
    nearer.find((cell) => crowd.at(cell) === undefined && mayEnter(walker, cell)) ??
    nearer.find((cell) => passingAt(cell) === 'swap') ??
    nearer.flatMap(beyond).find((cell) => isOpen(cell) && !terrain.isHazard(cell));
  if (direct !== undefined) return direct;
  const awaited = nearer.find((cell) => (passingAt(cell) ?? 'wait') === 'wait');
  if (awaited !== undefined && body.mind === null) reserve(walker, awaited);
  if (awaited !== undefined || queues) return undefined;

  const isBarred = nearer.every((cell) => passingAt(cell) === 'barred');
  const bravesHazards = isBarred && isCutOff(world, body, goal);
  const around = nearest(terrain, body, (cell) => field.costFrom(cell) <= lowest, {
    within: isBarred
      ? Number.POSITIVE_INFINITY
      : LONGEST_DETOUR[body.team === 'foe' || body.drawn ? 'fighting' : 'travelling'],
    // A long way round is not worth taking to miss one who will have moved on in a moment.
    enters: (cell) =>
      (isOpen(cell) || (isBarred && passingAt(cell) === 'wait')) &&
      (bravesHazards || !terrain.isHazard(cell)) &&
      Number.isFinite(field.costFrom(cell)),
  });
  body.path = around === undefined ? [] : trail(around);
  return body.path[0] !== undefined && isOpen(body.path[0]) ? body.path.shift() : undefined;
}
