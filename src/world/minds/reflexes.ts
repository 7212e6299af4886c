import { type Cell, cellOf, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { THRESHOLDS } from './mind.ts';

/** Beyond sight, so that nothing is ever seen to wake. */
const WAKING_DISTANCE = 18;
const WAKING_FOR_WANDERERS = 9;

export function isFarFromParty(world: World, body: Body): boolean {
  const { party, wanderers } = world.crowd;
  return (
    party.every((member) => stepsBetween(member, body) > WAKING_DISTANCE) &&
    wanderers.every((other) => stepsBetween(other, body) > WAKING_FOR_WANDERERS)
  );
}

/** Has a body's tree choose again at once, whatever it is in the middle of. */
export function shutDownCritically(world: World, { mind }: Body): void {
  if (mind === null) return;
  mind.shutdown = 'critical';
  mind.asleep = false;
  mind.thinkAt = Math.min(mind.thinkAt, world.now);
}

/** A blow that takes this share of full health is a heavy one. */
const HEAVY = 0.3;
const STUN_FOR_FULL_HEALTH = 1.5;

/** Leaves a jolt for the tree to react to. Of two at once it is the heavier that counts. */
export function jolt(world: World, { mind }: Body, from: Cell, share: number): void {
  if (mind === null || (mind.jolt?.at === world.now && mind.jolt.share > share)) return;
  mind.jolt = { ...cellOf(from), at: world.now, share };
}

/** Blows in quick succession fill the stun gauge, and one heavy blow jolts. */
export function reel(world: World, self: Body, from: Cell, share: number): void {
  const { mind } = self;
  if (mind === null) return;
  if (share >= HEAVY) jolt(world, self, from, share);
  const before = mind.gauges.stun;
  mind.gauges.stun = Math.min(1, before + share * STUN_FOR_FULL_HEALTH);
  if (before <= THRESHOLDS.upper && mind.gauges.stun > THRESHOLDS.upper) shutDownCritically(world, self);
}
