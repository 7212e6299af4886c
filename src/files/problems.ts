import type { Answer } from '../world/answer.ts';
import { nearMiss } from '../world/spelling.ts';

export interface Location {
  file: string;
  line: number;
}

export interface Problem extends Location {
  severity: 'error' | 'warning';
  message: string;
  /** The ids that seem to be defined in the text that could not be read. */
  hides?: string[];
}

/** Bad usage or input: one clear message, exit status 2 and no stack trace. */
export class InputError extends Error {}

export function withoutControlCodes(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, '?');
}

/** JSON that is safe to print. `JSON.stringify` leaves the control codes from DEL upward as they are. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(/\p{Cc}/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function describeProblem({ file, line, severity, message }: Problem): string {
  return withoutControlCodes(`${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`).replaceAll(
    '\n',
    ' ',
  );
}

/** "; did you mean …?" for a near miss, else the choices if they are few. */
export function suggestion(word: string, among: readonly string[]): string {
  const near = nearMiss(word, among);
  if (near !== undefined) return `; did you mean "${near}"?`;
  return among.length > 0 && among.length <= 12 ? `; expected one of ${among.join(', ')}` : '';
}

/** About half a second's search, in characters compared with. */
const MOST_SEARCHED = 10_000_000;

export type Suggest = (word: string) => string;

/**
 * Suggestions from a list that a mod can make as long as it likes. Each searches the whole list, so after enough of
 * them the remaining problems are reported without one.
 */
export function suggesting(among: readonly string[]): Suggest {
  const cost = among.reduce((total, each) => total + each.length, 0);
  let searches = Math.ceil(MOST_SEARCHED / cost);
  return (word) => (searches-- > 0 ? suggestion(word, among) : '');
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EDQUOT: 'the disk quota is used up',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way of its folder',
};

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return CAUSES[code ?? ''] ?? message;
}

/** Turns an `InputError` into a refusal, for a game that is to go on. */
export function answering<Extra extends object>(work: () => Extra): Answer<Extra> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, reason: 'storage', message: withoutControlCodes(error.message) };
  }
}
