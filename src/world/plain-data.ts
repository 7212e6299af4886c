import { hash } from 'node:crypto';
/** Whether a value from outside is a set of keys, and not a list or a plain value. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isEmpty(record: object): boolean {
  for (const _ in record) return false;
  return true;
}

/** Every value that stands under one key, at any depth of some plain data. */
export function valuesUnder(key: string, data: unknown): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => (name === key ? [value] : valuesUnder(key, value)));
}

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
