import { isRestful } from '../../bodies/cells.ts';
import { face } from '../../bodies/movement.ts';
import { stepsTo } from '../../bodies/walking.ts';
import { least, most } from '../../choose.ts';
import { flood } from '../../grid/flood.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../../grid/geometry.ts';
import { flushOut } from '../../stealth/lockers.ts';
import { NEVER, ticks } from '../../time.ts';
import { holdsClaim } from '../claims.ts';
import { isInAreaOf } from '../combat/orders.ts';
import type { Memory } from '../mind.ts';
import type { NodeStatus, Thought } from '../node.ts';
import { beSeen, goalIn, linger, matesOf, stroll } from './errands.ts';
import { fixturesOf } from './places.ts';
import type { Search } from './state.ts';
import { inquiryOf } from './suspicious-items.ts';

export const SHARING_THE_SEARCH = 'squad-search';

const RADIUS = 9;
/** A searcher takes in this many cells round its spot, so spots are kept farther apart than that. */
const SPOT_COVERS = 3;
const LONGEST_SEARCH = ticks(30);

export function searchRound({ world }: Thought, centre: Cell): Search {
  return {
    ...cellOf(centre),
    since: world.now,
    until: world.now + LONGEST_SEARCH,
    spots: [],
    lockers: [],
    done: false,
  };
}

export function openSearch({ world, mind }: Thought): Search | undefined {
  const { search } = mind.social;
  return search === null || search.done || world.now > search.until ? undefined : search;
}

/** The search that it is on, or the one that it would begin: round its item, its last sighting, or itself. */
function searchFor(thought: Thought): Search {
  const { world, self, mind } = thought;
  const inquiry = inquiryOf(world, self);
  const open = openSearch(thought);
  const isCurrent = open !== undefined && open.since >= (inquiry?.since ?? mind.lastSensed?.at ?? NEVER);
  if (isCurrent && stepsBetween(self, open) <= 2 * RADIUS) return open;
  return searchRound(thought, inquiry?.item ?? mind.lastSensed ?? self);
}

/** Its own search and, if it is sharing, those of its squad. */
function sharesOf(thought: Thought, search: Search): Search[] {
  const mates = holdsClaim(thought, SHARING_THE_SEARCH) ? matesOf(thought) : [];
  const theirs = mates.flatMap(({ mind }) => mind?.social.search ?? []);
  return [search, ...theirs.filter(({ until }) => until > thought.world.now)];
}

/** The nearest place that the map marks for searching, or else the cell that is best clear of what has been taken. */
export function nextSpot(thought: Thought, search: Search = searchFor(thought)): Cell | undefined {
  const { world, self } = thought;
  const taken = [search, ...sharesOf(thought, search).flatMap(({ spots }) => spots)];
  const clearance = (cell: Cell): number => Math.min(...taken.map((spot) => stepsBetween(spot, cell)));
  const enters = (cell: Cell): boolean => !world.terrain.isHazard(cell) && !world.terrain.isCrawlspace(cell);
  const cells = flood(world.terrain, search, { within: RADIUS, enters }).filter(
    (cell) => isRestful(world, cell) && isInAreaOf(self, cell) && clearance(cell) > SPOT_COVERS,
  );
  const marked = fixturesOf(world).search.filter((place) => cells.some((cell) => sameCell(cell, place)));
  return (
    least(marked, (place) => stepsBetween(self, place)) ??
    most(cells, (cell) => 2 * Math.min(clearance(cell), RADIUS - 2) - stepsBetween(self, cell))
  );
}

/** Where it saw someone hide, or else the nearest locker of the search that nobody has tried. */
export function nextHidingPlace(thought: Thought, search: Search = searchFor(thought)): Cell | undefined {
  const { world, self } = thought;
  const seen = world.crowd.party.find(({ hiding }) => hiding?.seenBy.includes(self.id));
  if (seen !== undefined) return seen;
  const tried = sharesOf(thought, search).flatMap(({ lockers }) => lockers);
  const untried = fixturesOf(world).lockers.filter(
    (locker) =>
      stepsBetween(locker, search) <= RADIUS &&
      isInAreaOf(self, locker) &&
      !tried.some((other) => sameCell(other, locker)) &&
      stepsTo(world, self, locker) <= 2 * RADIUS,
  );
  return least(untried, (locker) => stepsBetween(self, locker));
}

function takeShare(thought: Thought, of: 'spots' | 'lockers', memory: Memory): Cell | undefined {
  return goalIn(memory, () => {
    const search = searchFor(thought);
    const next = (of === 'spots' ? nextSpot : nextHidingPlace)(thought, search);
    thought.mind.social.search = search;
    if (next !== undefined) search[of].push(cellOf(next));
    return next;
  });
}

export function searchSpot(thought: Thought, memory: Memory): NodeStatus {
  const spot = takeShare(thought, 'spots', memory);
  if (spot === undefined) return 'failure';
  beSeen(thought, 'searching');
  const status = memory.until === undefined ? stroll(thought, spot, 'slow', 1, memory) : 'success';
  return status === 'success' ? linger(thought, 2, true, memory) : status;
}

/** Whoever hid unseen holds the door shut, and the searcher takes it for a stuck one. */
export function searchHidingPlace(thought: Thought, memory: Memory): NodeStatus {
  const { world, self } = thought;
  const place = takeShare(thought, 'lockers', memory);
  if (place === undefined) return 'failure';
  beSeen(thought, 'trying the lockers');
  const status = stroll(thought, place, 'slow', 1, memory);
  if (status !== 'success') return status;
  face(self, place);
  if (linger(thought, 1.2, false, memory) === 'running') return 'running';
  const hiding = world.crowd.at(place)?.hiding;
  const wasSeen = [self, ...matesOf(thought)].some(({ id }) => hiding?.seenBy.includes(id));
  if (!(wasSeen && flushOut(world, self, place)))
    world.emit({ type: 'locker.tried', by: self.id, at: place, held: Boolean(hiding) });
  return 'success';
}
