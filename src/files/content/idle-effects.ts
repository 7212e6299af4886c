import { isArea, isFriendly } from '../../world/battle/shapes.ts';
import type { Art, CharmRule, Infliction, Item, StatusDefinition } from '../../world/content/battle.ts';
import type { Content } from '../../world/content/content.ts';
import { slotOf } from '../../world/items/gear.ts';
import type { Path } from './source.ts';

/** What does nothing in an art or an item, or the reverse of what was meant. */

export interface Audit {
  /** Warns of each of these keys that the writer has set to something other than its default. */
  ignored(keys: readonly string[], why: string): void;
  warn(path: Path, message: string): void;
}

/** Whether a status is only good to have or only bad. `harmful` says no more than that a cure removes it. */
function leaningOf(status: StatusDefinition): 'helps' | 'harms' | undefined {
  const { damageTaken, damageDealt, speed, pulse } = status;
  const helps = damageTaken < 1 || damageDealt > 1 || speed > 1 || pulse === 'heal' || status.absorbs;
  const harms = damageTaken > 1 || damageDealt < 1 || speed < 1 || pulse === 'damage' || status.disables;
  if (helps === harms) return undefined;
  return helps ? 'helps' : 'harms';
}

/** `onto` is whom they land on, if that is sure. A drawback beside a benefit is taken to be meant. */
function auditStatuses(
  content: Content,
  statuses: Infliction[],
  onto: 'friend' | 'foe' | undefined,
  path: Path,
  { warn }: Audit,
): void {
  for (const [index, { status: id, power, seconds }] of statuses.entries()) {
    const status = content.status[id];
    if (status === undefined) continue;
    const at = [...path, 'statuses', index];
    const usesPower = status.pulse !== 'none' || status.absorbs;
    const { damageTaken, damageDealt, speed, disables, combo } = status;
    const isOnlyPower =
      usesPower && [damageTaken, damageDealt, speed].every((each) => each === 1) && !disables && !combo;
    if (seconds === 0) warn(at, `"${id}" lasts 0 seconds; give it some`);
    else if (power > 0 && !usesPower) warn(at, `"power" does nothing for "${id}", which neither pulses nor absorbs`);
    else if (power === 0 && isOnlyPower) warn(at, `"${id}" does nothing with no "power"; give it some`);
    if (onto === 'foe' && leaningOf(status) === 'helps')
      warn(
        at,
        `"${id}" helps whoever has it, and here it is put on the foe; give it an art of shape self, ally or party`,
      );
    if (onto === 'friend' && statuses.length === 1 && leaningOf(status) === 'harms')
      warn(at, `"${id}" harms whoever has it, and here it is put on a friend`);
  }
}

export function auditArt(content: Content, art: Art, audit: Audit): void {
  const { ignored, warn } = audit;
  const { shape } = art;
  const isKind = isFriendly(art);
  const hasOtherUse = art.heal > 0 || art.cures || art.shedAggro > 0;
  if (isKind)
    ignored(['push', 'blast', 'taunt', 'from', 'bonus'], `in an art that lands on friends, as this ${shape} art does`);
  else if (art.from === undefined) ignored(['bonus'], 'without "from"');
  else if (art.power === 0) ignored(['bonus'], 'without "power"');
  if (shape !== 'circle') ignored(['radius'], `in an art of shape ${shape}; only a circle has one`);
  if (shape === 'self') ignored(['range'], 'in an art of shape self');
  if (isKind && art.power > 0) warn(['power'], `"power" is damage, and an art of shape ${shape} lands on friends`);
  if (!isKind && art.cures) warn(['cures'], '"cures" cures the foe here; give it an art of shape self, ally or party');
  if (art.range === 0 && (shape === 'foe' || (isArea(art) && shape !== 'circle')))
    warn(['range'], `an art of shape ${shape} reaches nobody at range 0`);
  if (!hasOtherUse && !art.blast && art.power + art.taunt + art.push + art.fire + art.statuses.length === 0)
    warn(['id'], `the art "${art.id}" has no effect; give it "power", "heal" or "statuses"`);
  auditStatuses(content, art.statuses, isKind ? (hasOtherUse ? undefined : 'friend') : 'foe', [], audit);
}

function auditRule(content: Content, rule: CharmRule, path: Path, audit: Audit): void {
  const onto = rule.to === 'other' ? undefined : rule.to.startsWith('foes') ? 'foe' : 'friend';
  const { power, echo, heal, rise, gauge, cures, readies, forgotten, statuses } = rule;
  const hasUse = power + echo + heal + rise + gauge > 0 || cures || readies || forgotten;
  for (const key of onto === undefined ? [] : onto === 'foe' ? (['heal', 'rise'] as const) : (['power'] as const))
    if (rule[key] > 0) audit.warn([...path, key], `"${key}" does nothing to a ${onto}; change "to"`);
  if (!hasUse && statuses.length === 0)
    audit.warn(path, 'this rule has no effect; give it "power", "heal" or "statuses"');
  auditStatuses(content, statuses, onto === 'friend' && hasUse ? undefined : onto, path, audit);
}

/** A thrown bolt carries so far, and there is always one to throw. */
const BOLT_NOISE = 8;

export function auditItem(content: Content, item: Item, audit: Audit): void {
  const { ignored, warn } = audit;
  const { id, type } = item;
  const only = (whose: string): string => `in an item of type ${type}; it is for ${whose}`;
  if (slotOf(item) === undefined)
    ignored(['roles', 'attack', 'defence', 'hp', 'critical', 'recharge', 'aggro', 'fire'], only('what is worn'));
  if (type !== 'herb') ignored(['heal', 'cures', 'statuses'], only('a herb'));
  if (type !== 'throwable') ignored(['art', 'noise'], only('a throwable'));
  if (type !== 'charm') ignored(['rules'], only('a charm'));
  if (type === 'throwable' && item.art === undefined && item.noise === BOLT_NOISE)
    warn(['type'], `the throwable "${id}" does no more than a thrown bolt; give it an "art" or a "noise"`);
  if (type === 'herb' && item.heal === 0 && !item.cures && item.statuses.length === 0)
    warn(['type'], `the herb "${id}" has no effect; give it "heal", "cures" or "statuses"`);
  const numbers = [item.attack, item.defence, item.hp, item.critical, item.recharge - 1, item.aggro - 1];
  if (slotOf(item) !== undefined && numbers.every((each) => each === 0) && !item.fire && item.rules.length === 0)
    warn(['type'], `the ${type} "${id}" has no effect; give it some, or make it a keepsake`);
  if (type === 'herb')
    auditStatuses(content, item.statuses, item.heal > 0 || item.cures ? undefined : 'friend', [], audit);
  if (type === 'charm')
    for (const [index, rule] of item.rules.entries()) auditRule(content, rule, ['rules', index], audit);
}
