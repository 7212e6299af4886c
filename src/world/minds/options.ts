import { toggleOf } from '../spelling.ts';
import { SENSES, THRESHOLDS, type Threshold } from './mind.ts';

/** The kinds of value that a node's options take. Trees are read in play too, so these do without zod. */
export interface Option<Value> {
  /** What would be right, for messages and the reference. */
  expects: string;
  words?: readonly string[];
  /** Without one, the option must be given. */
  fallback?: Value;
  read(value: unknown): Value | undefined;
}

export type Options = Record<string, Option<unknown>>;

export type Values<Declared extends Options> = {
  [Name in keyof Declared]: Declared[Name] extends Option<infer Value> ? Value : never;
};

export function orElse<Value>(option: Option<Value>, fallback: Value): Option<Value> {
  return { ...option, fallback };
}

export function word<const Word extends string>(words: readonly Word[]): Option<Word> {
  return {
    expects: `one of ${words.join(', ')}`,
    words,
    read: (value) => words.find((each) => each === String(value).trim().toLowerCase()),
  };
}

export function amount(unit: string, highest: number): Option<number> {
  return {
    expects: `${unit} from 0 to ${highest}`,
    read: (value) => {
      const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
      return typeof number === 'number' && number >= 0 && number <= highest ? number : undefined;
    },
  };
}

export const name: Option<string> = {
  expects: 'a name',
  read: (value) => {
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
    return text === '' || text in Object.prototype ? undefined : text;
  },
};

export const yesOrNo: Option<boolean> = { expects: 'true or false', fallback: false, read: toggleOf };

export const cells = amount('cells', 1024);
export const seconds = amount('seconds', 3600);
export const threshold = orElse(word(Object.keys(THRESHOLDS) as Threshold[]), 'activated');
export const sense = word([...SENSES, 'combined']);
export const speed = orElse(word(['slowest', 'slow', 'fast', 'fastest']), 'fast');
