import { readFileSync, statSync } from 'node:fs';
import { causeOf, InputError } from './problems.ts';

const MEGABYTE = 1024 * 1024;

/** Reads UTF-8, with or without a mark, and Notepad's UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const wide = isLittleEndian ? 'utf-16le' : 'utf-16be';
  try {
    return new TextDecoder(isLittleEndian || isBigEndian ? wide : 'utf-8', { fatal: true })
      .decode(bytes)
      .replace(/\r\n?/g, '\n');
  } catch {
    throw new InputError('it is not UTF-8 or UTF-16 text; save it as UTF-8');
  }
}

/** Throws an `InputError` that says only the cause, for the caller to put after the file's name. */
export function readText(file: string, megabytes: number): string {
  try {
    if (statSync(file).size > megabytes * MEGABYTE) throw new InputError(`it is over the limit of ${megabytes} MB`);
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}
