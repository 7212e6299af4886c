import { isArea } from '../../world/battle/shapes.ts';
import type { Character } from '../../world/bodies/stats.ts';
import { attackOf, maxHpOf } from '../../world/bodies/stats.ts';
import type { Art, Item } from '../../world/content/battle.ts';
import type { Upgrade } from '../../world/content/builds.ts';
import type { Content } from '../../world/content/content.ts';
import { effectsOfArt, effectsOfItem } from '../../world/effects/short-keys.ts';
import { describeEffects, describeRule } from '../../world/effects/wording.ts';
import { CHARM_SLOTS, canWear, hasRule, slotFor, worthOf } from '../../world/items/gear.ts';
import type { Body, GearSlot, Sheet } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Bindings } from '../input/bindings.ts';
import { column } from './fitting.ts';
import { identityOf } from './names.ts';

/** What an item or an art does, as a short list. */

export function describeItem(content: Content, item: Item, keys: Bindings): string {
  const thrown = content.art[item.art ?? ''];
  const signed = (value: number, unit: string): string | false =>
    value !== 0 && `${value > 0 ? '+' : ''}${Math.round(value)}${unit}`;
  return [
    signed(item.attack, ' attack'),
    signed(item.defence, ' defence'),
    signed(item.hp, ' HP'),
    signed(item.critical * 100, '% criticals'),
    signed((item.recharge - 1) * 100, '% cooldowns'),
    signed((item.aggro - 1) * 100, '% aggro'),
    item.reach > 0 && `reaches ${item.reach} farther`,
    item.swing < 1 && 'quick, light blows',
    (item.type === 'weapon' && item.effects.length > 0 ? 'each blow: ' : '') +
      describeEffects(content, effectsOfItem(item)),
    thrown && describeEffects(content, effectsOfArt(thrown)),
    item.type === 'throwable' && `thrown with ${keys.keyOf('throw')}`,
    ...item.rules.map((rule) => describeRule(content, rule)),
    item.build && `${content.build[item.build]?.name} build`,
  ]
    .filter(Boolean)
    .join(item.rules.length > 0 ? '; ' : ', ');
}

export function describeThrow(world: World, item: Item, user: Character): string {
  const art = world.content.art[item.art ?? ''];
  return describeEffects(
    world.content,
    [...effectsOfItem(item), ...(art ? effectsOfArt(art) : [])],
    attackOf(world, user),
  );
}

/** What an upgrade adds to its art. */
export function describeUpgrade(world: World, { effects, range, radius, recharge }: Upgrade, user: Character): string {
  return [
    describeEffects(world.content, effects, attackOf(world, user)),
    range > 0 && `+${range} range`,
    radius > 0 && `+${radius} radius`,
    recharge !== 1 && `cooldown ×${recharge}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** With the real numbers for whoever would use it. */
export function describeArt(world: World, art: Art, user: Character): string {
  return [
    describeEffects(world.content, effectsOfArt(art), attackOf(world, user)),
    isArea(art) && `in a ${art.shape}`,
    art.shape === 'party' && 'for all',
    art.from !== undefined && `${art.from} bonus`,
  ]
    .filter(Boolean)
    .join(', ');
}

function change(world: World, body: Body, item: Item): string {
  const slot = slotFor(world, body.sheet, item);
  if (slot === undefined) return `${body.hp}/${maxHpOf(world, body)} HP`;
  if (!canWear(world, body.id, item)) return "can't wear it";
  const worn = world.content.item[body.sheet.gear[slot] ?? ''];
  if (worn === undefined) return item.type === 'charm' ? '▲ has room' : '▲ has none';
  if (worn !== item && (hasRule(worn) || hasRule(item))) return `or ${worn.name}`;
  return `${['▼', '=', '▲'][Math.sign(worthOf(item) - worthOf(worn)) + 1]} ${worn.name}`;
}

/** A member's name, and what an item would change for them. */
export function comparison(world: World, body: Body, item: Item): string {
  return `${column(identityOf(world.content, body).name, 11)}${change(world, body, item)}`;
}

/** As much of that as fits in one short row, and then how many parts do not: "12 shock, pulls 4 (+2)". */
export function summariseEffects(content: Content, art: Art, attack: number | undefined, width: number): string {
  const parts = describeEffects(content, effectsOfArt(art), attack, true).split(', ');
  const all = [...parts, ...(art.shape === 'party' ? ['for all'] : []), ...(art.from ? [`${art.from} bonus`] : [])];
  const rows = all.map(
    (_, last) => all.slice(0, last + 1).join(', ') + (last + 1 < all.length ? ` (+${all.length - last - 1})` : ''),
  );
  return rows.findLast((row) => row.length <= width) ?? rows[0] ?? '';
}

export function summariseArt(world: World, art: Art, user: Character, width: number): string {
  return summariseEffects(world.content, art, attackOf(world, user), width);
}

/** What a member wears, with both charms on one row. */
export function outfitRows(content: Content, { gear }: Sheet): { label: string; items: Item[] }[] {
  const itemsIn = (slots: readonly GearSlot[]): Item[] => slots.flatMap((slot) => content.item[gear[slot] ?? ''] ?? []);
  return [
    { label: 'Weapon', items: itemsIn(['weapon']) },
    { label: 'Armour', items: itemsIn(['armour']) },
    { label: 'Charms', items: itemsIn(CHARM_SLOTS) },
  ];
}
