import { closest, distance } from 'fastest-levenshtein';
import type { Answer } from '../world/answer.ts';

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

/** Two letters the wrong way round are one slip, but two edits, which is too many for a short word. */
function withTwoSwapped(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

/** "; did you mean …?" for a near miss, else the choices if they are few. */
export function suggestion(word: string, among: readonly string[]): string {
  if (among.length === 0) return '';
  const lower = word.toLowerCase().slice(0, 100);
  const slips = [lower, ...withTwoSwapped(lower)];
  const meant = slips.flatMap((slip) => among.find((each) => each.toLowerCase() === slip) ?? [])[0];
  const near = meant ?? closest(lower, among);
  if (meant !== undefined || distance(lower, near.toLowerCase()) <= Math.max(1, Math.floor(near.length / 3)))
    return `; did you mean "${near}"?`;
  return among.length <= 12 ? `; expected one of ${among.join(', ')}` : '';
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
