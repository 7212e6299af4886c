import { isFreeAndSafe, nearestFreeCell } from '../bodies/cells.ts';
import { canStepNow, relocate, takeStep } from '../bodies/movement.ts';
import type { Walker } from '../bodies/right-of-way.ts';
import { hasStopped, mayEnter, nextStepOn, reserve } from '../bodies/right-of-way.ts';
import { errandField, nextCellToward, stepsTo } from '../bodies/walking.ts';
import { type Cell, directionTo, OFFSETS, stepsBetween } from '../grid/geometry.ts';
import { stanceBehind } from '../party/arrival.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { type Follower, placeInLine } from './follower.ts';
import { anchorCell, lengthToWalk } from './line.ts';
import { type Steering, type SteeringInput, speedOf, trailingDistance } from './steering.ts';

/** The world's half of travel: it finds the way, and walks where steering says. */

const LONGEST_WAIT_FOR_ROOM = 15;

function walkerInLine(follower: Follower): Walker {
  const { world, body, line, config } = follower;
  const isBehind = (other: Body): boolean =>
    stepsTo(world, other, anchorCell(follower)) > trailingDistance(config, line.indexOf(other));
  return { world, body, line: { bodies: line, isBehind } };
}

/** One who was swapped off its post stays aside while that is taken, or while the next in line is about to swap it again. */
export function waitsToGoBack({ world, body, owner, line }: Follower, post: Cell): boolean {
  const isComing = (other: Body): boolean =>
    stepsBetween(other, body) <= 2 &&
    !hasStopped(world, other) &&
    stepsTo(world, other, owner) > stepsTo(world, body, owner);
  return !world.terrain.isHazard(body) && (world.crowd.at(post) !== undefined || line.some(isComing));
}

/** What steering needs to know of a follower, or with a `goal` of one on an errand. It finds the waypoint too. */
export function survey(follower: Follower, goal: Cell | null, isWalking: boolean): SteeringInput {
  const { world, body, owner, config } = follower;
  const place = trailingDistance(config, placeInLine(follower));
  const pathLength = goal === null ? lengthToWalk(follower, place) : errandField(world, body, goal).stepsFrom(body);
  const pathAvailable = Number.isFinite(pathLength);
  const isShort = pathLength > (goal === null ? place : 0);
  const walker = goal === null ? walkerInLine(follower) : { world, body };
  const field = goal === null ? undefined : errandField(world, body, goal);
  const waypoint =
    pathAvailable && isShort ? nextCellToward(walker, goal ?? anchorCell(follower), { field }) : undefined;
  if (goal !== null && waypoint !== undefined) reserve(walker, waypoint);
  const facing = OFFSETS[body.facing];
  const speed = isWalking ? config.walkSpeed : 0;
  return {
    dt: 1 / TICKS_PER_SECOND,
    ownerPosition: owner,
    ownerFacing: OFFSETS[owner.facing],
    position: body,
    velocity: { x: facing.x * speed, y: facing.y * speed },
    ownerAlive: owner.hp > 0,
    companionAlive: body.hp > 0,
    pathAvailable,
    pathLength,
    placeInLine: placeInLine(follower),
    blocked: isShort && waypoint === undefined,
    waypoint,
  };
}

/** Whether a step leads out beyond the leash, as a detour round a fight can, and not along the way to the owner. */
export function isPastLeash({ world, body, owner, config }: Follower, next: Cell): boolean {
  if (stepsBetween(next, owner) <= Math.max(config.leashDistance, stepsBetween(body, owner))) return false;
  const field = world.distances.to(owner, true);
  return field.costFrom(next) >= field.costFrom(body);
}

/** Walks or turns as steering answered. */
export function obey({ world, body }: Follower, steering: Steering, waypoint: Cell | undefined): void {
  if (!steering.applySteering) return;
  const speed = speedOf(steering.desiredVelocity);
  if (speed > 0 && waypoint !== undefined) takeStep(world, body, waypoint, speed);
  else if (steering.lookDirection !== null) body.facing = directionTo({ x: 0, y: 0 }, steering.lookDirection);
}

/** Walks on along a planned path. It waits a moment for one who is making room, and otherwise gives up if shut. */
export function walkPlanned({ world, body, config }: Follower): void {
  const [first] = body.path;
  if (first === undefined || !canStepNow(world, body)) return;
  const walker = { world, body };
  const next = nextStepOn(walker, body.path);
  const other = next && world.crowd.at(next);
  const isMakingRoom =
    other !== undefined && other.path.length > 0 && world.now - body.plannedAt < LONGEST_WAIT_FOR_ROOM;
  if (next !== undefined && stepsBetween(body, first) === 1 && !isMakingRoom && mayEnter(walker, next)) {
    body.path.splice(0, body.path.indexOf(next) + 1);
    takeStep(world, body, next, config.walkSpeed);
  } else if (!isMakingRoom) body.path = [];
}

/** Puts a lost follower on a free, safe cell near its owner. */
export function recover({ world, body, owner, line }: Follower): void {
  const { cell } = stanceBehind(
    world,
    owner,
    line.filter((other) => other !== body),
  );
  relocate(world, body, isFreeAndSafe(world, cell) ? cell : (nearestFreeCell(world, owner) ?? body));
  body.path = [];
}
