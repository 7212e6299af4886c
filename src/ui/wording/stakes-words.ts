import type { Game } from '../../game/game.ts';
import { featuresOf } from '../../world/bodies/cells.ts';
import { ARTS_CARRIED } from '../../world/bodies/make.ts';
import { definition } from '../../world/content/content.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import { hasSeen } from '../../world/party/knowledge.ts';
import { isLevelOfMap, levelOfMap } from '../../world/places/atlas.ts';
import { wayInto } from '../../world/places/ways.ts';
import { ALARM_STEP, alarmOf, stepOf } from '../../world/stakes/meter.ts';
import type { World } from '../../world/world.ts';

/** How wakes, the alarm and the ways down are put. */

const DANGERS = ['calm', 'uneasy', 'deadly'];

export function wakingLine({ party, world }: Game): string {
  const { wakes } = world.state;
  if (party.isLost) return 'There is no waking from this one.';
  const left =
    wakes === null
      ? ''
      : wakes === 0
        ? ', for the last time'
        : `, with ${wakes} ${wakes === 1 ? 'wake' : 'wakes'} left`;
  return `You will wake at ${party.wipe.context.respawn?.name}${left}`;
}

/** What the next step of the alarm brings, and how near it is, from 0 to 1. */
export function nextAlarmOf(world: World): { name: string; share: number } | undefined {
  const alarm = alarmOf(world);
  const { meter, step } = world.level.alarm;
  return alarm && { name: stepOf(alarm, step + 1).name, share: Math.min(1, meter / ALARM_STEP - step) };
}

/** "The Sump: deadly, with a relic". Stairs that lead to no floor that the run chooses say nothing. */
export function wayWords(world: World, to: string): string | undefined {
  const [way, floor] = [wayInto(world, to), world.content.floor[to]];
  if (way === undefined || floor === undefined || floor.depth <= world.level.depth) return undefined;
  const prize = world.content.encounter[way.prize ?? '']?.prize?.text;
  return `${floor.name}: ${DANGERS[floor.danger - 1]}${prize === undefined ? '' : `, with ${prize}`}`;
}

/** The ways on from this map, while there is still a choice. `at` is their stairs, once seen. */
export function waysAhead(world: World): { name: string; words: string; about: string; at: Cell | undefined }[] {
  const ways = world.state.ways[world.level.depth + 1] ?? [];
  return ways.flatMap(({ floor }) => {
    const stairs = featuresOf(world, 'stairs').find(({ to }) => to === floor);
    const words = wayWords(world, floor);
    if (stairs === undefined || words === undefined || ways.length < 2) return [];
    return {
      name: definition(world.content, 'floor', floor).name,
      words,
      about: definition(world.content, 'floor', floor).about,
      at: hasSeen(world, stairs) ? cellOf(stairs) : undefined,
    };
  });
}

/** The names of the floors that the run has come by, from the top. */
export function wayTaken({ state }: World): string[] {
  const levels = [state.level, ...Object.values(state.visited)].filter(
    ({ id }) => !isLevelOfMap(id) || id === levelOfMap(state.startMap ?? ''),
  );
  return levels.sort((first, second) => first.depth - second.depth).map(({ name }) => name);
}

/** "defender. Challenge, Brace. Talent: Bulldoze", with the arts that they would come with. */
export function offerWords({ content }: World, member: string): string {
  const { role, body } = definition(content, 'member', member);
  const { arts, talent } = definition(content, 'body', body);
  const names = arts.slice(0, ARTS_CARRIED).map(({ art }) => content.art[art]?.name);
  return `${role}. ${names.join(', ')}${talent === undefined ? '' : `. Talent: ${content.art[talent]?.name}`}`;
}
