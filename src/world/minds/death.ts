import { creatureOf, foeOf } from '../bodies/stats.ts';
import { dropLoot } from '../items/loot.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { leaveSuspiciousItem } from './social/suspicious-items.ts';

/** Drops its loot, and leaves a corpse in place of the body. */
export function die(world: World, body: Body): void {
  const { features } = world.level;
  features.push({ x: body.x, y: body.y, type: 'corpse', kind: body.kind });
  for (const { item, chance } of foeOf(world.content, body)?.drops ?? []) {
    if (world.random.getUniform() < chance) dropLoot(world, body, item);
  }
  if (creatureOf(world.content, body).class !== 'beast') leaveSuspiciousItem(world, 'corpse', body);
  delete world.level.lastSeen[body.id];
  world.crowd.remove(body);
}
