import { circleAround } from '../battle/shapes.ts';
import type { Ground, Reaction } from '../content/grounds.ts';
import type { Cell } from '../grid/geometry.ts';
import { valuesUnder } from '../plain-data.ts';
import type { World } from '../world.ts';
import { mayLie, poolFrom, reactionAt, withRim } from './reactions.ts';
import { thingAt } from './things.ts';

/** What a blow or a ground would do to the map, for the aiming screen and for companions. It changes nothing. */

export interface Foreseen extends Cell {
  /** What the cell would hold, where that is a ground. */
  ground: Ground | undefined;
  /** In a word or two: `fire`, `shock`, `fuel drum`. */
  name: string;
  isHarmful: boolean;
}

const changesTo = (cells: readonly Cell[], name: string, isHarmful: boolean, ground?: Ground): Foreseen[] =>
  cells.map(({ x, y }) => ({ x, y, ground, name: name.toLowerCase(), isHarmful }));

/** Whatever a thing does is taken to do harm, and to set off the things and the ground round it in their turn. */
export function foreseeStriking(world: World, cells: readonly Cell[], broken = new Set<object>()): Foreseen[] {
  return cells.flatMap((cell) => {
    const thing = thingAt(world, cell);
    if (thing === undefined || broken.has(thing.feature)) return [];
    broken.add(thing.feature);
    const reached = circleAround(world.terrain, cell, thing.struck.radius);
    const elements = valuesUnder('element', thing.struck.effects).map(String);
    return [
      ...changesTo(reached, thing.kind.name, true),
      ...foreseeStriking(world, reached, broken),
      ...elements.flatMap((element) => foreseeMeeting(world, reached, element, broken)),
    ];
  });
}

export function foreseeMeeting(
  world: World,
  cells: readonly Cell[],
  what: string,
  broken = new Set<object>(),
): Foreseen[] {
  const resultOf = ({ becomes }: Reaction): Ground | undefined => world.content.ground[becomes ?? ''];
  const carriesOn = (cell: Cell): boolean => {
    const [, reaction] = reactionAt(world, cell, what) ?? [];
    const result = reaction && resultOf(reaction);
    return reaction !== undefined && (reaction.travels || (result?.element === what && result.spreads > 0));
  };
  const isSetOff = (cell: Cell): boolean => thingAt(world, cell)?.struck.by.some((each) => each === what) === true;
  const changes = foreseeStriking(world, cells.filter(isSetOff), broken);
  const tried = new Set<number>();
  for (const cell of cells) {
    const [ground, reaction] = reactionAt(world, cell, what) ?? [];
    if (ground === undefined || reaction === undefined || tried.has(world.terrain.indexOf(cell))) continue;
    const pool = carriesOn(cell) ? poolFrom(world, cell, carriesOn) : [cell];
    for (const each of pool) tried.add(world.terrain.indexOf(each));
    const result = resultOf(reaction);
    const struck = reaction.effects.length > 0 ? withRim(world, pool) : [];
    changes.push(...changesTo(struck, what, true), ...foreseeStriking(world, struck, broken));
    if (result !== undefined) changes.push(...changesTo(pool, result.name, result.harmful === true, result));
  }
  return changes;
}

export function foreseeLaying(world: World, cells: readonly Cell[], ground: Ground): Foreseen[] {
  const what = ground.element ?? ground.id;
  const bare = cells.filter((cell) => mayLie(world, cell, ground) && reactionAt(world, cell, what) === undefined);
  const reached = ground.harmful ? bare.flatMap((cell) => circleAround(world.terrain, cell, ground.drifts)) : bare;
  // Oil that is poured on a fire catches at once, with any that it runs into.
  const met = new Set(bare.flatMap((cell) => world.ground.at(cell).flatMap(({ element }) => element ?? [])));
  const caught = [...met].flatMap((element) => {
    const result = world.content.ground[ground.meets[element]?.becomes ?? ''];
    return result?.harmful
      ? [...changesTo(bare, result.name, true, result), ...foreseeMeeting(world, withRim(world, bare), element)]
      : [];
  });
  return [
    ...caught,
    ...changesTo(reached, ground.name, ground.harmful === true, ground),
    ...foreseeMeeting(world, ground.spreads > 0 ? withRim(world, cells) : cells, what),
  ];
}
