import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { PastRun, RunRecord } from '../game/story/run-record.ts';
import { hashOf } from '../world/plain-data.ts';
import { causeOf, InputError, withoutControlCodes } from './problems.ts';
import { writeAtomically, writeKeepingOld } from './writing.ts';

/** Each finished run is two files in `runs`, beside the saves: its summary to read, and its record to rank. */

const FIELDS: Record<Exclude<keyof RunRecord, 'flags'>, 'boolean' | 'number' | 'string'> = {
  hasWon: 'boolean',
  seed: 'number',
  difficulty: 'string',
  stakes: 'string',
  rank: 'number',
  place: 'string',
  depth: 'number',
  ticks: 'number',
  farmed: 'number',
  wipes: 'number',
  level: 'number',
  defeated: 'number',
};

/** The name comes from the record, so that opening a finished save neither lists its run twice nor rewrites it. */
export function writePastRun(saves: string, record: RunRecord, summary: string): string {
  const folder = join(saves, 'runs');
  const { flags: _flags, stakes, rank: _rank, ...figures } = record;
  const played = { ...figures, ironman: stakes === 'ironman' };
  const stem = join(folder, `seed-${record.seed}-${hashOf(played).slice(0, 6)}`);
  if (readRun(stem)?.summary) return `${stem}.txt`;
  try {
    mkdirSync(folder, { recursive: true });
    writeKeepingOld(`${stem}.txt`, summary);
    writeAtomically(`${stem}.json`, JSON.stringify(record));
  } catch (error) {
    throw new InputError(`Cannot write the summary to ${folder}: ${causeOf(error)}.`);
  }
  return `${stem}.txt`;
}

function readSummary(stem: string): string {
  try {
    return withoutControlCodes(readFileSync(`${stem}.txt`, 'utf8').replaceAll('\r\n', '\n'));
  } catch {
    return '';
  }
}

function readRun(stem: string): PastRun | undefined {
  try {
    const { ironman, ...written } = JSON.parse(readFileSync(`${stem}.json`, 'utf8'), (_key, value) =>
      typeof value === 'string' ? withoutControlCodes(value) : value,
    );
    // The first release had no ranks, and no stakes but ironman.
    const record = { stakes: ironman ? 'ironman' : 'story', rank: 0, ...written };
    const isWhole = Object.entries(FIELDS).every(([key, type]) => typeof record[key] === type);
    const { flags } = record;
    const hasSoundFlags = Array.isArray(flags) && flags.every((flag) => typeof flag === 'string');
    return isWhole && hasSoundFlags ? { ...record, summary: readSummary(stem) } : undefined;
  } catch {
    return undefined;
  }
}

/** One spoiled file does not hide the rest. It is named in `unreadable`. */
export function readPastRuns(saves: string): { records: PastRun[]; unreadable: string[] } {
  const folder = join(saves, 'runs');
  try {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
    const records = names.map((name) => readRun(join(folder, basename(name, '.json'))));
    return {
      records: records.filter((record) => record !== undefined),
      unreadable: names.filter((_name, index) => records[index] === undefined).map(withoutControlCodes),
    };
  } catch {
    return { records: [], unreadable: [folder] };
  }
}
