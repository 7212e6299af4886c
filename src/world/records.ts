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
