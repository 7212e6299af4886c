import { resolve } from 'node:path';
import { loadContent } from '../files/content/loading.ts';
import { withNewDefaults } from '../files/content/schemas.ts';
import { defaultSavesFolder } from '../files/locations.ts';
import { causeOf, InputError, withoutControlCodes } from '../files/problems.ts';
import { changesSince, type RecordingFile, readFilm, readRecording } from '../files/recordings/format.ts';
import { isSameFile, writeKeepingOld } from '../files/writing.ts';
import { Playback } from '../game/replay/playback.ts';
import type { FilmLine } from '../game/replay/recording.ts';
import { Reel } from '../ui/replay/reel.ts';
import { clockTime } from '../ui/wording/names.ts';
import type { Content } from '../world/content/content.ts';
import { SettingsFile } from './settings-file.ts';

export interface ReplayOptions {
  verify?: boolean;
  mod?: string[];
  map?: string;
  ascii?: boolean;
  inspect?: 'local' | 'stately';
  cast?: string;
  /** In ticks. */
  from?: number;
  to?: number;
}

/** The recording's own content, or else today's if it is the same. Naming a mod or a map asks for today's. */
async function contentFor(recording: RecordingFile, { mod, map }: ReplayOptions): Promise<Content> {
  if (recording.content !== undefined && mod === undefined && map === undefined)
    return recording.hasOlderRules ? withNewDefaults(recording.content) : recording.content;
  const { mods, overrides, fingerprint, start } = recording;
  const content = (await loadContent({ mods: mod, map, overrides })).content;
  const changes = changesSince(fingerprint, content);
  if (changes === undefined || recording.hasOlderRules) return content;
  const needs = [
    ...mods.map((name) => `the mod "${name}" (--mod)`),
    ...(start.world.startMap === null ? [] : [`the map "${start.world.startMap}" (--map)`]),
  ];
  const advice = needs.length > 0 ? `. It was played with ${needs.join(' and ')}` : '';
  throw new InputError(`it was recorded with other content: ${changes}${advice}`);
}

function firstReleaseAdvice(file: string): string {
  return `It was recorded with the first release, and the rules have changed since. To see it whole, run this in a checkout of commit fb44140:\n  npm start -- replay "${resolve(file)}"\nTo play on from its start:\n  septet --load "${resolve(file)}"`;
}

async function writeCast(file: string, takes: FilmLine[], out: string, options: ReplayOptions): Promise<void> {
  const reel = new Reel(takes);
  const [from, to] = [
    Math.max(options.from ?? 0, reel.firstTick),
    Math.min(options.to ?? reel.lastTick, reel.lastTick),
  ];
  if (from > to || takes.length === 0)
    throw new InputError(
      `There is nothing to cast: ${file} goes from ${clockTime(reel.firstTick)} to ${clockTime(reel.lastTick)}.`,
    );
  const text = (await import('./cast.ts')).castOf(reel, { from, to }, options.ascii === true);
  try {
    writeKeepingOld(out, text);
  } catch (error) {
    throw new InputError(`Cannot write ${out}: ${causeOf(error)}.`);
  }
  console.log(withoutControlCodes(`Wrote ${out}: ${clockTime(from)} to ${clockTime(to)}.`));
}

export async function replay(file: string, options: ReplayOptions): Promise<number> {
  const { cast, verify, inspect } = options;
  if (cast === undefined && (options.from ?? options.to) !== undefined)
    throw new InputError('--from and --to go with --cast.');
  if ((options.from ?? 0) > (options.to ?? Number.POSITIVE_INFINITY))
    throw new InputError('--from should come before --to.');
  if (cast !== undefined && isSameFile(file, cast)) throw new InputError(`Cannot write ${cast}: it is the recording.`);
  // A screen reader has no use for pictures.
  const needsRules =
    verify ||
    inspect !== undefined ||
    (cast === undefined && new SettingsFile(defaultSavesFolder()).preferences.screenReader);
  const takes = needsRules ? [] : readFilm(file);
  if (takes.length === 0) return replayByRules(file, options);
  if (cast !== undefined) await writeCast(file, takes, cast, options);
  else await (await import('./replay-viewing.ts')).showReplay(new Reel(takes), options);
  return 0;
}

async function replayByRules(file: string, options: ReplayOptions): Promise<number> {
  const recording = readRecording(file);
  let playback: Playback;
  try {
    playback = new Playback(await contentFor(recording, options), recording);
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `it holds no game that can go on (${causeOf(error)})`;
    throw new InputError(`Cannot replay ${file}: ${cause.replace(/\.$/, '')}.`);
  }
  if (options.verify) playback.verify();
  else if (options.cast !== undefined)
    await writeCast(file, (await import('./cast.ts')).filmOf(playback), options.cast, options);
  else await (await import('./replay-viewing.ts')).showReplay(playback, options);

  const { difference, firstTick, lastTick, game } = playback;
  if (difference !== null) {
    console.error(withoutControlCodes(`${file}: ${difference.message}`));
    if (recording.hasOlderRules) console.error(withoutControlCodes(firstReleaseAdvice(file)));
    if (game.failure instanceof Error) console.error(withoutControlCodes(game.failure.stack ?? ''));
    return 1;
  }
  if (!options.verify) return 0;
  const commands = recording.entries.filter((entry) => 'command' in entry).length;
  const span = `ticks ${firstTick} to ${lastTick} (${clockTime(lastTick - firstTick)})`;
  const torn = recording.isTorn ? ' Its last line was cut short, and is left out.' : '';
  console.log(`Verified: ${span}, ${commands} command${commands === 1 ? '' : 's'}, hash ${game.hash()}.${torn}`);
  return 0;
}
