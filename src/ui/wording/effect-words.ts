import { isArea } from '../../world/battle/shapes.ts';
import { maxHpOf } from '../../world/bodies/stats.ts';
import type { Art, Item } from '../../world/content/battle.ts';
import type { Content } from '../../world/content/content.ts';
import { canWear, slotOf, worthOf } from '../../world/items/gear.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Bindings } from '../input/bindings.ts';
import { column } from './fitting.ts';
import { identityOf } from './names.ts';

/** What an item or an art does, as a short list. */

export function effectsOfItem(content: Content, item: Item, keys: Bindings): string {
  const signed = (value: number, unit: string): string | false =>
    value !== 0 && `${value > 0 ? '+' : ''}${Math.round(value)}${unit}`;
  return [
    signed(item.attack, ' attack'),
    signed(item.defence, ' defence'),
    signed(item.hp, ' HP'),
    signed(item.critical * 100, '% criticals'),
    signed((item.recharge - 1) * 100, '% cooldowns'),
    signed((item.aggro - 1) * 100, '% aggro'),
    item.heal > 0 && `heals ${Math.round(item.heal * 100)}%`,
    item.cures && 'cures',
    item.type === 'throwable' && `thrown with ${keys.keyOf('throw')}`,
    ...item.statuses.map(({ status, seconds }) => `${content.status[status]?.name} for ${seconds} s`),
  ]
    .filter(Boolean)
    .join(', ');
}

export function effectsOfArt(content: Content, art: Art): string {
  return [
    art.power > 0 && `${art.power}× ${isArea(art) ? art.shape : 'hit'}`,
    art.heal > 0 && `${art.heal}× heal`,
    art.taunt > 0 && 'taunt',
    ...art.statuses.map(({ status }) => content.status[status]?.name),
    art.shape === 'party' && 'for all',
    art.cures && 'cures',
    art.shedAggro > 0 && 'sheds aggro',
    art.from !== undefined && `${art.from} bonus`,
  ]
    .filter(Boolean)
    .join(', ');
}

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
