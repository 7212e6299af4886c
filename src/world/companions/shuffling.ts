import { isFreeAndSafe } from '../bodies/cells.ts';
import { hasStopped, rightOfWay } from '../bodies/right-of-way.ts';
import { isAble } from '../bodies/stats.ts';
import { isCutOff } from '../bodies/walking.ts';
import { flood, nearest, trail } from '../grid/flood.ts';
import { type Cell, neighbours, sameCell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { Follower } from './follower.ts';
import { isClaimed, isInLineAt, mayRestAt } from './line.ts';

/** Having the others move up, to get one out of a doorway or a telegraph when no free place is open to it. */

const FARTHEST_SHUFFLE = 12;
const VACANCIES_TRIED = 12;

/** Who is to walk, and by which cells. */
type Shift = [Body, Cell[]];

/** Whether it is someone outside the line, who is swapped with and does not move up. */
function isPassed({ world, body, line }: Follower, other: Body): boolean {
  return !line.includes(other) && rightOfWay({ world, body }, other) === 'swap';
}

/** Each follower on a way walks up to the next one's cell, and the last to the way's end. */
function shiftsAlong(follower: Follower, way: Cell[]): Shift[] {
  const { world, body, owner } = follower;
  const shifts = new Map<Body, Cell[]>([[body, []]]);
  let mover = body;
  for (const cell of way) {
    shifts.get(mover)?.push(cell);
    const other = world.crowd.at(cell);
    if (other !== undefined && other !== owner && !isPassed(follower, other)) mover = other;
    if (!shifts.has(mover)) shifts.set(mover, []);
  }
  return [...shifts];
}

function setOff({ world }: Follower, shifts: Shift[]): void {
  for (const [mover, path] of shifts) Object.assign(mover, { path, plannedAt: world.now });
}

/** Those between it and a free place move up, provided that all stay in line. */
function shuffleUp(follower: Follower, squeezesPastOwner: boolean): Shift[] | undefined {
  const { world, body, owner, line } = follower;
  const { terrain } = world;
  const fromOwner = world.distances.to(owner, true);
  const mustBraveHazard = isCutOff(world, body, owner);
  const passable = (cell: Cell): boolean => {
    const other = world.crowd.at(cell);
    if (terrain.isHazard(cell))
      return mustBraveHazard && other === undefined && fromOwner.costFrom(cell) < fromOwner.costFrom(body);
    if (other === owner) return squeezesPastOwner;
    return other === undefined || isPassed(follower, other) || (line.includes(other) && other.path.length === 0);
  };
  const vacancies = flood(terrain, body, { within: FARTHEST_SHUFFLE, enters: passable }).filter(
    (cell) => isFreeAndSafe(world, cell) && mayRestAt(follower, cell) && !isClaimed(follower, cell),
  );
  const suits = ([mover, path]: Shift): boolean =>
    (mover === body || !path.some((cell) => terrain.isHazard(cell))) &&
    isInLineAt({ ...follower, body: mover }, path.at(-1) ?? mover);
  return vacancies
    .slice(0, VACANCIES_TRIED)
    .map((cell) => shiftsAlong(follower, trail(cell)))
    .find((shifts) => shifts.every(suits));
}

/** Where a band has sat down all round it, it changes places with one of them. */
function swapWithWanderer(follower: Follower): Shift[] | undefined {
  const { world, body } = follower;
  const seat = neighbours(body).find((cell) => {
    const other = world.crowd.at(cell);
    return (
      other?.team === 'wanderer' &&
      isPassed(follower, other) &&
      world.terrain.canStep(body, cell) &&
      mayRestAt(follower, cell)
    );
  });
  return seat && [[body, [seat]]];
}

/** The owner is never moved, so squeezing past it is the last resort of one with nowhere to go on its own side. */
export function clearTheWay(follower: Follower): void {
  const shifts =
    shuffleUp(follower, false) ??
    swapWithWanderer(follower) ??
    (hasStopped(follower.world, follower.owner) ? shuffleUp(follower, true) : undefined);
  setOff(follower, shifts ?? []);
}

/** Those who stand between it and the nearest free cell clear of a telegraph each take a step back. */
export function backUp(follower: Follower, painted: readonly Cell[]): void {
  const { world, body, owner, config, line } = follower;
  const givesWay = (cell: Cell): boolean => {
    const other = world.crowd.at(cell);
    const isStanding = other === undefined || (line.includes(other) && other.path.length === 0 && isAble(world, other));
    return isStanding && !world.terrain.isHazard(cell) && stepsBetween(cell, owner) <= config.leashDistance;
  };
  const isRefuge = (cell: Cell): boolean => isFreeAndSafe(world, cell) && !painted.some((each) => sameCell(each, cell));
  const refuge = nearest(world.terrain, body, isRefuge, { within: FARTHEST_SHUFFLE, enters: givesWay });
  if (refuge !== undefined) setOff(follower, shiftsAlong(follower, trail(refuge)).slice(1));
}
