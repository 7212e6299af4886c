import * as z from 'zod';
import { plainWord, toggleOf } from '../spelling.ts';

/** The small shapes that every kind of document is made of. They accept what people type: `Rat`, `"3"`. */

export const numeric = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() !== '' && Number.isFinite(Number(value)) ? Number(value) : value;

const lowerCase = (value: unknown): unknown => (typeof value === 'string' ? plainWord(value) : value);

export const number = (least = 0, most = 1_000_000): z.ZodType<number> =>
  z.preprocess(numeric, z.number().min(least).max(most));

export const whole = (least = 0, most = 1_000_000): z.ZodType<number> =>
  z.preprocess(numeric, z.number().int().min(least).max(most));

export const seconds = number(0, 3600);

export const toggle: z.ZodType<boolean> = z.preprocess((value) => toggleOf(value) ?? value, z.boolean());

export const oneOf = <const Word extends string>(...words: [Word, ...Word[]]): z.ZodType<Word> =>
  z.preprocess(lowerCase, z.enum(words));

/** Control codes are dropped here, so that no text from a file can steer a terminal. */
export const text: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().overwrite((value) =>
    value
      .replace(/\s+/gu, ' ')
      .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
      .trim(),
  ),
);

const name = (): z.ZodType<string> =>
  z.preprocess(
    (value) => lowerCase(typeof value === 'number' ? String(value) : value),
    z
      .string()
      .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u, 'should be one word of letters, digits and hyphens')
      .refine((value) => !(value in Object.prototype), 'is a reserved word; choose another'),
  );

export const id = name();

/** The id of another document. The reader finds these marks and checks that each names something. */
export const reference = (kind: string): z.ZodType<string> => name().meta({ refersTo: kind });

export const glyph: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().regex(/^[^\p{C}\p{M}\s]$/u, 'should be a single character'),
);

const COLOUR = /^(#[0-9a-f]{6}|black|white|grey|gray|red|green|yellow|blue|magenta|cyan|orange)$/;

export const colour: z.ZodType<string> = z.preprocess(
  lowerCase,
  z.string().regex(COLOUR, 'should be a colour such as red, or "#ff8800" in quotes'),
);

/** A list, or its only item written bare. A `shortForm` mark tells the schema for editors of such a spelling. */
export const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(item))
    .meta({ shortForm: 'item' });

/** An object that may be written as just its main key's value: `recruit: bryn`. */
export const shorthand = <Shape>(key: string, shape: z.ZodType<Shape>): z.ZodType<Shape> =>
  z
    .preprocess((value) => (typeof value === 'object' || value === undefined ? value : { [key]: value }), shape)
    .meta({ shortForm: key });

export const pair = z.tuple([whole(-1024, 1024), whole(-1024, 1024)]);

export const cell: z.ZodType<{ x: number; y: number }> = z
  .preprocess(
    (value) => (Array.isArray(value) && value.length === 2 ? { x: value[0], y: value[1] } : value),
    z.strictObject({ x: whole(0, 1024), y: whole(0, 1024) }),
  )
  .meta({ shortForm: 'pair' });

export const ROLES = ['attacker', 'defender', 'healer', 'buffer'] as const;
export const role = oneOf(...ROLES);

/** Where something turns up in an ordinary run. */
export const occurrence = {
  floors: list(whole(0, 99)).default([]).describe('The generated floors on which it may turn up.'),
  weight: number().default(10).describe('How likely it is there, against the others of its kind.'),
};

/** What the alarm sends a squad out to be. */
export const ERRANDS = ['patrol', 'hunter'] as const;
