import { reachOf, roleOf } from '../bodies/stats.ts';
import { type Manners, stepsTo } from '../bodies/walking.ts';
import { type Cell, sameCell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import { type Follower, placeInLine } from './follower.ts';
import { anchorCell, hasStopped, LONGEST_STRIDE } from './line.ts';
import { trailingDistance } from './steering.ts';

/** Who passes whom, and who waits. */

/** The ticks since its last step in which a follower counts as held up on its way, and not as setting off from a rest. */
const PATIENCE = { from: 14, until: 40 };

const UNDER_WAY = ['following', 'falling-back', 'moving', 'coming-to-help'];

/** Whether a body may be moved aside by a companion: anyone friendly who is neither driven nor at a route. */
export function yields(world: World, other: Body): boolean {
  return other.team !== 'foe' && !world.charts.isDriven(other.id) && !world.charts.isStationed(other.id);
}

/** Who gets the front of a passage: defenders, then melee, then the ranged. Anyone steps over the fallen. */
export function rankOf(world: World, body: Body): number {
  if (body.hp <= 0 || body.from !== 'member') return 0;
  if (roleOf(world.content, body) === 'defender') return 3;
  return reachOf(world, body) === 1 ? 2 : 1;
}

/** One on hold can be swapped with at no cost to the line, since it goes straight back. */
export function isOnHold(world: World, body: Body): boolean {
  return body.team === 'party' && body.post !== null && yields(world, body);
}

/** Where the player's party meets a band, the party goes first. Otherwise each would swap the other back for ever. */
export function hasRightOfWay(body: Body, other: Body): boolean | undefined {
  if (body.team === 'party' && other.team === 'wanderer') return true;
  const isBusy = other.drawn || UNDER_WAY.includes(other.intent?.doing ?? '');
  return body.team === 'wanderer' && other.team === 'party' && isBusy ? false : undefined;
}

/**
 * Those earlier in line pass those later, never the reverse, so that no two swap back and forth. Nor do they drag back
 * one who is itself hurrying to catch up. In a fight the melee go first.
 */
export function followerManners(follower: Follower): Manners {
  const { world, body, line, config } = follower;
  const place = placeInLine(follower);
  const anchor = anchorCell(follower);
  const isBehind = (other: Body): boolean =>
    line.includes(other) && stepsTo(world, other, anchor) > trailingDistance(config, line.indexOf(other));
  // A file of later followers can each take the one cell that it needs as the last leaves it. It cuts in before long.
  const waited = world.now - body.movedAt;
  const isKeptWaiting = !body.drawn && waited >= PATIENCE.from && waited < PATIENCE.until;
  const isHurrying = (other: Body): boolean => world.now - other.movedAt <= LONGEST_STRIDE && isBehind(other);
  return {
    passes: (other) => {
      const theirs = line.indexOf(other);
      if (!yields(world, other) || other === follower.owner) return false;
      if (theirs < 0) return hasRightOfWay(body, other) ?? hasStopped(follower, other);
      const seniority = body.drawn ? rankOf(world, body) - rankOf(world, other) : 0;
      return (seniority || theirs - place) > 0 && (isKeptWaiting || !isHurrying(other));
    },
    waitsFor: (other) => other.team !== 'foe' && (!hasStopped(follower, other) || isBehind(other)),
    givesUpOn: (other) => other.team === 'foe' && !body.drawn && hasStopped(follower, other),
  };
}

/** One on an errand passes anyone, but does not turn another out of the very cell that it is bound for. */
export function errandManners(follower: Follower, goal: Cell): Manners {
  const { world } = follower;
  return {
    passes: (other) =>
      yields(world, other) &&
      !sameCell(other, goal) &&
      (hasRightOfWay(follower.body, other) ?? hasStopped(follower, other)),
    waitsFor: (other) => yields(world, other) && !hasStopped(follower, other),
    givesUpOn: (other) => other.team === 'foe' && hasStopped(follower, other),
  };
}

/** One who was swapped off its post stays aside while that is taken, or while the next in line is about to swap it again. */
export function waitsToGoBack(follower: Follower, post: Cell): boolean {
  const { world, body, owner, line } = follower;
  const isComing = (other: Body): boolean =>
    stepsBetween(other, body) <= 2 &&
    !hasStopped(follower, other) &&
    stepsTo(world, other, owner) > stepsTo(world, body, owner);
  return !world.terrain.isHazard(body) && (world.crowd.at(post) !== undefined || line.some(isComing));
}

/** One who is walking where it was told to is not swapped back by those whom it has just passed. */
export function isUnderWayOnOrders({ now }: World, { post, intent, movedAt }: Body): boolean {
  return (post !== null || intent?.doing === 'moving') && now - movedAt < TICKS_PER_SECOND;
}
