import type { Search } from '../../machines/tactics.ts';
import { isEngaged } from '../../world/battle/aggro.ts';
import { featuresOf, isFree, isRestful } from '../../world/bodies/cells.ts';
import { most } from '../../world/choose.ts';
import { flood } from '../../world/grid/flood.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import { itemsToPickUp } from '../../world/items/bag.ts';
import { hasRoomFor } from '../../world/items/loot.ts';
import type { Hunter } from '../../world/party/hunting.ts';
import { AREA_RADIUS, bestGround, nameOfPlace, preyIn } from '../../world/party/hunting.ts';
import type { Body } from '../../world/state.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import type { World } from '../../world/world.ts';
import type { Party } from '../party/party.ts';

/** What a party that steers itself finds when its chart has it search. */

export interface Searcher extends Hunter {
  world: World;
  party: Party;
}

const STROLL = 3;

const FORAGING_STEPS = 10;

function itemToFetch({ world, party, head, shunned }: Searcher): Cell | undefined {
  const items = (party.isBand ? featuresOf(world, 'item') : itemsToPickUp(world)).filter(
    (each) =>
      stepsBetween(each, head) <= FORAGING_STEPS &&
      (!party.isBand || hasRoomFor(world, head, each.item)) &&
      !world.terrain.isHazard(each) &&
      !shunned.some((other) => sameCell(other, each)) &&
      world.crowd.foes.every((foe) => stepsBetween(foe, each) > AREA_RADIUS),
  );
  return items.find((item) => !sameCell(item, head) && world.distances.to(item, true).costFrom(head) <= FORAGING_STEPS);
}

/** One whose home is on another floor makes for the stairs. */
export function homeOf({ world, party, head }: Searcher): Cell | undefined {
  const home = party.isBand ? wandererOf(world, head.id)?.home : undefined;
  return home === undefined || home.level === world.level.id ? home : (world.level.start ?? head);
}

const RETREAT_STEPS = 40;

/** Somewhere well clear of every foe, by a way that passes none, and toward where it was last at peace. */
function refugeFor({ world, party, head }: Searcher): Cell | undefined {
  const haven = party.tactics.context.haven ?? head;
  const foes = world.crowd.foes.filter((foe) => foe.hp > 0 && stepsBetween(foe, head) <= 2 * RETREAT_STEPS);
  const berths = foes.map((foe) => ({
    foe,
    least: Math.min(stepsBetween(foe, head), isEngaged(world, foe, head) ? 3 : AREA_RADIUS),
  }));
  const keepsClear = (cell: Cell): boolean => berths.every(({ foe, least }) => stepsBetween(foe, cell) >= least);
  const cells = flood(world.terrain, head, {
    within: RETREAT_STEPS,
    enters: (cell) => !world.terrain.isHazard(cell) && !world.terrain.isCrawlspace(cell) && keepsClear(cell),
  });
  const safety = (cell: Cell): number =>
    foes.reduce((nearest, foe) => Math.min(nearest, stepsBetween(foe, cell)), RETREAT_STEPS);
  const best = most(cells, (cell) => safety(cell) * 3 - stepsBetween(cell, haven));
  return best !== undefined && safety(best) > AREA_RADIUS ? best : undefined;
}

function findGround(searcher: Searcher): Cell | undefined {
  const { world, party, head, shunned } = searcher;
  const { area } = party.tactics.context;
  const ground = bestGround(world, searcher);
  if (ground === undefined) return undefined;
  const why = shunned.some((cell) => area !== null && stepsBetween(cell, area) <= 2 * AREA_RADIUS)
    ? 'driven-off'
    : 'emptied';
  world.emit({
    type: 'party.roamed',
    member: head.id,
    to: cellOf(ground),
    ...nameOfPlace(world, ground),
    why,
    foe: ground.foe,
    fit: ground.fit,
  });
  return ground;
}

export const SEARCHES: Record<Search, (searcher: Searcher) => Cell | Body | undefined> = {
  item: itemToFetch,
  prey: (searcher) => {
    const { world, party, head } = searcher;
    const { area } = party.tactics.context;
    return preyIn(world, searcher, head) ?? (area === null ? undefined : preyIn(world, searcher, area));
  },
  ground: findGround,
  home: (searcher) => {
    const home = homeOf(searcher);
    return home !== undefined && stepsBetween(home, searcher.head) > STROLL ? home : undefined;
  },
  stroll: (searcher) => {
    const { world } = searcher;
    const home = homeOf(searcher);
    const spots =
      home === undefined
        ? []
        : flood(world.terrain, home, { within: STROLL, enters: (cell) => isRestful(world, cell) });
    return world.random.getItem(spots.filter((cell) => isFree(world, cell))) ?? undefined;
  },
  refuge: refugeFor,
};
