import { hashOf } from '../../machines/hash.ts';
import type { Content } from '../../world/content/content.ts';

/** A hash for each document, by its kind and id, so that other content can be refused by name. */
export type Fingerprint = Record<string, string>;

const MOST_NAMED = 5;

export function fingerprintOf(content: Content): Fingerprint {
  return Object.fromEntries(
    Object.entries(content).flatMap(([kind, documents]) =>
      Object.entries(documents).map(([id, document]) => [`${kind} "${id}"`, hashOf(document).slice(0, 8)]),
    ),
  );
}

/** How the content is not what was recorded, in words. Nothing if it is the same. */
export function changesSince(recorded: Fingerprint, content: Content): string | undefined {
  const present = fingerprintOf(content);
  const changes = Object.keys({ ...recorded, ...present }).flatMap((name) => {
    if (recorded[name] === present[name]) return [];
    if (recorded[name] === undefined) return `${name} is new`;
    return present[name] === undefined ? `${name} is missing` : `${name} has changed`;
  });
  if (changes.length === 0) return undefined;
  const rest = changes.length > MOST_NAMED ? `, and ${changes.length - MOST_NAMED} more` : '';
  return changes.slice(0, MOST_NAMED).join(', ') + rest;
}
