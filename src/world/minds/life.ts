import { creatureOf, foeOf } from '../bodies/stats.ts';
import { cellOf, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { dropLoot } from '../wanderers/pouch.ts';
import type { World } from '../world.ts';
import { leaveItem } from './social/items.ts';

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

/** Drops its loot, and leaves a corpse in place of the body. */
export function die(world: World, body: Body): void {
  const { features } = world.level;
  features.push({ ...cellOf(body), type: 'corpse', kind: body.kind });
  for (const { item, chance } of foeOf(world.content, body)?.drops ?? []) {
    if (world.random.getUniform() < chance) dropLoot(world, body, item);
  }
  if (creatureOf(world.content, body).class !== 'beast') leaveItem(world, 'corpse', body);
  world.crowd.remove(body);
}
