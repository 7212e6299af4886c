import { existsSync, readFileSync } from 'node:fs';
import { causeOf, InputError } from '../problems.ts';
import { readText } from '../text.ts';
import { writeAtomically } from './atomic.ts';
import { DamagedSave, decodeSave, type Save } from './format.ts';

const MOST_MEGABYTES = 64;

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

/**
 * Writes atomically and synced, keeping what was there: a good save as the previous one, and anything else aside.
 * At every instant the file is the old save or the new one.
 */
export function writeSave(file: string, text: string): void {
  try {
    if (existsSync(file)) {
      const old = readFileSync(file);
      if (old.length > 0) writeAtomically(isGoodSave(old) ? previousOf(file) : asideName(file, 'replaced'), old);
    }
    writeAtomically(file, text);
  } catch (error) {
    throw new InputError(`Cannot save to ${file}: ${causeOf(error)}.`);
  }
}
