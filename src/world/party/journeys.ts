import { featuresAt, featuresOf } from '../bodies/cells.ts';
import { nearest, trail } from '../grid/flood.ts';
import { type Cell, type Direction, OFFSETS, sameCell, shifted, turned } from '../grid/geometry.ts';
import { shortestPath } from '../grid/paths.ts';
import { itemsToPickUp } from '../items/bag.ts';
import { fullShrines } from '../items/shrines.ts';
import { isAtPoint } from '../routes/points.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { waitingRecruits } from './interaction.ts';
import { bordersTheUnseen, hasSeen, knownBodyAt } from './knowledge.ts';

/** The ways that a driven body walks by itself. */

/** Whether the party knows of a cell that this body fits. */
function isKnownGround(world: World, body: Body, cell: Cell): boolean {
  return hasSeen(world, cell) && (body.sneaking || !world.terrain.isCrawlspace(cell));
}

/** The same, with no hazard and no foe in sight on it. */
export function isKnownSafe(world: World, body: Body, cell: Cell): boolean {
  return isKnownGround(world, body, cell) && !world.terrain.isHazard(cell) && knownBodyAt(world, cell)?.team !== 'foe';
}

/** The way to the nearest wanted cell over safe ground. A foe in the way is no reason to give up, as it may move. */
function safeWay(world: World, body: Body, wanted: (cell: Cell) => boolean): Cell[] | undefined {
  const { terrain } = world;
  const end =
    nearest(terrain, body, wanted, { enters: (cell) => isKnownSafe(world, body, cell) }) ??
    nearest(terrain, body, wanted, { enters: (cell) => isKnownGround(world, body, cell) && !terrain.isHazard(cell) });
  return end && trail(end);
}

/** A way round hazards and the foes in sight, or failing that the way over the fewest hazards. */
export function wayTo(world: World, body: Body, goal: Cell, heedless: boolean): Cell[] | undefined {
  const { terrain } = world;
  const isSafe = (cell: Cell): boolean =>
    heedless
      ? !terrain.isHazard(cell) && (body.sneaking || !terrain.isCrawlspace(cell))
      : isKnownSafe(world, body, cell);
  if (!body.sneaking && terrain.isCrawlspace(goal)) return undefined;
  const safe = shortestPath(terrain, body, goal, (cell) => isSafe(cell) || sameCell(cell, goal));
  return safe ?? (heedless ? world.distances : world.knownDistances).to(goal, body.sneaking).pathFrom(body);
}

/** Whether a path leads onto a hazard before its end. The way off one that the body is on already does not count. */
export function crossesHazard({ terrain }: World, start: Cell, path: readonly Cell[]): boolean {
  return path.slice(0, -1).some((cell, index) => terrain.isHazard(cell) && !terrain.isHazard(path[index - 1] ?? start));
}

/** Gives a test for the cells that exploring heads for: an item, a waiting recruit, or the edge of the unseen. */
export function worthExploring(world: World, body: Body): (cell: Cell) => boolean {
  const { terrain } = world;
  const sights = [
    ...itemsToPickUp(world),
    ...fullShrines(world).filter(({ opened }) => !opened),
    ...waitingRecruits(world, body).filter(({ trigger }) => trigger.when === undefined),
  ];
  const indices = new Set(sights.map((cell) => terrain.indexOf(cell)));
  return (cell) => !sameCell(cell, body) && (indices.has(terrain.indexOf(cell)) || bordersTheUnseen(world, cell));
}

export function wayToExplore(world: World, body: Body): Cell[] | undefined {
  return safeWay(world, body, worthExploring(world, body));
}

/** The way to a cell from which something can be used or talked to. It is empty if the body stands on one. */
export function wayBeside(world: World, body: Body, thing: Cell): Cell[] | undefined {
  const isBeside = (cell: Cell): boolean =>
    isAtPoint(world.terrain, cell, thing) && (knownBodyAt(world, cell)?.team ?? 'party') === 'party';
  return isBeside(body) ? [] : safeWay(world, body, (cell) => isBeside(cell) && !sameCell(cell, thing));
}

/** The nearest cell worth exploring, for one who would cross hazards and crawl. */
export function riskyFrontier(world: World, body: Body): Cell | undefined {
  return nearest(world.terrain, body, worthExploring(world, body), { enters: (cell) => hasSeen(world, cell) });
}

export function seenStairs(world: World, tile: '<' | '>'): Cell[] {
  return featuresOf(world, 'stairs').filter((each) => world.terrain.tileAt(each) === tile && hasSeen(world, each));
}

/** The nearest seen stairs of one kind that there is a way to, and a safe one if it can be. */
export function knownStairs(world: World, body: Body, tile: '<' | '>'): Cell | undefined {
  const isStairs = (cell: Cell): boolean => world.terrain.tileAt(cell) === tile;
  if (isStairs(body)) return body;
  const enters = (cell: Cell): boolean => isKnownGround(world, body, cell);
  return safeWay(world, body, isStairs)?.at(-1) ?? nearest(world.terrain, body, isStairs, { enters });
}

/** Whether a run should stop here: at anything underfoot, before anything ahead, or where a side way opens. */
export function runEndsAt(world: World, body: Body, direction: Direction): boolean {
  const { terrain } = world;
  const ahead = shifted(body, OFFSETS[direction]);
  if (!terrain.canStep(body, ahead) || terrain.isHazard(ahead) || (world.crowd.at(ahead)?.team ?? 'party') !== 'party')
    return true;
  if (!'."'.includes(terrain.tileAt(body)) || featuresAt(world, body).some(({ type }) => type === 'savePoint'))
    return true;
  return [2, -2].some((turn) => {
    const beside = shifted(body, OFFSETS[turned(direction, turn)]);
    const isGap =
      terrain.isWalkable(beside) &&
      [1, -1].every((along) => !terrain.isWalkable(shifted(beside, OFFSETS[direction], along)));
    return isGap;
  });
}
