import { artOf } from '../builds/upgraded-arts.ts';
import type { Art, Item, StatusDefinition } from '../content/battle.ts';
import type { Foe, Npc, Physique, Role } from '../content/cast.ts';
import { npcSchema } from '../content/cast.ts';
import { type Content, definition } from '../content/content.ts';
import type { Body, Sheet } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

export type Origin = Pick<Body, 'from' | 'kind'>;

/** Enough of someone to work out their numbers, with or without a body. */
export type Character = Origin & { sheet: Sheet };

export function physiqueOf(content: Content, who: Origin): Physique {
  return who.from === 'member'
    ? definition(content, 'body', definition(content, 'member', who.kind).body)
    : creatureOf(content, who);
}

const PLAIN_FIGHTER = npcSchema.parse({ id: 'member', name: 'Member', alertness: 'aggressive' });

/** The document of a body that runs on a tree. A member who fights by one has every default. */
export function creatureOf(content: Content, { from, kind }: Origin): Foe | Npc {
  return from === 'member' ? PLAIN_FIGHTER : definition(content, from, kind);
}

export function foeOf(content: Content, { from, kind }: Origin): Foe | undefined {
  return from === 'foe' ? content.foe[kind] : undefined;
}

export function roleOf(content: Content, { from, kind }: Origin): Role | undefined {
  return from === 'member' ? content.member[kind]?.role : undefined;
}

export function talentOf(content: Content, who: Character): Art | undefined {
  const id = who.from === 'member' ? content.body[content.member[who.kind]?.body ?? '']?.talent : undefined;
  return id === undefined ? undefined : artOf(content, who.sheet, id);
}

export function wornBy(content: Content, { gear }: Sheet): Item[] {
  return Object.values(gear).flatMap((id) => (id === null ? [] : definition(content, 'item', id)));
}

type Bonus = 'attack' | 'defence' | 'hp' | 'critical';

function bonusOf(content: Content, id: string | null, stat: Bonus): number {
  return id === null ? 0 : definition(content, 'item', id)[stat];
}

export function gearBonus(content: Content, { gear }: Sheet, stat: Bonus): number {
  return (
    bonusOf(content, gear.weapon, stat) +
    bonusOf(content, gear.armour, stat) +
    bonusOf(content, gear.charm, stat) +
    bonusOf(content, gear.secondCharm, stat)
  );
}

export function gearFactor(content: Content, sheet: Sheet, stat: 'recharge' | 'aggro'): number {
  return wornBy(content, sheet).reduce((total, item) => total * item[stat], 1);
}

function grown(world: World, who: Character, stat: 'hp' | 'attack'): number {
  const physique = physiqueOf(world.content, who);
  if (!physique.grows) return physique[stat];
  const difficulty = who.from === 'foe' ? world.settings.difficulty[world.state.difficulty][stat] : 1;
  const growth = 1 + world.settings.battle.growth * (who.sheet.level - 1);
  return (
    physique[stat] * growth * difficulty * (who.sheet.strength?.[stat] ?? 1) + gearBonus(world.content, who.sheet, stat)
  );
}

export function maxHpOf(world: World, who: Character): number {
  const whole = 1 - (who.sheet.wounds ?? 0) * world.settings.stakes.woundShare;
  return Math.max(1, Math.round(grown(world, who, 'hp') * whole));
}

export function attackOf(world: World, who: Character): number {
  return Math.max(0, grown(world, who, 'attack'));
}

export function defenceOf(world: World, who: Character): number {
  return Math.max(0, physiqueOf(world.content, who).defence + gearBonus(world.content, who.sheet, 'defence'));
}

export function healthOf(world: World, body: Body): number {
  return body.hp / maxHpOf(world, body);
}

export function weaponOf(content: Content, { gear }: Sheet): Item | undefined {
  return gear.weapon === null ? undefined : content.item[gear.weapon];
}

export function reachOf({ content }: World, who: Character): number {
  return physiqueOf(content, who).reach + (weaponOf(content, who.sheet)?.reach ?? 0);
}

export function swingSecondsOf({ content }: World, who: Character): number {
  return physiqueOf(content, who).swingSeconds * (weaponOf(content, who.sheet)?.swing ?? 1);
}

export function statusDefinition({ content }: World, id: string): StatusDefinition {
  return definition(content, 'status', id);
}

export function statusFactor(
  world: World,
  body: Body,
  factor: keyof Pick<StatusDefinition, 'speed' | 'damageTaken' | 'damageDealt'>,
): number {
  return body.statuses.reduce((product, { id }) => product * statusDefinition(world, id)[factor], 1);
}

export function isDisabled(world: World, body: Body): boolean {
  return body.statuses.some(({ id }) => statusDefinition(world, id).disables);
}

/** Not downed, toppled, dazed or airborne. */
export function isAble(world: World, body: Body): boolean {
  return body.hp > 0 && !isDisabled(world, body);
}

export function whyNotAble(world: World, body: Body): 'downed' | 'disabled' | null {
  if (body.hp <= 0) return 'downed';
  return isDisabled(world, body) ? 'disabled' : null;
}

/** Traders and the like wait among foes for a whole run, so not even a stray blow may land on them. */
function isBystander(body: Body): boolean {
  return body.from === 'npc' && body.alliance === 'bystanders';
}

export function areEnemies(first: Body, second: Body): boolean {
  if (first.team !== 'foe' || second.team !== 'foe')
    return (first.team === 'foe') !== (second.team === 'foe') && !isBystander(first) && !isBystander(second);
  return first !== second && (first.hunts.includes(second.alliance) || second.hunts.includes(first.alliance));
}

export function learnedArts(content: Content, who: Character): string[] {
  return physiqueOf(content, who)
    .arts.filter(({ level }) => level <= who.sheet.level)
    .map(({ art }) => art);
}

/** An art's cooldown is kept under its id. Any other has a name that begins with a colon, as no id can. */

export function isCoolingDown(world: World, body: Body, name: string): boolean {
  return (body.cooldowns[name] ?? 0) > world.now;
}

export function startCooldown(world: World, body: Body, name: string, seconds: number): void {
  body.cooldowns[name] = world.now + ticks(seconds);
}
