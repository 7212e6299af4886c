import { circleAround } from '../battle/shapes.ts';
import { definition } from '../content/content.ts';
import type { Ground, Layer, Reaction } from '../content/grounds.ts';
import type { Landing } from '../effects/landing.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, neighbours } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import { TILES } from '../grid/tiles.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import { touchGround } from './footing.ts';
import { isNeededAsBridge, washAshore } from './thawing.ts';
import { breakThing, thingAt } from './things.ts';

/** Laying a ground, and what comes of one meeting an element or another. */

/** How far a reaction travels at once. */
const LARGEST_POOL = 400;

/** Who is behind a change, and whether it is worth reporting. The creeping of a fire is not. */
export interface Cause {
  by: Body | undefined;
  isQuiet?: boolean;
  spent?: Landing['spent'];
}

export function mayLie({ terrain, crowd }: World, cell: Cell, ground: Ground): boolean {
  const tile = terrain.tileAt(cell);
  if (ground.layer === 'gas') return terrain.isOpen(cell.x, cell.y, true);
  if (tile === '~') return ground.bridges;
  return TILES[tile].walkable && !'<>'.includes(tile) && !(ground.solid && crowd.at(cell) !== undefined);
}

/** Takes a layer's patch off a cell, and says whether it could. */
export function clearGround(world: World, cell: Cell, layer: Layer): boolean {
  if (layer === 'floor' && isNeededAsBridge(world, cell)) return false;
  world.ground.put(cell, layer, undefined);
  if (layer === 'floor' && world.terrain.tileAt(cell) === '~') washAshore(world, cell);
  return true;
}

/** Puts a ground down with no reaction. Each cell's time is a little different, so that a patch frays away. */
export function putGround(world: World, cell: Cell, ground: Ground, by: string | null, reach = ground.drifts): void {
  if (!mayLie(world, cell, ground)) return;
  const share = ground.solid || ground.seconds === 0 ? 1 : 0.8 + world.random.getUniform() * 0.4;
  const until = ground.seconds === 0 ? null : world.now + ticks(ground.seconds * share);
  world.ground.put(cell, ground.layer, { id: ground.id, since: world.now, until, reach, by });
}

/** The topmost ground on a cell that has an answer to an element or a ground. */
export function reactionAt(world: World, cell: Cell, what: string): [Ground, Reaction] | undefined {
  for (const ground of world.ground.at(cell)) {
    const reaction = ground.meets[what];
    if (reaction !== undefined) return [ground, reaction];
  }
  return undefined;
}

/** The cells that are joined to one by a test, that cell first. Unlike a walk, it crosses deep water. */
export function poolFrom({ terrain }: World, start: Cell, joins: (cell: Cell) => boolean): Cell[] {
  const pool = [start];
  const tried = new Set([terrain.indexOf(start)]);
  for (const cell of pool) {
    for (const next of neighbours(cell)) {
      if (pool.length >= LARGEST_POOL || !terrain.contains(next) || tried.has(terrain.indexOf(next))) continue;
      tried.add(terrain.indexOf(next));
      if (hasLineOfFire(terrain, cell, next) && joins(next)) pool.push(next);
    }
  }
  return pool;
}

/** Some cells and those beside them, each once. */
export function withRim({ terrain }: World, cells: readonly Cell[]): Cell[] {
  const all = cells.flatMap((cell) => circleAround(terrain, cell, 1));
  return [...new Map(all.map((cell) => [terrain.indexOf(cell), cell])).values()];
}

function transform(
  world: World,
  cell: Cell,
  [ground, { stays, becomes }]: [Ground, Reaction],
  by: Body | undefined,
): void {
  if (!stays && ground.tile === 'grass') world.terrain.setTile(cell, '.');
  if (!stays && ground.tile === undefined && !clearGround(world, cell, ground.layer)) return;
  if (becomes !== undefined) putGround(world, cell, definition(world.content, 'ground', becomes), by?.id ?? null);
}

/** Brings an element, or a ground by its id, to some cells. Gives those at which something answered. */
export function meet(
  world: World,
  cells: readonly Cell[],
  what: string,
  { by, isQuiet = false, spent = [] }: Cause,
): Set<number> {
  const { terrain } = world;
  const answered = new Set<number>();
  const changed = new Map<Ground, Cell[]>();
  for (const cell of cells) {
    if (thingAt(world, cell)?.struck.by.some((element) => element === what)) breakThing(world, cell, by);
    const found = answered.has(terrain.indexOf(cell)) ? undefined : reactionAt(world, cell, what);
    if (found === undefined || (found[1].stays && spent.includes(what))) continue;
    const [ground, reaction] = found;
    const joins = (next: Cell): boolean => reactionAt(world, next, what)?.[1].travels === true;
    const pool = reaction.travels ? poolFrom(world, cell, joins) : [cell];
    for (const each of pool) {
      answered.add(terrain.indexOf(each));
      transform(world, each, reactionAt(world, each, what) ?? found, by);
    }
    changed.set(ground, [...(changed.get(ground) ?? []), ...pool.map(cellOf)]);
  }
  for (const [ground, pool] of changed) {
    const effects = ground.meets[what]?.effects ?? [];
    // A blaze that runs along oil catches those on it before they can step off.
    for (const body of isQuiet ? [] : pool.flatMap((cell) => world.crowd.at(cell) ?? [])) touchGround(world, body);
    if (effects.length > 0 || !isQuiet)
      world.emit({ type: 'ground.reacted', ground: ground.id, with: what, cells: pool, by: by?.id ?? null });
    if (effects.length > 0)
      world.followUps.push({
        effects,
        instigator: by,
        aim: pool[0] as Cell,
        cells: withRim(world, pool),
        side: 'everyone',
        source: ground.id,
        spent: [...spent, what],
      });
  }
  return answered;
}

/** Lays a ground. What is there answers first, and oil poured on a fire catches as surely as oil that is lit. */
export function layGround(world: World, cells: readonly Cell[], ground: Ground, cause: Cause): void {
  const { terrain } = world;
  let left = cells;
  for (const what of new Set([ground.id, ground.element ?? ground.id])) {
    const answered = meet(world, left, what, cause);
    left = left.filter((cell) => !answered.has(terrain.indexOf(cell)));
  }
  left = left.filter((cell) => mayLie(world, cell, ground));
  for (const cell of left) {
    const elements = world.ground.at(cell).flatMap(({ element }) => element ?? []);
    putGround(world, cell, ground, cause.by?.id ?? null);
    for (const element of elements) meet(world, [cell], element, cause);
  }
  if (left.length > 0 && !cause.isQuiet)
    world.emit({ type: 'ground.laid', ground: ground.id, cells: left.map(cellOf), by: cause.by?.id ?? null });
}
