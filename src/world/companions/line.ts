import { isStandingRoom } from '../bodies/cells.ts';
import { hasStopped } from '../bodies/right-of-way.ts';
import { stepsTo } from '../bodies/walking.ts';
import { type Cell, OFFSETS, roundedCell, sameCell, stepsBetween } from '../grid/geometry.ts';
import { type Follower, placeInLine } from './follower.ts';
import { anchorOf, trailingDistance } from './steering.ts';

/** Measures the line of followers: where each one's place is, and how far behind it they are. */

export function anchorCell({ world, owner, config }: Follower): Cell {
  const offset = Math.abs(config.followOffset.aside) + Math.abs(config.followOffset.behind);
  if (offset === 0) return owner;
  const cell = roundedCell(anchorOf(config, owner, OFFSETS[owner.facing]));
  if (sameCell(cell, owner)) return owner;
  return !world.terrain.isHazard(cell) && world.distances.to(owner, true).stepsFrom(cell) <= offset + 1 ? cell : owner;
}

export function isSomeonesPost({ world, body }: Follower, cell: Cell): boolean {
  return world.crowd.party.some((other) => other !== body && other.post !== null && sameCell(other.post, cell));
}

/**
 * The steps from a cell to its place's anchor. Once the owner stands still, doorways and the like on the way are
 * not counted: nobody may rest on them, so the line is that much longer.
 */
function lineLengthFrom(follower: Follower, start: Cell): number {
  const { world, owner, config } = follower;
  const field = world.distances.to(anchorCell(follower), true);
  const steps = field.stepsFrom(start);
  const place = trailingDistance(config, placeInLine(follower));
  if (steps <= place || steps > place * 2 + config.followStartDistance + 2 || !hasStopped(follower.world, owner))
    return steps;
  let length = steps;
  let cell = start;
  for (let left = steps; left > 1; left--) {
    cell = field.stepsDown(cell)[0] ?? cell;
    if (!isStandingRoom(world, cell)) length--;
  }
  return length;
}

/** How far behind its place in line it would be at a cell. Infinite where there is no path. */
export function gapAt(follower: Follower, cell: Cell): number {
  return lineLengthFrom(follower, cell) - trailingDistance(follower.config, placeInLine(follower));
}

/** Whether one who belongs ahead of it is coming up behind. Each step it took now would be swapped back. */
function isBeingOvertaken(follower: Follower): boolean {
  const { world, body, line } = follower;
  const anchor = anchorCell(follower);
  return line
    .slice(0, placeInLine(follower))
    .some((other) => stepsBetween(other, body) <= 2 && stepsTo(world, other, anchor) > stepsTo(world, body, anchor));
}

/** The steps that a follower has to go to its anchor, as steering should hear of them. */
export function lengthToWalk(follower: Follower, place: number): number {
  const { world, body, config } = follower;
  const length = lineLengthFrom(follower, body);
  // A hazard is never near enough: one who has had to step on it walks on.
  if (world.terrain.isHazard(body)) return Math.max(length, place + config.followSlack + 1);
  return length > place && length <= place + config.followSlack && isBeingOvertaken(follower) ? place : length;
}

/** Where a follower may stay. */

export function mayRestAt(follower: Follower, cell: Cell): boolean {
  return isStandingRoom(follower.world, cell) && !isSomeonesPost(follower, cell);
}

/** Whether it could stay on a cell without having to set off again. Nobody keeps in line with an owner who is down. */
export function isInLineAt(follower: Follower, cell: Cell): boolean {
  return follower.owner.hp <= 0 || gapAt(follower, cell) < follower.config.followStartDistance;
}

export function isClaimed({ body, line }: Follower, cell: Cell): boolean {
  return line.some((other) => {
    const end = other.path.at(-1);
    return other !== body && end !== undefined && sameCell(end, cell);
  });
}
