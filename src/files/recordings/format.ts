import * as z from 'zod';
import { isCommandType } from '../../game/commands/commands.ts';
import type { Game } from '../../game/game.ts';
import type { FilmLine } from '../../game/replay/recording.ts';
import { type Entry, PULSE_LENGTH, type Recording } from '../../game/replay/recording.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import type { Content } from '../../world/content/content.ts';
import { hashOf, isRecord } from '../../world/plain-data.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { causeOf, InputError } from '../problems.ts';
import { readText } from '../text.ts';

/** A recording is lines of JSON: a header, and then one `Entry` or `FilmLine` to a line. */

export const RECORDING_VERSION = 2;
export const MOST_MEGABYTES = 128;
export const HASH_EVERY = 5 * TICKS_PER_SECOND;
const filmLine = z.object({
  from: z.int(),
  tick: z.int(),
  film: z.string(),
  outcome: z.enum(['won', 'lost']).exactOptional(),
});

const FORMAT = 'septet-recording';

/** What a run was started with, and whether its recording holds the content itself. */
export interface Origin {
  mods: string[];
  overrides: string[];
  carriesContent: boolean;
}

export interface Header extends Omit<Origin, 'carriesContent'> {
  fingerprint: Fingerprint;
  start: Snapshot;
  content?: Content;
}

export interface RecordingFile extends Header, Recording {
  version: number;
  /** Whether the last line was cut short, and so left out. */
  isTorn: boolean;
}

/** The content as it was handed to the game, without the members that it makes for wanderers. */
function contentOf({ world: { content, state } }: Game): Content {
  const members = Object.entries(content.member).filter(([id]) => !Object.hasOwn(state.wanderers, id));
  return { ...content, member: Object.fromEntries(members) };
}

/** How every recording of the present format begins. */
export const OPENING = `{"format":"${FORMAT}","version":${RECORDING_VERSION},`;

export const isRecording = (text: string): boolean => text.startsWith(`{"format":"${FORMAT}"`);

export function headerLine(game: Game, { carriesContent, ...origin }: Origin): string {
  const content = contentOf(game);
  const header: Header = {
    ...origin,
    fingerprint: fingerprintOf(content),
    start: game.snapshot(),
    ...(carriesContent && { content }),
  };
  return JSON.stringify({ format: FORMAT, version: RECORDING_VERSION, checksum: hashOf(header), header });
}

function parsed(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function decodeHeader(line: string): Header & { version: number } {
  const { format, version, checksum, header } = parsed(line) ?? {};
  if (format === 'septet-save') throw new InputError('it is a save, not a recording; use "septet --load"');
  if (format !== FORMAT)
    throw new InputError(line.includes(FORMAT) ? 'it is cut short in its first line' : 'it is not a Septet recording');
  if (typeof version === 'number' && version > RECORDING_VERSION)
    throw new InputError(
      `it is from a newer version of Septet (recording format ${version}; this one reads up to ${RECORDING_VERSION})`,
    );
  if (typeof version !== 'number' || version < 1) throw new InputError('it is damaged: it has no format version');
  if (header === undefined || checksum !== hashOf(header))
    throw new InputError('it is damaged: the checksum of its first line does not match');
  return { ...(header as Header), version };
}

/** What is wrong with a line, given the ticks of the line and of the hash before it. */
function faultOf(entry: Record<string, unknown> | undefined, latest: number, hashed: number): string | undefined {
  const { tick, command, check, hash, pulses, crashed } = entry ?? {};
  if (typeof tick !== 'number' || !Number.isInteger(tick)) return 'is not JSON with a tick';
  if (tick < latest) return 'goes back in time';
  if (tick > hashed + HASH_EVERY) return 'skips ahead, so lines are missing';
  if (command !== undefined && !(isRecord(command) && isCommandType(command.type))) return 'has an unknown command';
  if (crashed === true) return undefined;
  if (command !== undefined) return typeof check === 'string' ? undefined : 'has a command without its check';
  if (typeof hash !== 'string' || typeof pulses !== 'string') return 'has neither a command nor a hash';
  return pulses.length === (tick - hashed) * PULSE_LENGTH ? undefined : 'does not account for every tick';
}

const isFilm = (line: string): boolean => line.startsWith('{"from":');

/** What was seen. It reads no command and no state, so it outlives any change of the rules. */
export function filmIn(text: string): FilmLine[] {
  const [first = '', ...lines] = text.split('\n');
  decodeHeader(first);
  return lines.filter(isFilm).flatMap((line) => filmLine.safeParse(parsed(line)).data ?? []);
}

/** Throws an `InputError` that says only the cause. */
export function decodeRecording(text: string): RecordingFile {
  const [first = '', ...lines] = text.trimEnd().split('\n');
  const header = decodeHeader(first);
  const isTorn = lines.length > 0 && parsed(lines.at(-1) ?? '') === undefined;
  if (isTorn) lines.pop();
  let latest = header.start.world.tick;
  let hashed = latest;
  const entries = lines.flatMap((line, index) => {
    if (isFilm(line)) return [];
    const fields = parsed(line);
    const fault = faultOf(fields, latest, hashed);
    if (fault !== undefined) throw new InputError(`it is damaged: line ${index + 2} ${fault}`);
    const entry = fields as Entry;
    latest = entry.tick;
    if ('hash' in entry) hashed = entry.tick;
    return entry;
  });
  return { ...header, entries, isTorn, hasOlderRules: header.version < RECORDING_VERSION };
}

export function readFilm(file: string): FilmLine[] {
  return reading(file, filmIn);
}

export function readRecording(file: string): RecordingFile {
  return reading(file, decodeRecording);
}

function reading<Result>(file: string, decode: (text: string) => Result): Result {
  try {
    return decode(readText(file, MOST_MEGABYTES));
  } catch (error) {
    throw new InputError(`Cannot replay ${file}: ${causeOf(error)}.`);
  }
}

/** A hash for each document, by its kind and id, so that other content can be refused by name. */
export type Fingerprint = Record<string, string>;

const MOST_NAMED = 5;

export function fingerprintOf(content: Content): Fingerprint {
  return Object.fromEntries(
    Object.entries(content).flatMap(([kind, documents]) =>
      Object.entries(documents).map(([id, document]) => [`${kind} "${id}"`, hashOf(document).slice(0, 8)]),
    ),
  );
}

/** How the content is not what was recorded, in words. Nothing if it is the same. */
export function changesSince(recorded: Fingerprint, content: Content): string | undefined {
  const present = fingerprintOf(content);
  const changes = Object.keys({ ...recorded, ...present }).flatMap((name) => {
    if (recorded[name] === present[name]) return [];
    if (recorded[name] === undefined) return `${name} is new`;
    return present[name] === undefined ? `${name} is missing` : `${name} has changed`;
  });
  if (changes.length === 0) return undefined;
  const rest = changes.length > MOST_NAMED ? `, and ${changes.length - MOST_NAMED} more` : '';
  return changes.slice(0, MOST_NAMED).join(', ') + rest;
}
