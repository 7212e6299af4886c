import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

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
