import { hash } from 'node:crypto';

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys((value as Record<string, unknown>)[key]);
  return sorted;
}

/** A short fingerprint of plain data that does not depend on the order of its keys. */
export function hashOf(data: unknown): string {
  return hash('sha256', JSON.stringify(withSortedKeys(data))).slice(0, 16);
}
