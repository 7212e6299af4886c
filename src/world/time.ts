export const TICKS_PER_SECOND = 20;
export const HALF_SECOND = TICKS_PER_SECOND / 2;

/** A time before any other, for things that have not happened. JSON has no infinity. */
export const NEVER = -1_000_000;

/** Rounds up, forgiving the float error in the likes of 0.15 * 20. */
export function ticks(seconds: number): number {
  return Math.max(0, Math.ceil(seconds * TICKS_PER_SECOND - 1e-9));
}
