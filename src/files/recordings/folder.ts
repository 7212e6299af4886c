import { closeSync, constants, existsSync, openSync, readdirSync, readSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OPENING } from './format.ts';

export const RECORDINGS_KEPT = 30;

/** Only names that the game made. A recording that has been renamed is kept for good. */
const MADE_HERE = /^\d{4}-\d\d-\d\d-\d{6}-seed-\d+(-\d+)?\.jsonl$/;

/** Under `--dev` every reload begins a recording, so those have a folder of their own and push out no real one. */
export function recordingsFolder(saves: string, isDeveloping: boolean): string {
  return join(saves, 'recordings', isDeveloping ? 'dev' : '');
}

function isOfPresentFormat(file: string): boolean {
  const start = Buffer.alloc(OPENING.length);
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    readSync(descriptor, start);
    return start.toString() === OPENING;
  } finally {
    closeSync(descriptor);
  }
}

/** Deletes all but the last written. Those of another release are neither counted nor touched. */
export function dropOldRecordings(folder: string): void {
  try {
    const dated = readdirSync(folder)
      .filter((name) => MADE_HERE.test(name))
      .map((name) => join(folder, name))
      .filter(isOfPresentFormat)
      .map((file) => ({ file, time: statSync(file).mtimeMs }));
    for (const { file } of dated.sort((first, second) => second.time - first.time).slice(RECORDINGS_KEPT)) rmSync(file);
  } catch {
    // Keeping too many does no harm, and the recorder has said what is wrong with the folder.
  }
}

/** A free name, by the time in UTC. */
export function nextRecordingFile(folder: string, seed: number, date: Date = new Date()): string {
  const stem = join(folder, `${date.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}-seed-${seed}`);
  let file = `${stem}.jsonl`;
  for (let count = 2; existsSync(file); count++) file = `${stem}-${count}.jsonl`;
  return file;
}
