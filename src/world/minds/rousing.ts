import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Has a body's tree choose again at once, whatever it is in the middle of. */
export function shutDownCritically(world: World, { mind }: Body): void {
  if (mind === null) return;
  mind.shutdown = 'critical';
  mind.asleep = false;
  mind.thinkAt = Math.min(mind.thinkAt, world.now);
}
