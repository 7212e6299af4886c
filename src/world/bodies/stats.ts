import type { Item, StatusDefinition } from '../content/battle.ts';
import type { Foe, Npc, Physique, Role } from '../content/cast.ts';
import { type Content, definition } from '../content/content.ts';
import type { Body, Sheet } from '../state.ts';
import type { World } from '../world.ts';

export type Origin = Pick<Body, 'from' | 'kind'>;

/** Enough of someone to work out their numbers, with or without a body. */
export type Character = Origin & { sheet: Sheet };

export function physiqueOf(content: Content, who: Origin): Physique {
  if (who.from !== 'member') return creatureOf(content, who);
  const { kind } = who;
  const { body } = content.member[kind] ?? definition(content, 'member', kind);
  return content.body[body] ?? definition(content, 'body', body);
}

/** The document of a body that runs on a tree. */
export function creatureOf(content: Content, { from, kind }: Origin): Foe | Npc {
  // The plain look-up comes first, because this is asked thousands of times a second.
  return (
    (from === 'foe' ? content.foe[kind] : content.npc[kind]) ??
    definition(content, from === 'foe' ? 'foe' : 'npc', kind)
  );
}

export function foeOf(content: Content, { from, kind }: Origin): Foe | undefined {
  return from === 'foe' ? content.foe[kind] : undefined;
}

export function roleOf(content: Content, { from, kind }: Origin): Role | undefined {
  return from === 'member' ? content.member[kind]?.role : undefined;
}

function itemOf(content: Content, id: string): Item {
  return content.item[id] ?? definition(content, 'item', id);
}

export function wornBy(content: Content, { gear }: Sheet): Item[] {
  const worn: Item[] = [];
  for (const id of [gear.weapon, gear.armour, gear.charm]) {
    if (id !== null) worn.push(itemOf(content, id));
  }
  return worn;
}

type Bonus = 'attack' | 'defence' | 'hp' | 'critical';

function bonusOf(content: Content, id: string | null, stat: Bonus): number {
  return id === null ? 0 : itemOf(content, id)[stat];
}

export function gearBonus(content: Content, { gear }: Sheet, stat: Bonus): number {
  return bonusOf(content, gear.weapon, stat) + bonusOf(content, gear.armour, stat) + bonusOf(content, gear.charm, stat);
}

export function gearFactor(content: Content, sheet: Sheet, stat: 'recharge' | 'aggro'): number {
  return wornBy(content, sheet).reduce((total, item) => total * item[stat], 1);
}

function grown(world: World, who: Character, stat: 'hp' | 'attack'): number {
  const physique = physiqueOf(world.content, who);
  if (!physique.grows) return physique[stat];
  const difficulty = who.from === 'foe' ? world.settings.difficulty[world.state.difficulty][stat] : 1;
  const growth = 1 + world.settings.battle.growth * (who.sheet.level - 1);
  return physique[stat] * growth * difficulty + gearBonus(world.content, who.sheet, stat);
}

export function maxHpOf(world: World, who: Character): number {
  return Math.max(1, Math.round(grown(world, who, 'hp')));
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

export function reachOf(world: World, who: Origin): number {
  return physiqueOf(world.content, who).reach;
}

export function statusDefinition({ content }: World, id: string): StatusDefinition {
  return content.status[id] ?? definition(content, 'status', id);
}

export function statusFactor(
  world: World,
  body: Body,
  factor: keyof Pick<StatusDefinition, 'speed' | 'damageTaken' | 'damageDealt'>,
): number {
  let product = 1;
  for (const { id } of body.statuses) product *= statusDefinition(world, id)[factor];
  return product;
}

export function isDisabled(world: World, body: Body): boolean {
  for (const { id } of body.statuses) if (statusDefinition(world, id).disables) return true;
  return false;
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
