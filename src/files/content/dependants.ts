import type { Kind } from '../../world/content/content.ts';
import type { Location } from '../problems.ts';
import type { Draft, Drafts } from './merging.ts';
import { nameIn } from './merging.ts';
import { SCHEMAS } from './schemas.ts';
import type { Written } from './source.ts';
import { referencesIn } from './walking.ts';

/** These are put together by hand, and make no sense with a piece missing. */
const ALL_OR_NOTHING = ['trial', 'pack'];

/**
 * Takes away the shipped documents that cannot do without what a mod has removed, so that a mod need not know of every
 * document that a later release builds on an older one.
 */
export function dropDependants({ drafts, removed }: Drafts, shipped: ReadonlySet<Written>): void {
  const causeOf = ({ kind, value }: Draft): Location | undefined => {
    const needs = ALL_OR_NOTHING.includes(kind) ? referencesIn(SCHEMAS[kind as Kind], value) : [];
    return [{ kind, id: nameIn(value.extends) }, ...needs]
      .map((need) => removed.get(`${need.kind}/${need.id}`))
      .find(Boolean);
  };
  for (let before = 0; before < removed.size; ) {
    before = removed.size;
    for (const [key, draft] of drafts) {
      const cause = draft.written.every((each) => shipped.has(each)) ? causeOf(draft) : undefined;
      if (cause === undefined) continue;
      drafts.delete(key);
      removed.set(key, cause);
    }
  }
}
