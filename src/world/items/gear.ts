import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { maxHpOf } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import type { Item } from '../content/battle.ts';
import type { Role } from '../content/cast.ts';
import { definition } from '../content/content.ts';
import { sheetOf } from '../party/fielding.ts';
import type { GearSlot, Sheet } from '../state.ts';
import type { World } from '../world.ts';
import { bagItems, countOf, stow } from './bag.ts';

export const CHARM_SLOTS = ['charm', 'secondCharm'] as const;
export const GEAR_SLOTS: readonly GearSlot[] = ['weapon', 'armour', ...CHARM_SLOTS];

/** Who gets first pick when the best is handed out. */
const FIRST_PICK: Record<'weapon' | 'armour', Role[]> = {
  weapon: ['attacker', 'healer', 'buffer', 'defender'],
  armour: ['defender', 'attacker', 'healer', 'buffer'],
};

export function slotOf(item: Item): GearSlot | undefined {
  return GEAR_SLOTS.find((slot) => slot === item.type);
}

/** Whether it does something that no number stands for, so that nothing can be called better or worse. */
export function hasRule({ rules, effects, reach, swing, fire }: Item): boolean {
  return rules.length + effects.length + reach > 0 || swing !== 1 || fire;
}

/** Where an item would go on a member. A charm takes a free slot, else that of one with no rule, else the second. */
export function slotFor({ content }: World, { gear }: Sheet, item: Item): GearSlot | undefined {
  if (item.type !== 'charm') return slotOf(item);
  const isPlain = (slot: GearSlot): boolean => !hasRule(definition(content, 'item', gear[slot] ?? ''));
  return CHARM_SLOTS.find((slot) => gear[slot] === null) ?? CHARM_SLOTS.find(isPlain) ?? 'secondCharm';
}

export function canWear(world: World, member: string, item: Item): boolean {
  const { role } = definition(world.content, 'member', member);
  return slotOf(item) !== undefined && (item.roles.length === 0 || item.roles.includes(role));
}

/** Changes what is in a slot, through the bag. A change of gear neither heals nor downs anyone. */
export function wear(world: World, member: string, slot: GearSlot, item: string | null): void {
  const { gear } = sheetOf(world, member);
  const old = gear[slot];
  if (old !== null) stow(world, old);
  if (item !== null) stow(world, item, -1);
  gear[slot] = item;
  const body = world.crowd.get(member);
  if (body !== undefined) body.hp = Math.min(body.hp, maxHpOf(world, body));
}

export function equip(world: World, member: string, id: string): Answer {
  if (countOf(world, id) === 0) return refuse('no-item');
  const item = definition(world.content, 'item', id);
  const slot = slotFor(world, sheetOf(world, member), item);
  if (slot === undefined || !canWear(world, member, item)) return refuse('cannot-wear');
  wear(world, member, slot, id);
  world.emit({ type: 'item.equipped', item: id, member });
  return ACCEPTED;
}

export function worthOf(item: Item): number {
  return item.attack * 3 + item.defence + item.hp / 4 + item.critical * 100 + (1 - item.recharge) * 100;
}

/** Pools the weapons and armour of the bag and these members, and hands out the best. Rules are a matter of taste, and are let be. */
export function handOutBest(world: World, party: readonly string[]): void {
  for (const slot of ['weapon', 'armour'] as const) {
    const members = party.filter((member) => {
      const worn = world.content.item[sheetOf(world, member).gear[slot] ?? ''];
      return worn === undefined || !hasRule(worn);
    });
    const before = new Map(members.map((member) => [member, sheetOf(world, member).gear[slot]]));
    const health = new Map(members.map((member) => [member, world.crowd.get(member)?.hp ?? 0]));
    for (const member of members) wear(world, member, slot, null);
    const turn = (member: string): number => FIRST_PICK[slot].indexOf(definition(world.content, 'member', member).role);
    for (const member of members.toSorted((first, second) => turn(first) - turn(second) || (first < second ? -1 : 1))) {
      const wearable = bagItems(world).filter((item) => item.type === slot && canWear(world, member, item));
      const best =
        most(
          wearable.filter((item) => !hasRule(item)),
          worthOf,
        ) ?? (before.get(member) === null ? wearable[0] : undefined);
      if (best === undefined) continue;
      wear(world, member, slot, best.id);
      const body = world.crowd.get(member);
      if (body !== undefined) body.hp = Math.min(health.get(member) ?? body.hp, maxHpOf(world, body));
      if (best.id !== before.get(member)) world.emit({ type: 'item.equipped', item: best.id, member });
    }
  }
}
