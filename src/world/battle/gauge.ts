import { clamp } from '../choose.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

export const BAR = 100;
export const FULL_GAUGE = 3 * BAR;

export function gaugeOf(world: World, member: Body): number {
  const party = world.charts.partyOf(member.id);
  return party === undefined ? 0 : (world.state.gauges[party.id] ?? 0);
}

/** Adds to, or takes from, the gauge of this body's party, if it has one. */
export function changeGauge(world: World, member: Body, amount: number): void {
  const party = world.charts.partyOf(member.id);
  if (party === undefined) return;
  const before = gaugeOf(world, member);
  const after = clamp(before + amount, 0, FULL_GAUGE);
  world.state.gauges[party.id] = after;
  const bars = Math.floor(after / BAR);
  if (!party.isBand && bars > Math.floor(before / BAR)) world.emit({ type: 'gauge.filled', bars });
}
