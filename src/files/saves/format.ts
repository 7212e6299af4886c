import { createHash } from 'node:crypto';
import type { Game } from '../../game/game.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import { isRecord } from '../../world/plain-data.ts';
import type { WorldState } from '../../world/state.ts';
import { InputError } from '../problems.ts';

export const SAVE_VERSION = 2;
const FORMAT = 'septet-save';

export type Pace = 'real' | 'turn';

/** What makes a run the run that it is, beside the rules' own state. */
export interface RunIdentity {
  /** The same in every save of one run. A script's run has none until a player takes it up. */
  id: string | null;
  /** The names of the mods' folders, in their order. */
  mods: string[];
  /** `--set` settings, which go on applying. */
  overrides: string[];
  /** The flags, such as `--dev`, that it has ever been played under. With any it is not ranked. */
  marks: string[];
}

export interface Circumstances extends RunIdentity {
  pace: Pace;
}

/** What a list of saves says of a run. */
export type Glance = Pick<WorldState, 'seed' | 'tick' | 'outcome'> & { place: string };

/** All that stands before the game in the file, and so can be read without it. */
export interface Heading extends Circumstances {
  savedAt: string;
  glance: Glance;
}

export interface Save extends Heading {
  game: Snapshot;
}

/** A save that cannot be used because its bytes are wrong, as opposed to one that is merely refused. */
export class DamagedSave extends InputError {}

/** Format 1 had no ids, so its runs are told apart by their seeds until they are next played. */
export const idFromSeed = (seed: number): string => `seed-${seed}`;

/** `MIGRATIONS[n]` turns a heading of version n into one of version n + 1. `restoreGame` migrates the game itself. */
const MIGRATIONS: Record<number, (heading: Heading) => Heading> = {
  1: (heading) => ({ ...heading, id: idFromSeed(heading.glance.seed), marks: [] }),
};

function migrated(heading: Heading, version: number): Heading {
  const migration = MIGRATIONS[version];
  return migration === undefined ? heading : migrated(migration(heading), version + 1);
}

function checksumOf(save: unknown): string {
  return createHash('sha256').update(JSON.stringify(save)).digest('hex');
}

export function encodeSave(game: Game, circumstances: Circumstances, savedAt: Date = new Date()): string {
  if (game.failure !== null) throw new InputError('the game has failed, and is not saved over a good one');
  const { seed, tick, outcome, level } = game.world.state;
  const glance = { seed, tick, outcome, place: level.name };
  const save: Save = { savedAt: savedAt.toISOString(), ...circumstances, glance, game: game.snapshot() };
  return `${JSON.stringify({ format: FORMAT, version: SAVE_VERSION, checksum: checksumOf(save), save })}\n`;
}

function hasHeading(save: unknown): save is Heading {
  return isRecord(save) && Array.isArray(save.overrides) && isRecord(save.glance);
}

/** The heading in the first part of a save, if it is there and sound. Nothing says that the rest is. */
export function decodeHeading(start: string): Heading | undefined {
  try {
    const { format, version, save } = JSON.parse(`${start.slice(start.indexOf('{'), start.search(/,\s*"game":/))}}}`);
    return format === FORMAT && version <= SAVE_VERSION && hasHeading(save) ? migrated(save, version) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws an `InputError` that says only the cause. */
export function decodeSave(text: string): Save {
  let envelope: { format?: unknown; version?: unknown; checksum?: unknown; save?: unknown } | null;
  try {
    envelope = JSON.parse(text);
  } catch {
    throw new DamagedSave('it is damaged: cut short, or not JSON');
  }
  if (envelope?.format !== FORMAT) throw new DamagedSave('it is damaged, or not a Septet save');
  const { version, checksum } = envelope;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new DamagedSave('it is damaged: it has no format version');
  if (version > SAVE_VERSION)
    throw new InputError(
      `it is from a newer version of Septet (save format ${version}; this one reads up to ${SAVE_VERSION})`,
    );
  const { save } = envelope;
  if (save === undefined || checksum !== checksumOf(save))
    throw new DamagedSave('it is damaged: its checksum does not match');

  if (!hasHeading(save)) throw new InputError('it does not hold a game that can go on');
  return migrated(save, version) as Save;
}
