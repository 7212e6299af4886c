import type { Preset, Tuning } from '../content/companions.ts';
import type { Content } from '../content/content.ts';
import type { CompanionConfig } from '../content/settings.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** One steered body, with all that its travel and tactics need to know on this tick. */
export interface Follower {
  world: World;
  body: Body;
  owner: Body;
  config: CompanionConfig;
  tuning: Tuning;
  /** Those who follow the same owner, front to back. */
  line: readonly Body[];
  inBattle: boolean;
}

export function placeInLine({ body, line }: Follower): number {
  return Math.max(0, line.indexOf(body));
}

export function intend({ body }: Follower, doing: string, whom: Body | null = null, why: string | null = null): void {
  body.intent = { doing, whom: whom?.id ?? null, why };
}

/** An instance's own keys win over its preset's, and those over the settings. A preset has its `extends` merged in. */
export function resolveConfig(
  settings: CompanionConfig,
  preset: Pick<Preset, 'config'> | undefined,
  own: Partial<CompanionConfig>,
): CompanionConfig {
  return { ...settings, ...preset?.config, ...own };
}

export function tuningOf(content: Content, preset: string | null): Tuning {
  return (content.preset[preset ?? ''] ?? content.preset[content.settings.party.defaultController])?.battle as Tuning;
}
