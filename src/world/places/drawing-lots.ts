import { foundOn } from '../content/content.ts';
import type { Encounter, Floor } from '../content/places.ts';
import { encounterSchema } from '../content/places.ts';
import type { Action } from '../content/script.ts';
import { hasJoined } from '../party/fielding.ts';
import { pickWeighted, streamFrom } from '../random.ts';
import type { World } from '../world.ts';
import { wayInto } from './ways.ts';

/** Which encounters and meetings the seed gives a floor. */

export function floorOfEncounter(seed: number, { id, floors }: Encounter): number | null {
  return streamFrom(seed, 'encounter', id).getItem(floors);
}

/** Enough of those still ahead to bring the roster up to its size. A party that has left its first floor short gets more. */
function drawRecruits(world: World, depth: number): string[] {
  const { content, state, settings, charts } = world;
  const ahead = Object.values(content.encounter).filter(
    (each) => each.maybe && !hasJoined(world, each.member) && (floorOfEncounter(state.seed, each) ?? 0) >= depth,
  );
  const own = charts.playerParty().roster.filter((member) => !Object.hasOwn(state.wanderers, member));
  return streamFrom(state.seed, 'recruits')
    .shuffle(ahead.map(({ id }) => id).sort())
    .slice(0, Math.max(0, settings.run.roster - own.length));
}

/** A meeting finds its room as an encounter does. None is placed twice. */
function drawMeetings({ content, state }: World, floor: Floor): Encounter[] {
  const random = streamFrom(state.seed, floor.id, 'meetings');
  return Array.from({ length: floor.meetings }, () => {
    const meeting = pickWeighted(
      random,
      foundOn(content.meeting, floor.depth).filter(({ id }) => !(id in state.meetings)),
    );
    if (meeting === undefined) return [];
    state.meetings[meeting.id] = false;
    return encounterSchema.parse({ id: meeting.id, floors: [], things: { place: { meeting: meeting.id } } });
  }).flat();
}

export function encountersOn(world: World, floor: Floor): Encounter[] {
  const { content, state } = world;
  if (floor.depth > 0) state.drawn ??= drawRecruits(world, floor.depth);
  const isDue = (each: Encounter): boolean => {
    if (each.prize !== undefined) return wayInto(world, floor.id)?.prize === each.id;
    if (each.maybe && !state.drawn?.includes(each.id)) return false;
    return each.everyFloor || floorOfEncounter(state.seed, each) === floor.depth;
  };
  const due = foundOn(content.encounter, floor.depth).filter(
    (each) => isDue(each) && !hasJoined(world, each.member) && (each.regions?.includes(floor.region) ?? true),
  );
  return [...due, ...drawMeetings(world, floor)];
}

/** What the meetings that the party stopped for have in store at a depth. */
export function consequencesOn(world: World, depth: number): Action[] {
  const { content, state } = world;
  return Object.keys(state.meetings)
    .sort()
    .flatMap((id) => (state.meetings[id] && content.meeting[id]?.later) || [])
    .filter(({ floor }) => floor === depth)
    .flatMap(({ when, script }) =>
      script.map((action) => (when === undefined ? action : { ...action, when: { all: [when, action.when ?? {}] } })),
    );
}
