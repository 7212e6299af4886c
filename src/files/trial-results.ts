import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { causeOf, InputError } from './problems.ts';
import { readText } from './text.ts';
import { setAside, writeAtomically } from './writing.ts';

/** The ticks of the best win of each trial, in one file beside the saves. Those of a mod that is absent are kept. */

const bestsSchema = z.record(z.string(), z.int().nonnegative());
const fileIn = (saves: string): string => join(saves, 'trials', 'best.json');

/** Nothing if the file is there and cannot be read. */
function readBests(file: string): Record<string, number> | undefined {
  try {
    return existsSync(file) ? bestsSchema.parse(JSON.parse(readText(file, 1))) : {};
  } catch {
    return undefined;
  }
}

export function readTrialBests(saves: string): Record<string, number> {
  return readBests(fileIn(saves)) ?? {};
}

/** A file that cannot be read is set aside, and never written over. */
export function writeTrialWin(saves: string, trial: string, ticks: number): void {
  const file = fileIn(saves);
  const bests = readBests(file);
  try {
    mkdirSync(join(saves, 'trials'), { recursive: true });
    if (bests === undefined) setAside(file);
    writeAtomically(file, JSON.stringify({ ...bests, [trial]: Math.min(ticks, bests?.[trial] ?? ticks) }));
  } catch (error) {
    throw new InputError(`Cannot keep the result in ${file}: ${causeOf(error)}.`);
  }
}
