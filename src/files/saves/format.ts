import { createHash } from 'node:crypto';
import type { Game, Snapshot } from '../../machines/game.ts';
import { InputError } from '../problems.ts';

export const SAVE_VERSION = 1;
const FORMAT = 'septet-save';

export type Pace = 'real' | 'turn';

/** What a run was started with, beside the rules' own state. */
export interface Circumstances {
  /** The names of the mods' folders. */
  mods: string[];
  /** `--set` settings, which go on applying. */
  overrides: string[];
  pace: Pace;
}

export interface Save extends Circumstances {
  savedAt: string;
  game: Snapshot;
}

/** A save that cannot be used because its bytes are wrong, as opposed to one that is merely refused. */
export class DamagedSave extends InputError {}

/** `MIGRATIONS[n]` turns a save of version n into one of version n + 1. */
const MIGRATIONS: Record<number, (save: unknown) => unknown> = {};

function checksumOf(save: unknown): string {
  return createHash('sha256').update(JSON.stringify(save)).digest('hex');
}

export function encodeSave(game: Game, circumstances: Circumstances, savedAt: Date = new Date()): string {
  if (game.failure !== null) throw new InputError('the game has failed, and is not saved over a good one');
  const save: Save = { savedAt: savedAt.toISOString(), ...circumstances, game: game.snapshot() };
  return `${JSON.stringify({ format: FORMAT, version: SAVE_VERSION, checksum: checksumOf(save), save })}\n`;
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
  let { save } = envelope;
  if (save === undefined || checksum !== checksumOf(save))
    throw new DamagedSave('it is damaged: its checksum does not match');
  for (let from = version; from < SAVE_VERSION; from++) save = MIGRATIONS[from]?.(save);
  return save as Save;
}
