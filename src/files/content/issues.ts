import type * as z from 'zod';
import { effectSlot } from '../../world/content/effects.ts';
import { effectSchema } from '../../world/effects/catalogue.ts';
import { suggesting, suggestion } from '../problems.ts';
import type { Path } from './source.ts';
import { childOf, keysOf, schemaAt } from './walking.ts';

/** Puts zod's findings into words: what is wrong, and what would be right. */

export interface Fault {
  path: Path;
  message: string;
}

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list such as [1, 2]',
  object: 'a set of keys',
  record: 'a set of keys',
};

function shown(value: unknown): string {
  if (value === null) return 'empty';
  if (typeof value !== 'object') return `"${String(value).slice(0, 40)}"`;
  return Array.isArray(value) ? 'a list' : 'a set of keys';
}

function expectation(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `should be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return issue.origin === 'array' ? `should have ${issue.minimum} items` : `should be at least ${issue.minimum}`;
    case 'too_big':
      return issue.origin === 'array' ? `should have ${issue.maximum} items` : `should be at most ${issue.maximum}`;
    case 'invalid_value':
      return `should be one of ${issue.values.join(', ')}`;
    default:
      return issue.message;
  }
}

function describeIssue(schema: z.ZodType, issue: z.core.$ZodIssue, subject: string): Fault[] {
  const { path, input } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = keysOf(schemaAt(schema, path));
    const suggest = suggesting(known);
    const hintFor = (key: string): string => {
      const owner = Object.keys(Object(input)).find((sibling) =>
        keysOf(schemaAt(schema, [...path, sibling])).includes(key),
      );
      if (owner !== undefined) return `; it belongs inside "${owner}: { … }"`;
      const near = suggest(key);
      return `${near.includes('did you mean') ? `${near} The` : '; the'} keys are ${known.join(', ')}`;
    };
    return issue.keys.map((key) => ({ path: [...path, key], message: `unknown key "${key}"${hintFor(key)}` }));
  }
  const key = path.findLast((step) => typeof step === 'string');
  const name = key === undefined ? subject : `"${key}"`;
  if (input === undefined && issue.code !== 'custom')
    return [{ path, message: `${subject} has no ${name}, which ${expectation(issue)}` }];
  if (issue.code === 'invalid_type' && path.at(-1) === 0 && /^\d+\s*[,-]/.test(String(input)))
    return [
      {
        path,
        message: `${name} should be a list with each number written out, such as [1, 2, 3], not ${shown(input)}`,
      },
    ];
  if (/^[“”‘’]/.test(String(input)))
    return [
      { path, message: `${name} has curly quotes, which YAML takes for part of the word; use straight ones, or none` },
    ];
  const near = issue.code === 'invalid_value' ? suggestion(String(input), issue.values.map(String)) : '';
  const found = issue.code === 'custom' ? '' : `, not ${shown(input)}`;
  return [{ path, message: `${name} ${expectation(issue)}${found}${near.includes('did you mean') ? near : ''}` }];
}

/** Reads, in place, the effects that a document's own schema has let through unread. */
function readEffects(schema: z.core.$ZodType, value: unknown, path: Path, subject: string): Fault[] {
  if (typeof value !== 'object' || value === null) return [];
  const holder = value as Record<PropertyKey, unknown>;
  return (Array.isArray(value) ? [...value.keys()] : Object.keys(value)).flatMap((step) => {
    const child = Array.isArray(value) || typeof holder[step] === 'object' ? childOf(schema, step) : undefined;
    if (child !== effectSlot)
      return child === undefined ? [] : readEffects(child, holder[step], [...path, step], subject);
    const read = check(effectSchema, holder[step], `an effect of ${subject.replace(/^an effect of /, '')}`);
    holder[step] = read.value;
    return read.faults.map((fault) => ({ ...fault, path: [...path, step, ...fault.path] }));
  });
}

/** `subject` names the whole, as in `the member "kael"`. */
export function check<Value>(
  schema: z.ZodType<Value>,
  written: unknown,
  subject: string,
): { value: Value | undefined; faults: Fault[] } {
  const result = schema.safeParse(written, { reportInput: true });
  if (result.success) {
    const faults = readEffects(schema, result.data, [], subject);
    return { value: faults.length === 0 ? result.data : undefined, faults };
  }
  const { issues } = result.error;
  // A mistyped key also makes its object look empty, which is not worth a second message.
  const mistyped = new Set(issues.flatMap(({ code, path }) => (code === 'unrecognized_keys' ? path.join() : [])));
  const isEcho = ({ code, path }: z.core.$ZodIssue): boolean => code === 'custom' && mistyped.has(path.join());
  return {
    value: undefined,
    faults: issues.filter((issue) => !isEcho(issue)).flatMap((issue) => describeIssue(schema, issue, subject)),
  };
}
