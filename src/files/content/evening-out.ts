import type { Content } from '../../world/content/content.ts';
import { merged } from '../../world/records.ts';

/** The kinds that the rules read on every tick. */
const BUSY_KINDS = ['art', 'body', 'foe', 'item', 'member', 'npc', 'status'] as const;

/** Gives all documents of a kind the same keys in the same order, which V8 reads several times faster. */
export function evenOut(content: Content): Content {
  for (const kind of BUSY_KINDS) {
    const catalogue: Record<string, object> = content[kind];
    const keys = new Set(Object.values(catalogue).flatMap(Object.keys));
    const blank = Object.fromEntries([...keys].map((key) => [key, undefined]));
    for (const id of Object.keys(catalogue)) catalogue[id] = merged(blank, catalogue[id] ?? {});
  }
  return content;
}
