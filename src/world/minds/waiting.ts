import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import type { Memory } from './mind.ts';
import type { NodeStatus } from './node.ts';
import { seconds } from './options.ts';

/** The options of a node that waits: so many seconds, give or take a random `noise`. */
export const waiting = { seconds, noise: seconds.default(0) };

interface Wait {
  seconds: number;
  noise: number;
}

/** When a node's wait ends. That is rolled on its first think, and remembered. */
export function endOfWait(world: World, { seconds, noise }: Wait, memory: Memory): number {
  memory.until ??= world.now + ticks(seconds + noise * (world.random.getUniform() * 2 - 1));
  return memory.until;
}

export function waitOut(world: World, wait: Wait, memory: Memory): NodeStatus {
  return world.now < endOfWait(world, wait, memory) ? 'running' : 'success';
}
