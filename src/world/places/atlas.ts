import type { Content } from '../content/content.ts';
import type { DrawnMap, Floor } from '../content/places.ts';
import type { WorldState } from '../state.ts';

/** Which maps there are and how they join. A level's id is its floor's, or `map:` and its map's. */

const MAP_PREFIX = 'map:';

const TRIAL_PREFIX = 'trial:';

/** A trial's drawing as a start map. No id has a colon, so it is no other map's name. */
export function mapOfTrial(trial: string): string {
  return TRIAL_PREFIX + trial;
}

export function levelOfMap(map: string): string {
  return MAP_PREFIX + map;
}

export function isLevelOfMap(level: string): boolean {
  return level.startsWith(MAP_PREFIX);
}

/** The floors of one depth, with the one that the others stand in for first. */
export function floorsAt(content: Pick<Content, 'floor'>, depth: number): Floor[] {
  const isOther = (floor: Floor): number => Number(floor.insteadOf !== undefined);
  return Object.values(content.floor)
    .filter((floor) => floor.depth === depth)
    .sort((first, second) => isOther(first) - isOther(second));
}

/** The floor that this run has chosen for a depth, or else the first. */
export function levelAtDepth(
  content: Content,
  { startMap, ways }: Pick<WorldState, 'startMap' | 'ways'>,
  depth: number,
): string | undefined {
  if (depth === 0 && startMap !== null) return levelOfMap(startMap);
  const [taken, other] = ways[depth] ?? [];
  return other === undefined && taken !== undefined && taken.floor in content.floor
    ? taken.floor
    : floorsAt(content, depth)[0]?.id;
}

/** What a level is built from. A floor with no map is generated; a map with no floor is a side area or a start map. */
export function sourceOf(content: Content, level: string): { floor: Floor | undefined; map: DrawnMap | undefined } {
  if (level.startsWith(levelOfMap(TRIAL_PREFIX)))
    return { floor: undefined, map: content.trial[level.slice(levelOfMap(TRIAL_PREFIX).length)] };
  if (isLevelOfMap(level)) return { floor: undefined, map: content.map[level.slice(MAP_PREFIX.length)] };
  const floor = content.floor[level];
  return { floor, map: floor?.map === undefined ? undefined : content.map[floor.map] };
}
