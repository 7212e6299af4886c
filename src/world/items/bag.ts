import { featuresOf } from '../bodies/cells.ts';
import type { Item } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import { cellOf } from '../grid/geometry.ts';
import type { Stream } from '../random.ts';
import type { Feature } from '../state.ts';
import type { World } from '../world.ts';

/** The party's one bag. */

export function countOf(world: World, item: string): number {
  return Object.hasOwn(world.state.bag, item) ? (world.state.bag[item] ?? 0) : 0;
}

export function stow(world: World, item: string, count = 1): void {
  const total = countOf(world, item) + count;
  if (total > 0) world.state.bag[item] = total;
  else delete world.state.bag[item];
}

export function isUsable({ type }: Item): boolean {
  return type === 'herb' || type === 'throwable' || type === 'scroll';
}

/** How many more of an item the bag can take. */
export function roomFor(world: World, item: string): number {
  const isLimited = world.isAtRisk && isUsable(definition(world.content, 'item', item));
  return isLimited ? Math.max(0, world.settings.stakes.carries - countOf(world, item)) : Number.POSITIVE_INFINITY;
}

/** Stows something new, which the log tells of. What does not fit is left at the leader's feet. */
export function stowFound(world: World, item: string, found = 1): void {
  const count = Math.min(found, roomFor(world, item));
  const [leader] = world.charts.playerParty().bodies;
  stow(world, item, count);
  if (count > 0) world.emit({ type: 'item.found', item, count });
  if (count === found || leader === undefined) return;
  for (let left = count; left < found; left++) world.level.features.push({ ...cellOf(leader), type: 'item', item });
  world.emit({ type: 'item.left', item });
}

/** The items on this map that the bag has room for. */
export function itemsToPickUp(world: World): Extract<Feature, { type: 'item' }>[] {
  return featuresOf(world, 'item').filter(({ item }) => roomFor(world, item) > 0);
}

/** Whether a herb or a drop that a story would have is there at these stakes. */
export function isThereToFind(world: World, random: Stream): boolean {
  return !world.isAtRisk || random.getUniform() < world.settings.stakes.finds;
}

export function bagItems(world: World): Item[] {
  return Object.keys(world.state.bag)
    .sort()
    .map((id) => definition(world.content, 'item', id));
}
