import { reachOf, roleOf } from '../bodies/stats.ts';
import type { CompanionConfig } from '../content/settings.ts';
import type { Tuning } from '../content/story.ts';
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
  const { intent } = body;
  const id = whom?.id ?? null;
  if (intent?.doing !== doing || intent.whom !== id || intent.why !== why) body.intent = { doing, whom: id, why };
}

/** Whether a body may be moved aside by a companion: anyone friendly who is neither driven nor at a route. */
export function yields(world: World, other: Body): boolean {
  return other.team !== 'foe' && !world.charts.isDriven(other.id) && !world.charts.isStationed(other.id);
}

/** Who gets the front of a passage: defenders, then melee, then the ranged. Anyone steps over the fallen. */
export function rankOf(world: World, body: Body): number {
  if (body.hp <= 0 || body.from !== 'member') return 0;
  if (roleOf(world.content, body) === 'defender') return 3;
  return reachOf(world, body) === 1 ? 2 : 1;
}
