import type { Kind } from '../../world/content/content.ts';
import { nameIn } from '../../world/spelling.ts';
import type { Location } from '../problems.ts';
import type { Draft, Drafts } from './merging.ts';
import { SCHEMAS } from './schemas.ts';
import type { Written } from './source.ts';
import { referencesIn } from './walking.ts';

/** These are put together by hand, and make no sense with a piece missing. */
const ALL_OR_NOTHING = ['trial', 'pack', 'upgrade', 'meeting'];

/**
 * Takes away the shipped documents that cannot do without what a mod has removed, so that a mod need not know of every
 * document that a later release builds on an older one.
 */
export function dropDependants({ drafts, removed }: Drafts, layers: readonly Written[][]): void {
  const layerOf = new Map(layers.flatMap((layer, index) => layer.map((written) => [written, index] as const)));
  const shipped = new Set(layers.length > 1 ? layers[0] : []);
  /** A floor goes with the one that it stands in for, or when a later mod gives that another map. */
  const lossOfPlace = ({ kind, value, written: [own] }: Draft): Location | undefined => {
    const key = `floor/${nameIn(value.insteadOf)}`;
    if (kind !== 'floor' || own === undefined) return undefined;
    const redrawn = drafts
      .get(key)
      ?.written.find((each) => 'map' in each.value && (layerOf.get(each) ?? 0) > (layerOf.get(own) ?? 0));
    return removed.get(key) ?? redrawn?.locate(['map']);
  };
  const causeOf = ({ kind, value }: Draft): Location | undefined => {
    const needs = ALL_OR_NOTHING.includes(kind) ? referencesIn(SCHEMAS[kind as Kind], value) : [];
    return [{ kind, id: nameIn(value.extends) }, ...needs]
      .map((need) => removed.get(`${need.kind}/${need.id}`))
      .find(Boolean);
  };
  for (let before = -1; before < removed.size; ) {
    before = removed.size;
    for (const [key, draft] of drafts) {
      const cause =
        lossOfPlace(draft) ?? (draft.written.every((each) => shipped.has(each)) ? causeOf(draft) : undefined);
      if (cause === undefined) continue;
      drafts.delete(key);
      removed.set(key, cause);
    }
  }
}
