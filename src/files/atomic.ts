import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as atomically from 'atomically';

/** Clears away the temporary files of earlier writes that were killed, or that failed. */
function sweepScraps(file: string): void {
  try {
    for (const name of readdirSync(dirname(file))) {
      if (/^(.+)\.tmp-\d{10}[\da-f]{6}$/.exec(name)?.[1] === basename(file)) rmSync(join(dirname(file), name));
    }
  } catch {
    // A scrap does no harm, and the write itself reports what is wrong with the folder.
  }
}

/** At every instant the file is all of the old bytes or all of the new, and it is synced. */
export function writeAtomically(file: string, bytes: string | Buffer): void {
  try {
    // The library writes once and ignores the count, so on a disk with a little room left it would put half a save in
    // place of a whole one. Node's own function goes on writing, and so meets the error.
    atomically.writeFileSync(file, undefined, { tmpCreated: (temporary) => writeFileSync(temporary, bytes) });
  } finally {
    sweepScraps(file);
  }
}
