import type { BrainPlan } from '../../machines/tactics.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import type { Party } from '../party/party.ts';

/** A party that steers itself, and the few things that it can tell its chart. */

const STALLED_AFTER = 5 * TICKS_PER_SECOND;
export const SHUN_TICKS = 180 * TICKS_PER_SECOND;

export interface Planner {
  world: World;
  party: Party;
  head: Body;
  shunned: Cell[];
}

export function begin({ world, party }: Planner, plan: BrainPlan, goal: Cell | null = null): void {
  party.tactics.send({ type: `plan.${plan}`, goal: goal && cellOf(goal), now: world.now });
}

export function shun({ world, party }: Planner, at: Cell): void {
  party.tactics.send({ type: 'shun', at: cellOf(at), now: world.now, until: world.now + SHUN_TICKS });
  party.tactics.send({ type: 'focus.lost' });
}

export function stalk(planner: Planner, prey: Body): void {
  planner.party.tactics.send({ type: 'focus.found', foe: prey.id });
  begin(planner, 'stalk', prey);
}

export function isStalled({ world, party, head }: Planner): boolean {
  const lastDeed = Math.max(party.tactics.context.since, ...party.bodies.map(({ actedAt }) => actedAt), head.movedAt);
  return world.now - lastDeed > STALLED_AFTER;
}
