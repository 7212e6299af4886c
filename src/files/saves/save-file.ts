import { closeSync, constants, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { writeAtomically } from '../atomic.ts';
import { causeOf, InputError } from '../problems.ts';
import { readText } from '../text.ts';
import { DamagedSave, decodeHeading, decodeSave, type Heading, type Save } from './format.ts';

const MOST_MEGABYTES = 64;
const HEADING_BYTES = 4096;

/** A slot need not exist to be locked, and the lock of a game that was killed lapses after half a minute. */
export const LOCKING = { realpath: false, stale: 30_000 };

export function previousOf(file: string): string {
  return `${file}.previous`;
}

export function readSave(file: string): Save {
  try {
    return decodeSave(readText(file, MOST_MEGABYTES));
  } catch (error) {
    const isDamaged = error instanceof DamagedSave || /not UTF-8/.test(causeOf(error));
    if (!isDamaged) throw new InputError(`Cannot load ${file}: ${causeOf(error)}.`);
    const offer = existsSync(previousOf(file)) ? ` The save before it is ${previousOf(file)}.` : '';
    throw new DamagedSave(
      `Cannot load ${file}: ${error instanceof DamagedSave ? error.message : 'it is damaged: not text'}.${offer}`,
    );
  }
}

/** A save can run to a megabyte, and the title screen should not wait for a folder of them. */
export function readHeading(file: string): Heading {
  const start = Buffer.alloc(HEADING_BYTES);
  try {
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Reading it whole will say why.
  }
  return decodeHeading(start.toString()) ?? readSave(file);
}

/** A name beside a file that nothing has yet, so that setting one aside never loses another. */
export function asideName(file: string, reason: string): string {
  let name = `${file}.${reason}`;
  for (let count = 2; existsSync(name); count++) name = `${file}.${reason}-${count}`;
  return name;
}

function isGoodSave(bytes: Buffer): boolean {
  try {
    decodeSave(bytes.toString('utf8'));
    return true;
  } catch {
    return false;
  }
}

/** A device or a pipe may never end, and must not be replaced by a file. */
function bytesToKeep(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats === undefined) return Buffer.alloc(0);
  if (!stats.isFile() && !stats.isDirectory()) throw new InputError('it is a device or a pipe, not a file');
  if (stats.size > MOST_MEGABYTES * 2 ** 20)
    throw new InputError(`it holds over ${MOST_MEGABYTES} MB of something else`);
  return readFileSync(file);
}

/**
 * Writes atomically and synced, keeping what was there: a good save as the previous one, and anything else aside.
 * At every instant the file is the old save or the new one. It is for whoever holds the file's lock.
 */
export function replaceSave(file: string, text: string): void {
  try {
    const old = bytesToKeep(file);
    if (old.length > 0) writeAtomically(isGoodSave(old) ? previousOf(file) : asideName(file, 'replaced'), old);
    writeAtomically(file, text);
  } catch (error) {
    throw new InputError(`Cannot save to ${file}: ${causeOf(error)}.`);
  }
}

/** Writes to any path, unless that is the slot of a game in play. */
export function writeSave(file: string, text: string): void {
  if (existsSync(`${file}.lock`) && lockfile.checkSync(file, LOCKING))
    throw new InputError(`Cannot save to ${file}: a running game is using that slot.`);
  replaceSave(file, text);
}
