import { createHash } from 'node:crypto';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** A short fingerprint of plain data that does not depend on the order of its keys. */
export function hashOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data, withSortedKeys)).digest('hex').slice(0, 16);
}
