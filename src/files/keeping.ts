import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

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
