import { maxHpOf } from '../../world/bodies/stats.ts';
import type { Item } from '../../world/content/battle.ts';
import { canWear, slotOf, worthOf } from '../../world/items/gear.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import { column } from './fitting.ts';
import { identityOf } from './names.ts';

function change(world: World, body: Body, item: Item): string {
  const slot = slotOf(item);
  if (slot === undefined) return `${body.hp}/${maxHpOf(world, body)} HP`;
  if (!canWear(world, body.id, item)) return "can't wear it";
  const worn = world.content.item[body.sheet.gear[slot] ?? ''];
  if (worn === undefined) return '▲ has none';
  return `${['▼', '=', '▲'][Math.sign(worthOf(item) - worthOf(worn)) + 1]} ${worn.name}`;
}

/** A member's name, and what an item would change for them. */
export function comparison(world: World, body: Body, item: Item): string {
  return `${column(identityOf(world.content, body).name, 11)}${change(world, body, item)}`;
}
