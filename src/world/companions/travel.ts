import { isFreeAndSafe, isStandingRoom, nearestFreeCell } from '../bodies/cells.ts';
import { canStepNow, face, relocate, takeStep } from '../bodies/movement.ts';
import { type Manners, nextCellToward, stepsTo } from '../bodies/walking.ts';
import { least } from '../choose.ts';
import { type Cell, neighbours, OFFSETS, sameCell, shifted, stepsBetween } from '../grid/geometry.ts';
import { stanceBehind } from '../party/arrival.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import { type Companion, placeInLine, rankOf, yields } from './companion.ts';
import { anchorOf, type Steering, type SteeringInput, speedOf, trailingDistance } from './steering.ts';

/** The world's half of travel: it measures, finds the way, and walks where steering says. */

const STILL = { x: 0, y: 0 };

/** A body that has let this many ticks pass since it could have stepped has stopped. */
const STOPPED_AFTER = 4;
/** The ticks that a step takes one who is slowed and sneaking. */
const LONGEST_STRIDE = 8;
const LONGEST_WAIT_FOR_ROOM = 15;

/** The ticks since its last step in which a follower counts as held up on its way, and not as setting off from a rest. */
const PATIENCE = { from: 14, until: 40 };

export function hasStopped({ world }: Companion, body: Body): boolean {
  const wasOnlySwapped = body.stepAt <= world.now + 1 && world.now - body.movedAt > LONGEST_STRIDE + STOPPED_AFTER;
  return world.now > body.stepAt + STOPPED_AFTER || wasOnlySwapped;
}

function anchorCell({ world, owner, config }: Companion): Cell {
  const { x, y } = anchorOf(config, owner, OFFSETS[owner.facing]);
  const cell = { x: Math.round(x), y: Math.round(y) };
  if (sameCell(cell, owner)) return owner;
  const offset = Math.abs(config.followOffset.aside) + Math.abs(config.followOffset.behind);
  return !world.terrain.isHazard(cell) && world.distances.to(owner, true).stepsFrom(cell) <= offset + 1 ? cell : owner;
}

/**
 * The steps from a cell to its place's anchor. Once the owner stands still, doorways and the like on the way are
 * not counted: nobody may rest on them, so the line is that much longer.
 */
function lineLengthFrom(companion: Companion, start: Cell): number {
  const { world, owner, config } = companion;
  const field = world.distances.to(anchorCell(companion), true);
  const steps = field.stepsFrom(start);
  const place = trailingDistance(config, placeInLine(companion));
  if (steps <= place || steps > place * 2 + config.followStartDistance + 2 || !hasStopped(companion, owner))
    return steps;
  let length = steps;
  let cell = start;
  for (let left = steps; left > 1; left--) {
    const from = cell;
    cell =
      least(neighbours(from), (next) =>
        world.terrain.canStep(from, next) ? field.costFrom(next) : Number.POSITIVE_INFINITY,
      ) ?? from;
    if (!isStandingRoom(world, cell) || isSomeonesPost(companion, cell)) length--;
  }
  return length;
}

/** One on hold can be swapped with at no cost to the line, since it goes straight back. */
export function isOnHold(world: World, body: Body): boolean {
  return body.team === 'party' && body.post !== null && yields(world, body);
}

export function isSomeonesPost({ world, body }: Companion, cell: Cell): boolean {
  return world.crowd.party.some((other) => other !== body && other.post !== null && sameCell(other.post, cell));
}

/** How far behind its place in line it would be at a cell. Infinite where there is no path. */
export function gapAt(companion: Companion, cell: Cell): number {
  return lineLengthFrom(companion, cell) - trailingDistance(companion.config, placeInLine(companion));
}

/** Where the player's party meets a band, the party goes first. Otherwise each would swap the other back for ever. */
function hasRightOfWay(body: Body, other: Body): boolean | undefined {
  if (body.team === 'party' && other.team === 'wanderer') return true;
  return body.team === 'wanderer' && other.team === 'party' && other.intent?.doing === 'following' ? false : undefined;
}

/**
 * Those earlier in line pass those later, never the reverse, so that no two swap back and forth. Nor do they drag back
 * one who is itself hurrying to catch up. In a fight the melee go first.
 */
function followerManners(companion: Companion): Manners {
  const { world, body, line, config } = companion;
  const place = placeInLine(companion);
  const anchor = anchorCell(companion);
  const isBehind = (other: Body): boolean =>
    line.includes(other) && stepsTo(world, other, anchor) > trailingDistance(config, line.indexOf(other));
  // A file of later followers can each take the one cell that it needs as the last leaves it. It cuts in before long.
  const waited = world.now - body.movedAt;
  const isKeptWaiting = !body.drawn && waited >= PATIENCE.from && waited < PATIENCE.until;
  const isHurrying = (other: Body): boolean => world.now - other.movedAt <= LONGEST_STRIDE && isBehind(other);
  return {
    passes: (other) => {
      const theirs = line.indexOf(other);
      if (!yields(world, other) || other === companion.owner) return false;
      if (theirs < 0) return hasRightOfWay(body, other) ?? hasStopped(companion, other);
      const seniority = body.drawn ? rankOf(world, body) - rankOf(world, other) : 0;
      return (seniority || theirs - place) > 0 && (isKeptWaiting || !isHurrying(other));
    },
    waitsFor: (other) => other.team !== 'foe' && (!hasStopped(companion, other) || isBehind(other)),
    givesUpOn: (other) => other.team === 'foe' && !body.drawn && hasStopped(companion, other),
  };
}

/** One on an errand passes anyone, but does not turn another out of the very cell that it is bound for. */
function errandManners(companion: Companion, goal: Cell): Manners {
  const { world } = companion;
  return {
    passes: (other) =>
      yields(world, other) &&
      !sameCell(other, goal) &&
      (hasRightOfWay(companion.body, other) ?? hasStopped(companion, other)),
    waitsFor: (other) => yields(world, other) && !hasStopped(companion, other),
    givesUpOn: (other) => other.team === 'foe' && hasStopped(companion, other),
  };
}

/** Whether one who belongs ahead of it is coming up behind. Each step it took now would be swapped back. */
function isBeingOvertaken(companion: Companion): boolean {
  const { world, body, line } = companion;
  const anchor = anchorCell(companion);
  return line
    .slice(0, placeInLine(companion))
    .some((other) => stepsBetween(other, body) <= 2 && stepsTo(world, other, anchor) > stepsTo(world, body, anchor));
}

/** The steps that a follower has to go to its anchor, as steering should hear of them. */
function lengthToWalk(companion: Companion, place: number): number {
  const { world, body, config } = companion;
  const length = lineLengthFrom(companion, body);
  // A hazard is never near enough: one who has had to step on it walks on.
  if (world.terrain.isHazard(body)) return Math.max(length, place + config.followSlack + 1);
  return length > place && length <= place + config.followSlack && isBeingOvertaken(companion) ? place : length;
}

/** What steering needs to know of a follower, or with a `goal` of one on an errand. It finds the waypoint too. */
export function survey(companion: Companion, goal: Cell | null, isWalking: boolean): SteeringInput {
  const { world, body, owner, config } = companion;
  const place = trailingDistance(config, placeInLine(companion));
  const pathLength = goal === null ? lengthToWalk(companion, place) : stepsTo(world, body, goal);
  const pathAvailable = Number.isFinite(pathLength);
  const isShort = pathLength > (goal === null ? place : 0);
  const manners = goal === null ? followerManners(companion) : errandManners(companion, goal);
  const waypoint =
    pathAvailable && isShort ? nextCellToward(world, body, goal ?? anchorCell(companion), manners) : undefined;
  return {
    dt: 1 / TICKS_PER_SECOND,
    ownerPosition: owner,
    ownerFacing: OFFSETS[owner.facing],
    position: body,
    velocity: isWalking ? shifted(STILL, OFFSETS[body.facing], config.walkSpeed) : STILL,
    ownerAlive: owner.hp > 0,
    companionAlive: body.hp > 0,
    pathAvailable,
    pathLength,
    placeInLine: placeInLine(companion),
    blocked: isShort && waypoint === undefined,
    waypoint,
  };
}

/** Whether a step leads out beyond the leash, as a detour round a fight can, and not along the way to the owner. */
export function isPastLeash({ world, body, owner, config }: Companion, next: Cell): boolean {
  if (stepsBetween(next, owner) <= Math.max(config.leashDistance, stepsBetween(body, owner))) return false;
  const field = world.distances.to(owner, true);
  return field.costFrom(next) >= field.costFrom(body);
}

/** Walks or turns as steering answered. */
export function obey({ world, body }: Companion, steering: Steering, waypoint: Cell | undefined): void {
  if (!steering.applySteering) return;
  const speed = speedOf(steering.desiredVelocity);
  if (speed > 0 && waypoint !== undefined) takeStep(world, body, waypoint, speed);
  else if (steering.lookDirection !== null) face(body, shifted(body, steering.lookDirection));
}

/** Walks on along a planned path. It waits a moment for one who is making room, and otherwise gives up if shut. */
export function walkPlanned({ world, body, config }: Companion): void {
  const [next] = body.path;
  if (next === undefined || !canStepNow(world, body)) return;
  const other = world.crowd.at(next);
  if (other !== undefined && other.path.length > 0 && world.now - body.plannedAt < LONGEST_WAIT_FOR_ROOM) return;
  if ((other !== undefined && !isOnHold(world, other)) || stepsBetween(body, next) !== 1) {
    body.path = [];
    return;
  }
  body.path.shift();
  takeStep(world, body, next, config.walkSpeed);
}

/** Puts a lost follower on a free, safe cell near its owner. */
export function recover({ world, body, owner, line }: Companion): void {
  const { cell } = stanceBehind(
    world,
    owner,
    line.filter((other) => other !== body),
  );
  relocate(world, body, isFreeAndSafe(world, cell) ? cell : (nearestFreeCell(world, owner) ?? body));
  body.path = [];
}
