import { featuresAt, isFreeAndSafe } from '../bodies/cells.ts';
import { face } from '../bodies/movement.ts';
import { least } from '../choose.ts';
import { flood, nearest, trail } from '../grid/flood.ts';
import type { Cell } from '../grid/geometry.ts';
import { neighbours, stepsBetween } from '../grid/geometry.ts';
import { hasRoomFor } from '../items/loot.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { wandererOf } from '../wanderers/register.ts';
import { bark } from './chatter.ts';
import { type Follower, placeInLine } from './follower.ts';
import { gapAt, isClaimed, isInLineAt, mayRestAt } from './line.ts';
import { clearTheWay } from './shuffling.ts';

/** Finding a place to stand, and passing the time there. */

const FARTHEST_STAND = 7;

/** They stroll only early in a halt, so that a long wait never looks like pacing. */
const RESTLESS_TICKS = 12 * TICKS_PER_SECOND;

/** Plans a short walk to a good place near the owner, on the side that it is already on. */
export function planStand(follower: Follower): void {
  const { world, body, owner, line } = follower;
  const liked = 2 + Math.floor(placeInLine(follower) / 3);
  const spots = flood(world.terrain, body, {
    within: FARTHEST_STAND,
    enters: (cell) => isFreeAndSafe(world, cell),
  }).filter(
    (cell) =>
      mayRestAt(follower, cell) &&
      !isClaimed(follower, cell) &&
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
  const best = ranked.slice(0, 4).find(({ cell }) => isInLineAt(follower, cell));
  body.path = best === undefined ? [] : trail(best.cell);
  if (best === undefined && !mayRestAt(follower, body)) clearTheWay(follower);
}

/** Plans a walk to a herb that it has room for, if one lies near and fetching it keeps it in line. Says whether it has. */
export function planForaging(follower: Follower): boolean {
  const { world, body, config } = follower;
  if (body.sneaking || wandererOf(world, body.id) === undefined) return false;
  const hasHerb = (cell: Cell): boolean =>
    featuresAt(world, cell).some((feature) => feature.type === 'item' && hasRoomFor(world, body, feature.item));
  const enters = (cell: Cell): boolean =>
    isFreeAndSafe(world, cell) && gapAt(follower, cell) <= config.followStartDistance;
  const herb = nearest(world.terrain, body, (cell) => cell.steps > 0 && hasHerb(cell), {
    within: FARTHEST_STAND,
    enters,
  });
  if (herb !== undefined) body.path = trail(herb);
  return herb !== undefined;
}

/** Strolls a step, chats with a neighbour or makes a face. */
export function fidget(follower: Follower): void {
  const { world, body, owner, line } = follower;
  if (body.sneaking) return;
  const roll = world.random.getUniform();
  if (roll < 0.35 && world.now - owner.movedAt < RESTLESS_TICKS) {
    const spots = neighbours(body).filter(
      (cell) =>
        world.terrain.canStep(body, cell) &&
        isFreeAndSafe(world, cell) &&
        mayRestAt(follower, cell) &&
        gapAt(follower, cell) <= 0,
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
