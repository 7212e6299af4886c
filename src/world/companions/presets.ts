import type { Preset, Tuning } from '../content/companions.ts';
import type { Content } from '../content/content.ts';
import type { CompanionConfig } from '../content/settings.ts';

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
