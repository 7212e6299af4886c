import { type Cell, cellOf } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { THRESHOLDS } from './mind.ts';
import { shutDownCritically } from './rousing.ts';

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
