import * as z from 'zod';
import { numeric } from '../content/fields.ts';
import { plainWord, toggleOf } from '../spelling.ts';
import type { Threshold } from './mind.ts';
import { SENSES, THRESHOLDS } from './mind.ts';

/** The schemas of nodes' options. Each message says what would be right. They accept what people type: `Fast`, `"3"`. */

export type Options = Record<string, z.ZodType>;
export type Values<Declared extends Options> = { [Name in keyof Declared]: z.output<Declared[Name]> };

export function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess((value) => plainWord(String(value)), z.enum(words, `one of ${words.join(', ')}`));
}

export function amount(unit: string, highest: number): z.ZodType<number> {
  const message = `${unit} from 0 to ${highest}`;
  return z.preprocess(numeric, z.number(message).min(0, message).max(highest, message));
}

export const name: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : ''),
  z.string().refine((text) => text !== '' && !(text in Object.prototype), 'a name'),
);

export const yesOrNo = z.preprocess((value) => toggleOf(value) ?? value, z.boolean('true or false')).default(false);
export const cells = amount('cells', 1024);
export const howMany = z.preprocess(numeric, z.int('a whole number from 1').min(1, 'a whole number from 1'));
export const seconds = amount('seconds', 3600);
export const threshold = word(Object.keys(THRESHOLDS) as Threshold[]).default('activated');
export const sense = word([...SENSES, 'combined']);
export const speed = word(['slowest', 'slow', 'fast', 'fastest']).default('fast');
