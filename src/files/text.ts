import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { causeOf, InputError } from './problems.ts';

const MEGABYTE = 1024 * 1024;

/** The Encoding Standard's "decode": UTF-8, or what a byte-order mark says. */
function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  // It puts U+FFFD for bytes that it cannot read, and such a file is refused rather than misread.
  if (text.includes('\ufffd') && !isUtf8(bytes))
    throw new InputError('it is not UTF-8 or UTF-16 text; save it as UTF-8');
  return text.replace(/\r\n?/g, '\n');
}

/** Nothing if there is more than `most`. A pipe has no size to ask for, so the bytes are counted as they come. */
function bytesOf(file: string, most: number): Buffer | undefined {
  const handle = openSync(file, 'r');
  try {
    if (fstatSync(handle).size > most) return undefined;
    const chunk = Buffer.allocUnsafe(64 * 1024);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= most; ) {
      const count = readSync(handle, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      total += count;
    }
    return undefined;
  } finally {
    closeSync(handle);
  }
}

/** Throws an `InputError` that says only the cause, for the caller to put after the file's name. */
export function readText(file: string, megabytes: number): string {
  try {
    const bytes = bytesOf(file, megabytes * MEGABYTE);
    if (bytes === undefined) throw new InputError(`it is over the limit of ${megabytes} MB`);
    return decodeText(bytes);
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}

/** The lines of a stream. Of one that is too long, only enough is kept to show that it is. */
export async function* linesIn(chunks: AsyncIterable<string>, longest: number): AsyncGenerator<string> {
  let line = '';
  let followsReturn = false;
  for await (const chunk of chunks) {
    const parts = (followsReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    followsReturn = chunk.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      line = (line + part).slice(0, longest + 1);
      if (index === parts.length - 1) break;
      yield line;
      line = '';
    }
  }
  if (line !== '') yield line;
}
