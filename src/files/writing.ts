import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as atomically from 'atomically';

/** No command replaces a file that it did not make: what is there is first moved to a name beside it. */

/** A name beside a file that nothing has yet, so that setting one aside never loses another. */
export function asideName(file: string, reason: string): string {
  let name = `${file}.${reason}`;
  for (let count = 2; existsSync(name); count++) name = `${file}.${reason}-${count}`;
  return name;
}

/** Moves a file out of the way, and gives its new name. An empty file, a device or a folder stays. */
export function setAside(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const aside = asideName(file, 'replaced');
  renameSync(file, aside);
  return aside;
}

/** Writes a text, and sets aside any other that the file held. */
export function writeKeepingOld(file: string, text: string): void {
  const isSame = statSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file, 'utf8') === text;
  if (isSame) return;
  mkdirSync(dirname(file), { recursive: true });
  setAside(file);
  writeFileSync(file, text);
}

/** Whether two paths lead to one file, by whatever links or spelling. */
export function isSameFile(first: string, second: string): boolean {
  const [one, other] = [first, second].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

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

/** Windows takes these for devices, whatever follows the dot. A folder of saves may well be synced to it. */
const RESERVED = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *$/i;

export function isReservedName(name: string): boolean {
  return RESERVED.test(name);
}
