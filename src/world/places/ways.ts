import { foundOn } from '../content/content.ts';
import type { Encounter, Floor } from '../content/places.ts';
import { Terrain } from '../grid/terrain.ts';
import { streamFrom } from '../random.ts';
import type { Way } from '../state.ts';
import type { World } from '../world.ts';
import { floorsAt, levelAtDepth } from './atlas.ts';

/** The ways down that a run offers, and the one that it takes. */

export const WAYS_DOWN = 2;

/** The prizes that a depth can have, the one that is worth most first. */
function prizesFor(world: World, depth: number, count: number): Encounter[] {
  const { content, state } = world;
  const won = Object.values(state.ways).flatMap((ways) => (ways.length === 1 ? ways[0]?.prize : []));
  const prizes = foundOn(content.encounter, depth).filter(
    ({ id, prize }) => prize !== undefined && !(prize.once && won.includes(id)),
  );
  return streamFrom(state.seed, 'prizes', depth)
    .shuffle(prizes)
    .slice(0, count)
    .sort((first, second) => (second.prize?.worth ?? 0) - (first.prize?.worth ?? 0));
}

function drawWays(world: World, depth: number): Way[] {
  const all = floorsAt(world.content, depth);
  const drawn = streamFrom(world.state.seed, 'ways', depth)
    .shuffle([...all])
    .slice(0, WAYS_DOWN);
  const floors = all.filter((floor) => drawn.includes(floor));
  const prizes = floors.length > 1 ? prizesFor(world, depth, floors.length) : [];
  const byDanger = floors.toSorted((first, second) => second.danger - first.danger);
  return floors.map((floor) => ({ floor: floor.id, prize: prizes[byDanger.indexOf(floor)]?.id ?? null }));
}

/** Where each of a map's stairs down leads. A map that has only one offers no choice, and so no prize. */
export function offerWays(world: World, depth: number, stairs: number): string[] {
  const { content, state } = world;
  if (stairs >= WAYS_DOWN) state.ways[depth] ??= drawWays(world, depth);
  const offered = (stairs >= WAYS_DOWN && state.ways[depth]?.map(({ floor }) => floor)) || [
    levelAtDepth(content, state, depth),
  ];
  return Array.from({ length: stairs }, (_, index) => offered[index % offered.length] ?? []).flat();
}

export function wayInto({ content, state }: World, floor: string): Way | undefined {
  return state.ways[content.floor[floor]?.depth ?? -1]?.find((way) => way.floor === floor);
}

/** Notes that the run has come to a floor. The stairs to the other floors of its depth fall in. */
export function takeWay(world: World, floor: Floor): void {
  const { content, state } = world;
  state.ways[floor.depth] = [wayInto(world, floor.id) ?? { floor: floor.id, prize: null }];
  for (const level of Object.values(state.visited)) {
    const others = level.features.filter(
      (each) => each.type === 'stairs' && each.to !== floor.id && content.floor[each.to]?.depth === floor.depth,
    );
    const isOnlyWay = !level.features.some((each) => each.type === 'stairs' && each.to === floor.id);
    for (const stairs of others) {
      if (isOnlyWay) Object.assign(stairs, { to: floor.id });
      else new Terrain(level.rows).setTile(stairs, '.');
    }
    if (!isOnlyWay) level.features = level.features.filter((each) => !others.includes(each));
  }
}
