import { isArea } from '../../world/battle/shapes.ts';
import type { Art, Item } from '../../world/content/battle.ts';
import type { Content } from '../../world/content/content.ts';
import type { Bindings } from '../input/bindings.ts';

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
