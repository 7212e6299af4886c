import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const RECORDINGS_KEPT = 30;

/** Only names that the game made. A recording that has been renamed is kept for good. */
const MADE_HERE = /^\d{4}-\d\d-\d\d-\d{6}-seed-\d+(-\d+)?\.jsonl$/;

/** By when each was last written, so that one that another game is still writing stays. */
function makeRoom(folder: string): void {
  try {
    const dated = readdirSync(folder)
      .filter((name) => MADE_HERE.test(name))
      .map((name) => ({ file: join(folder, name), time: statSync(join(folder, name)).mtimeMs }));
    for (const { file } of dated.sort((first, second) => second.time - first.time).slice(RECORDINGS_KEPT - 1))
      rmSync(file);
  } catch {
    // There is no folder yet, or the recorder is about to say what is wrong with it.
  }
}

/** A free name beside the saves, by the time in UTC. The oldest recordings make way for it. */
export function nextRecordingFile(saves: string, seed: number, date: Date = new Date()): string {
  const folder = join(saves, 'recordings');
  makeRoom(folder);
  const stem = join(folder, `${date.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}-seed-${seed}`);
  let file = `${stem}.jsonl`;
  for (let count = 2; existsSync(file); count++) file = `${stem}-${count}.jsonl`;
  return file;
}
