import * as z from 'zod';
import { isRecord } from '../world/plain-data.ts';

/** The schemas of what another program hands in. Each message finishes the sentence "The field should be …". */

export const flag = z.boolean('true or false');
export const name = z.string('a name');
export const text = z.string('a text');
export const number = z.number('a number');
export const whole = z.int('a whole number');

export function between(least: number, most: number): z.ZodInt {
  const message = `a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message);
}

export function oneOf<const Word extends string | number>(...words: Word[]): z.ZodLiteral<Word> {
  return z.literal(words, `one of ${words.join(', ')}`);
}

export const inspector = z.custom(
  (value) => typeof value === 'function' || isRecord(value),
  'a function or an observer',
);

export const cell = z.object({ x: whole, y: whole }, 'a cell { x, y }');
export const point = z.object({ x: number, y: number }, 'a point { x, y }');

/** The first thing that is wrong with a value, in words. */
export function faultIn(schema: z.ZodType, value: unknown): string | undefined {
  const [issue] = schema.safeParse(value, { error: () => 'an object' }).error?.issues ?? [];
  if (issue === undefined) return undefined;
  const field = issue.path.length === 0 ? 'it' : `"${issue.path.join('.')}"`;
  return issue.code === 'unrecognized_keys'
    ? `${field} has no key "${issue.keys[0]}"`
    : `${field} should be ${issue.message}`;
}
