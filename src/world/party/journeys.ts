import { featuresAt, featuresOf } from '../bodies/cells.ts';
import { crawls } from '../bodies/walking.ts';
import { fullShrines } from '../charms/shrines.ts';
import { nearest, trail } from '../grid/flood.ts';
import { type Cell, type Direction, OFFSETS, sameCell, shifted, turned } from '../grid/geometry.ts';
import { shortestPath } from '../grid/paths.ts';
import { isAtPoint } from '../routes/points.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { waitingRecruits } from './interaction.ts';
import { bordersTheUnseen, hasSeen } from './vision.ts';

/** The ways that a driven body walks by itself. */

/** The way to the nearest wanted cell over ground that the party has seen, round hazards and foes if it can. */
function knownWay(world: World, body: Body, wanted: (cell: Cell) => boolean, bravesHazards = true): Cell[] | undefined {
  const { terrain, crowd } = world;
  const isKnown = (cell: Cell): boolean => hasSeen(world, cell) && (body.sneaking || !terrain.isCrawlspace(cell));
  const isSafe = (cell: Cell): boolean => isKnown(cell) && !terrain.isHazard(cell) && crowd.at(cell)?.team !== 'foe';
  const end =
    nearest(terrain, body, wanted, { enters: isSafe }) ??
    (bravesHazards ? nearest(terrain, body, wanted, { enters: isKnown }) : undefined);
  return end && trail(end);
}

export function wayTo(world: World, body: Body, goal: Cell, heedless: boolean): Cell[] | undefined {
  if (!heedless) return knownWay(world, body, (cell) => sameCell(cell, goal));
  return shortestPath(world.terrain, body, goal, world.distances.to(body, crawls(world, body)));
}

/** Gives a test for the cells that exploring heads for: an item, a waiting recruit, or the edge of the unseen. */
export function worthExploring(world: World, body: Body): (cell: Cell) => boolean {
  const { terrain } = world;
  const sights = [
    ...featuresOf(world, 'item'),
    ...fullShrines(world).filter(({ opened }) => !opened),
    ...waitingRecruits(world, body).filter(({ trigger }) => trigger.when === undefined),
  ];
  const indices = new Set(sights.map((cell) => terrain.indexOf(cell)));
  return (cell) => !sameCell(cell, body) && (indices.has(terrain.indexOf(cell)) || bordersTheUnseen(world, cell));
}

export function wayToExplore(world: World, body: Body): Cell[] | undefined {
  return knownWay(world, body, worthExploring(world, body), false);
}

/** The way to a cell from which something can be used or talked to. It is empty if the body stands on one. */
export function wayBeside(world: World, body: Body, thing: Cell): Cell[] | undefined {
  const isBeside = (cell: Cell): boolean =>
    isAtPoint(world.terrain, cell, thing) && (world.crowd.at(cell)?.team ?? 'party') === 'party';
  return isBeside(body) ? [] : knownWay(world, body, (cell) => isBeside(cell) && !sameCell(cell, thing), false);
}

/** The nearest cell worth exploring, for one who would cross hazards and crawl. */
export function riskyFrontier(world: World, body: Body): Cell | undefined {
  return nearest(world.terrain, body, worthExploring(world, body), { enters: (cell) => hasSeen(world, cell) });
}

export function seenStairs(world: World, tile: '<' | '>'): Cell[] {
  return featuresOf(world, 'stairs').filter((each) => world.terrain.tileAt(each) === tile && hasSeen(world, each));
}

/** The nearest seen stairs of one kind. */
export function knownStairs(world: World, body: Body, tile: '<' | '>'): Cell | undefined {
  const isStairs = (cell: Cell): boolean => world.terrain.tileAt(cell) === tile;
  return isStairs(body) ? body : knownWay(world, body, isStairs)?.at(-1);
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
