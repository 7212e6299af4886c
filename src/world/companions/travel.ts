import { isFreeAndSafe, isStandingRoom, nearestFreeCell } from '../bodies/cells.ts';
import { canStepNow, relocate, takeStep } from '../bodies/movement.ts';
import { errandField, nextCellToward } from '../bodies/walking.ts';
import { type Cell, directionTo, OFFSETS, sameCell, stepsBetween } from '../grid/geometry.ts';
import { stanceBehind } from '../party/arrival.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { type Follower, placeInLine } from './follower.ts';
import { anchorCell, hasStopped, lengthToWalk } from './line.ts';
import { errandManners, followerManners, isOnHold } from './manners.ts';
import { type Steering, type SteeringInput, speedOf, trailingDistance } from './steering.ts';

/** The world's half of travel: it finds the way, and walks where steering says. */

const LONGEST_WAIT_FOR_ROOM = 15;
const LONGEST_WAIT_IN_A_DOORWAY = 20;

/** What steering needs to know of a follower, or with a `goal` of one on an errand. It finds the waypoint too. */
export function survey(follower: Follower, goal: Cell | null, isWalking: boolean): SteeringInput {
  const { world, body, owner, config } = follower;
  const place = trailingDistance(config, placeInLine(follower));
  const pathLength = goal === null ? lengthToWalk(follower, place) : errandField(world, body, goal).stepsFrom(body);
  const pathAvailable = Number.isFinite(pathLength);
  const isShort = pathLength > (goal === null ? place : 0);
  const manners = goal === null ? followerManners(follower) : errandManners(follower, goal);
  const waypoint =
    pathAvailable && isShort
      ? nextCellToward(
          world,
          body,
          goal ?? anchorCell(follower),
          manners,
          goal === null ? undefined : errandField(world, body, goal),
        )
      : undefined;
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
export function walkPlanned(follower: Follower): void {
  const { world, body, owner, config, line } = follower;
  const [first, second] = body.path;
  if (first === undefined || !canStepNow(world, body)) return;
  // Squeezing past an owner who stands in the way is two steps in one, and takes as long.
  const squeezes = second !== undefined && sameCell(first, owner) && hasStopped(follower, owner);
  const [next, steps] = squeezes ? [second, 2] : [first, 1];
  const other = world.crowd.at(next);
  // One caught in a doorway by the line going past would never get a turn, so before long it takes one.
  const isCaught = !isStandingRoom(world, body) && world.now - body.movedAt > LONGEST_WAIT_IN_A_DOORWAY;
  const isPassing = other !== undefined && line.includes(other) && other.intent?.doing === 'following';
  const cutsIn = isCaught && (isPassing || (body.team === 'party' && other?.team === 'wanderer'));
  const isMakingRoom = other !== undefined && other.path.length > 0 && !cutsIn;
  if (isMakingRoom && world.now - body.plannedAt < LONGEST_WAIT_FOR_ROOM) return;
  if ((other !== undefined && !isOnHold(world, other) && !cutsIn) || stepsBetween(body, first) !== 1) {
    body.path = [];
    return;
  }
  body.path.splice(0, steps);
  takeStep(world, body, next, config.walkSpeed / steps);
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
