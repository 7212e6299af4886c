import { isStandingRoom } from '../bodies/cells.ts';
import { stepsTo } from '../bodies/walking.ts';
import { type Cell, OFFSETS, roundedCell, sameCell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { type Companion, placeInLine } from './companion.ts';
import { anchorOf, trailingDistance } from './steering.ts';

/** Measures the line of followers: where each one's place is, and how far behind it they are. */

/** A body that has let this many ticks pass since it could have stepped has stopped. */
const STOPPED_AFTER = 4;

/** The ticks that a step takes one who is slowed and sneaking. */
export const LONGEST_STRIDE = 8;

export function hasStopped({ world }: Companion, body: Body): boolean {
  const wasOnlySwapped = body.stepAt <= world.now + 1 && world.now - body.movedAt > LONGEST_STRIDE + STOPPED_AFTER;
  return world.now > body.stepAt + STOPPED_AFTER || wasOnlySwapped;
}

export function anchorCell({ world, owner, config }: Companion): Cell {
  const offset = Math.abs(config.followOffset.aside) + Math.abs(config.followOffset.behind);
  if (offset === 0) return owner;
  const cell = roundedCell(anchorOf(config, owner, OFFSETS[owner.facing]));
  if (sameCell(cell, owner)) return owner;
  return !world.terrain.isHazard(cell) && world.distances.to(owner, true).stepsFrom(cell) <= offset + 1 ? cell : owner;
}

export function isSomeonesPost({ world, body }: Companion, cell: Cell): boolean {
  return world.crowd.party.some((other) => other !== body && other.post !== null && sameCell(other.post, cell));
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
    cell = field.stepsDown(cell)[0] ?? cell;
    if (!isStandingRoom(world, cell) || isSomeonesPost(companion, cell)) length--;
  }
  return length;
}

/** How far behind its place in line it would be at a cell. Infinite where there is no path. */
export function gapAt(companion: Companion, cell: Cell): number {
  return lineLengthFrom(companion, cell) - trailingDistance(companion.config, placeInLine(companion));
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
export function lengthToWalk(companion: Companion, place: number): number {
  const { world, body, config } = companion;
  const length = lineLengthFrom(companion, body);
  // A hazard is never near enough: one who has had to step on it walks on.
  if (world.terrain.isHazard(body)) return Math.max(length, place + config.followSlack + 1);
  return length > place && length <= place + config.followSlack && isBeingOvertaken(companion) ? place : length;
}
