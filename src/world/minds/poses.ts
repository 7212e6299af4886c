import type { Body } from '../state.ts';
import { claim } from './claims.ts';
import type { Thought } from './node.ts';

/** A pose is what a body is seen to be doing. It is a claim, and so ends with the node that strikes it. */

/** How many seconds each animation lasts. One that a mod names for itself lasts a second. */
export const ANIMATIONS: Record<string, number> = { stun: 1, roar: 0.5, sniff: 1.2, graze: 4, sleep: 12 };

export function strikePose(thought: Thought, pose: string): void {
  claim(thought, `pose:${thought.self.id}:${pose}`);
}

export function poseOf(body: Body): string | undefined {
  return body.mind?.claims.find((name) => name.startsWith('pose:'))?.slice(`pose:${body.id}:`.length);
}
