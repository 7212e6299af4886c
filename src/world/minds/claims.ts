/**
 * Tokens, locks and jobs are claims: names that a running node asserts again on every think. Whatever ends the node
 * (an interruption, a stun, a death) ends the claim too, so nothing is ever left locked.
 */
import type { Body } from '../state.ts';
import type { NodeStatus, Thought } from './node.ts';

export function claim({ claims }: Thought, name: string): void {
  if (!claims.includes(name)) claims.push(name);
}

/** Whether it has claimed this on the present think or the one before. */
export function holdsClaim({ mind, claims }: Thought, name: string): boolean {
  return claims.includes(name) || mind.claims.includes(name);
}

/** The others who hold a claim, in a fixed order. */
export function rivalsFor({ world, self }: Thought, name: string): Body[] {
  return world.crowd.claimants(name).filter((other) => other !== self);
}

/** Holds a claim while some work is done, and keeps it if the work is still running. */
export function whileClaiming(thought: Thought, name: string, work: () => NodeStatus): NodeStatus {
  const wasClaimed = thought.claims.includes(name);
  claim(thought, name);
  const status = work();
  if (status !== 'running' && !wasClaimed) thought.claims.splice(thought.claims.indexOf(name), 1);
  return status;
}

/** A pose is what a body is seen to be doing. It is a claim, and so ends with the node that strikes it. */

/** How many seconds each animation lasts. One that a mod names for itself lasts a second. */
export const ANIMATIONS: Record<string, number> = { stun: 1, roar: 0.5, sniff: 1.2, graze: 4, sleep: 12 };

export function strikePose(thought: Thought, pose: string): void {
  claim(thought, `pose:${thought.self.id}:${pose}`);
}

export function poseOf(body: Body): string | undefined {
  return body.mind?.claims.find((name) => name.startsWith('pose:'))?.slice(`pose:${body.id}:`.length);
}
