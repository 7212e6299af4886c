import { isFreeAndSafe, isRestful } from '../bodies/cells.ts';
import { face } from '../bodies/movement.ts';
import { least } from '../choose.ts';
import { flood, nearest, trail } from '../grid/flood.ts';
import { type Cell, neighbours, sameCell, stepsBetween } from '../grid/geometry.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { bark } from './barks.ts';
import { type Companion, placeInLine } from './companion.ts';
import { gapAt, hasStopped, isSomeonesPost } from './travel.ts';

/** Finding a place to stand, and passing the time there. */

const FARTHEST_STAND = 7;

/** They stroll only early in a halt, so that a long wait never looks like pacing. */
const RESTLESS_TICKS = 12 * TICKS_PER_SECOND;

export function mayRestAt(companion: Companion, cell: Cell): boolean {
  return isRestful(companion.world, cell) && !isSomeonesPost(companion, cell);
}

function isClaimed({ body, line }: Companion, cell: Cell): boolean {
  return line.some((other) => {
    const end = other.path.at(-1);
    return other !== body && end !== undefined && sameCell(end, cell);
  });
}

/** Plans a short walk to a good place near the owner, on the side that it is already on. */
export function planStand(companion: Companion): void {
  const { world, body, owner, config, line } = companion;
  const liked = 2 + Math.floor(placeInLine(companion) / 3);
  const spots = flood(world.terrain, body, {
    within: FARTHEST_STAND,
    enters: (cell) => isFreeAndSafe(world, cell),
  }).filter(
    (cell) =>
      mayRestAt(companion, cell) &&
      !isClaimed(companion, cell) &&
      stepsBetween(cell, owner) <= stepsBetween(body, owner) + 2,
  );
  const fromOwner = world.distances.to(owner, true);
  const ranked = spots
    .map((cell) => {
      const crowding = line.filter(
        (other) => other !== body && stepsBetween(other.path.at(-1) ?? other, cell) <= 1,
      ).length;
      return { cell, cost: cell.steps + Math.max(0, fromOwner.stepsFrom(cell) - liked) * 1.6 + crowding * 0.7 };
    })
    .sort((first, second) => first.cost - second.cost);
  const best = ranked.slice(0, 4).find(({ cell }) => gapAt(companion, cell) < config.followStartDistance);
  body.path = best === undefined ? [] : trail(best.cell);
  if (best === undefined && !mayRestAt(companion, body)) shuffleUp(companion);
}

/** Hemmed in on a doorway, it has the follower nearest to a free place move there. The gap works its way back. */
function shuffleUp(companion: Companion): void {
  const { world, body, owner, line } = companion;
  // One who is still walking would be sent aside, only to come straight back.
  if (line.some((other) => other.path.length > 0 || !hasStopped(companion, other))) return;
  const fromOwner = world.distances.to(owner, true);
  const passable = (cell: Cell): boolean => isFreeAndSafe(world, cell) || line.some((other) => sameCell(other, cell));
  const vacant = (cell: Cell): boolean => isFreeAndSafe(world, cell) && mayRestAt(companion, cell);
  const inward = (cell: Cell): boolean => passable(cell) && fromOwner.stepsFrom(cell) <= fromOwner.stepsFrom(body);
  const found =
    nearest(world.terrain, body, vacant, { within: 12, enters: inward }) ??
    nearest(world.terrain, body, vacant, { within: 12, enters: passable });
  if (found === undefined) return;
  const way = trail(found);
  const last = way.findLastIndex((cell) => world.crowd.at(cell) !== undefined);
  (world.crowd.at(way[last] ?? body) ?? body).path = way.slice(last + 1);
}

/** Strolls a step, chats with a neighbour or makes a face. */
export function fidget(companion: Companion): void {
  const { world, body, owner, line } = companion;
  if (body.sneaking) return;
  const roll = world.random.getUniform();
  if (roll < 0.35 && world.now - owner.movedAt < RESTLESS_TICKS) {
    const spots = neighbours(body).filter(
      (cell) =>
        world.terrain.canStep(body, cell) &&
        isFreeAndSafe(world, cell) &&
        mayRestAt(companion, cell) &&
        gapAt(companion, cell) <= 0,
    );
    const spot = world.random.getItem(spots);
    if (spot !== null) body.path = [spot];
    return;
  }
  const neighbour = least(line, (other) => (other === body ? Number.POSITIVE_INFINITY : stepsBetween(other, body)));
  const partner = roll < 0.7 && neighbour !== undefined && stepsBetween(neighbour, body) <= 2 ? neighbour : undefined;
  if (partner !== undefined) {
    face(body, partner);
    face(partner, body);
  }
  world.emit({ type: 'member.fidgeted', member: body.id, with: partner?.id ?? null });
  if (roll > 0.9) bark(world, body, 'idle');
}
