import { resolve } from 'node:path';
import { loadContent } from '../files/content/loading.ts';
import { withNewDefaults } from '../files/content/schemas.ts';
import { causeOf, InputError, withoutControlCodes } from '../files/problems.ts';
import { changesSince, type RecordingFile, readRecording } from '../files/recordings/format.ts';
import { Playback } from '../game/replay/playback.ts';
import { clockTime } from '../ui/wording/names.ts';
import type { Content } from '../world/content/content.ts';

export interface ReplayOptions {
  verify?: boolean;
  mod?: string[];
  map?: string;
  ascii?: boolean;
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
  return `It was recorded with the first release, and the rules have changed since. To see it whole, run this in a checkout of commit fb44140:\n  npm start -- replay "${resolve(file)}"`;
}

export async function replay(file: string, options: ReplayOptions): Promise<number> {
  const recording = readRecording(file);
  let playback: Playback;
  try {
    playback = new Playback(await contentFor(recording, options), recording);
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `it holds no game that can go on (${causeOf(error)})`;
    throw new InputError(`Cannot replay ${file}: ${cause.replace(/\.$/, '')}.`);
  }
  if (options.verify) playback.verify();
  else await (await import('./replay-viewing.ts')).showReplay(playback, options.ascii === true);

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
