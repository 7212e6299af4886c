import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

/** An art's cooldown is kept under its id. Any other has a name that begins with a colon, as no id can. */

export function isCoolingDown(world: World, body: Body, name: string): boolean {
  return (body.cooldowns[name] ?? 0) > world.now;
}

export function startCooldown(world: World, body: Body, name: string, seconds: number): void {
  body.cooldowns[name] = world.now + ticks(seconds);
}
