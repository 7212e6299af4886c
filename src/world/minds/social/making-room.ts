import { isFreeAndSafe, isRestful } from '../../bodies/cells.ts';
import { areEnemies } from '../../bodies/stats.ts';
import { least } from '../../choose.ts';
import { nearest } from '../../grid/flood.ts';
import { type Cell, cellOf, neighbours, sameCell, squaredDistance, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import type { World } from '../../world.ts';

/** Asking a friend for room, and finding somewhere to give it. */

const ASKING_LASTS = TICKS_PER_SECOND;
const FARTHEST_RETREAT = 8;

/** The next steps to a goal, as they would be with nobody in the way. */
function wayAhead(world: World, from: Cell, goal: Cell, steps: number): Cell[] {
  const field = world.distances.to(goal);
  const way: Cell[] = [];
  for (let here: Cell | undefined = from; here !== undefined && way.length < steps; ) {
    const last: Cell = here;
    const onward = neighbours(last).filter(
      (cell) => world.terrain.canStep(last, cell) && field.costFrom(cell) < field.costFrom(last),
    );
    here = least(onward, (cell) => squaredDistance(cell, goal));
    if (here !== undefined) way.push(here);
  }
  return way;
}

export function requestOf(world: World, { mind }: Body): { of: string; goal: Cell } | undefined {
  const request = mind?.social.inTheWay;
  return request && world.now - request.at <= ASKING_LASTS ? request : undefined;
}

/** Of two who meet head on, the one who was asked first gives way. */
export function askForRoom(world: World, walker: Body, goal: Cell): void {
  const [ahead] = wayAhead(world, walker, goal, 1);
  const blocker = ahead && world.crowd.at(ahead);
  if (!blocker?.mind || areEnemies(walker, blocker) || requestOf(world, walker)?.of === blocker.id) return;
  blocker.mind.social.inTheWay = { of: walker.id, goal: cellOf(goal), at: world.now };
}

/** Townsfolk do not wait to be asked, if they are in a doorway and the party is coming. */
export function blocksDoorway(world: World, self: Body): boolean {
  return (
    self.from === 'npc' &&
    !isRestful(world, self) &&
    world.crowd.party.some((member) => stepsBetween(member, self) <= 2)
  );
}

export function placeAside(world: World, self: Body): Cell | undefined {
  const request = requestOf(world, self);
  const asker = world.crowd.get(request?.of);
  const way = request && asker ? wayAhead(world, asker, request.goal, FARTHEST_RETREAT + 2) : [];
  const isAside = (cell: Cell): boolean =>
    !sameCell(cell, self) && isRestful(world, cell) && !way.some((step) => sameCell(step, cell));
  return nearest(world.terrain, self, isAside, {
    within: FARTHEST_RETREAT,
    enters: (cell) => isFreeAndSafe(world, cell) && !world.terrain.isCrawlspace(cell),
  });
}
