import { isRecord } from '../world/records.ts';

/** Checks on what another program hands in. They run in play, and so do without zod. */

/** Gives what is wrong, or nothing. */
export type Check = (value: unknown) => string | undefined;

export function must(holds: (value: unknown) => boolean, what: string): Check {
  return (value) => (holds(value) ? undefined : `should be ${what}`);
}

export function ifGiven(check: Check): Check {
  return (value) => (value === undefined ? undefined : check(value));
}

/** It may be left out, or null. */
export function optional(check: Check): Check {
  return (value) => ifGiven(check)(value ?? undefined);
}

export function oneOf(...words: unknown[]): Check {
  return must((value) => words.includes(value), `one of ${words.join(', ')}`);
}

export const flag = must((value) => typeof value === 'boolean', 'true or false');
export const name = must((value) => typeof value === 'string', 'a name');

export function firstFault(value: unknown, checks: Record<string, Check>): string | undefined {
  if (!isRecord(value)) return 'should be an object';
  for (const [key, check] of Object.entries(checks)) {
    const fault = check(value[key]);
    if (fault !== undefined) return `"${key}" ${fault}`;
  }
  return undefined;
}
