/** The entry with the lowest measure; the first of equals. */
export function least<Entry>(entries: readonly Entry[], measure: (entry: Entry) => number): Entry | undefined {
  let best: Entry | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const entry of entries) {
    const value = measure(entry);
    if (value < lowest) {
      best = entry;
      lowest = value;
    }
  }
  return best;
}

export function most<Entry>(entries: readonly Entry[], measure: (entry: Entry) => number): Entry | undefined {
  return least(entries, (entry) => -measure(entry));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
