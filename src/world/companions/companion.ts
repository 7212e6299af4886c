import type { Tuning } from '../content/companions.ts';
import type { CompanionConfig } from '../content/settings.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** One steered body, with all that its travel and tactics need to know on this tick. */
export interface Companion {
  world: World;
  body: Body;
  owner: Body;
  config: CompanionConfig;
  tuning: Tuning;
  /** Those who follow the same owner, front to back. */
  line: readonly Body[];
}

export function placeInLine({ body, line }: Companion): number {
  return Math.max(0, line.indexOf(body));
}

export function intend({ body }: Companion, doing: string, whom: Body | null = null, why: string | null = null): void {
  body.intent = { doing, whom: whom?.id ?? null, why };
}
