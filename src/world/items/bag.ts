import type { Item } from '../content/battle.ts';
import { definition } from '../content/content.ts';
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

/** Stows something new, which the log tells of. */
export function stowFound(world: World, item: string, count = 1): void {
  stow(world, item, count);
  world.emit({ type: 'item.found', item, count });
}

export function bagItems(world: World): Item[] {
  return Object.keys(world.state.bag)
    .sort()
    .map((id) => definition(world.content, 'item', id));
}
