import { closeSync, constants, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { answering, causeOf, InputError } from '../problems.ts';
import { decodeHeader, isRecording, RECORDING_VERSION } from '../recordings/format.ts';
import { readText } from '../text.ts';
import { asideName, setAside, writeAtomically } from '../writing.ts';
import { DamagedSave, decodeHeading, decodeSave, type Heading, type Save } from './format.ts';

const MOST_MEGABYTES = 64;
const HEADING_BYTES = 16_384;

/** A slot need not exist to be locked, and the lock of a game that was killed lapses after half a minute. */
export const LOCKING = { realpath: false, stale: 30_000 };

export function previousOf(file: string): string {
  return `${file}.previous`;
}

/** Only an older release's, whose rules are gone. Any other could take up a run that has been lost. */
function startOf(recording: string): Save {
  const { version, mods, overrides, start } = decodeHeader(recording.split('\n', 1).join());
  if (version === RECORDING_VERSION) throw new InputError('it is a recording, not a save; use "septet replay"');
  const { seed, tick, outcome, level } = start.world;
  const glance = { seed, tick, outcome, place: level.name };
  return {
    savedAt: new Date().toISOString(),
    id: null,
    mods,
    overrides,
    marks: ['copy'],
    pace: 'real',
    glance,
    game: start,
  };
}

export function readSave(file: string): Save {
  try {
    const text = readText(file, MOST_MEGABYTES);
    return isRecording(text) ? startOf(text) : decodeSave(text);
  } catch (error) {
    const isDamaged = error instanceof DamagedSave || /not UTF-8/.test(causeOf(error));
    if (!isDamaged) throw new InputError(`Cannot load ${file}: ${causeOf(error)}.`);
    const offer = existsSync(previousOf(file)) ? ` The save before it is ${previousOf(file)}.` : '';
    throw new DamagedSave(
      `Cannot load ${file}: ${error instanceof DamagedSave ? error.message : 'it is damaged: not text'}.${offer}`,
    );
  }
}

/** A save can run to megabytes, so a list of them reads only the start of each. */
export function readHeading(file: string): Heading | undefined {
  const start = Buffer.alloc(HEADING_BYTES);
  try {
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return decodeHeading(start.toString('utf8', 0, readSync(descriptor, start)));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Opening it will say what is wrong.
    return undefined;
  }
}

function isGoodSave(bytes: Buffer): boolean {
  return answering(() => decodeSave(bytes.toString('utf8'))).ok;
}

/** A script's run has no id, so that its saves can be compared. Its seed tells it from another script's. */
export function runKeyOf(id: Heading['id'], seed: number): string {
  return id ?? `script-${seed}`;
}

const runIn = (heading: Heading | undefined): string | undefined =>
  heading && runKeyOf(heading.id, heading.glance.seed);

/** Whether a file holds anything but a save of this run. */
export function holdsAnotherRun(file: string, run: string | undefined): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0 && runIn(readHeading(file)) !== run;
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
 * Writes atomically and synced, keeping what was there: a good save of the same run as the previous one, and anything
 * else aside for good. At every instant the file is the old save or the new one. It is for whoever holds its lock.
 */
export function replaceSave(file: string, text: string): void {
  try {
    const id = runIn(decodeHeading(text));
    const old = bytesToKeep(file);
    if (holdsAnotherRun(previousOf(file), id)) setAside(previousOf(file));
    const isPrevious = !holdsAnotherRun(file, id) && isGoodSave(old);
    if (old.length > 0) writeAtomically(isPrevious ? previousOf(file) : asideName(file, 'replaced'), old);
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
