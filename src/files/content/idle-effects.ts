import { isFriendly } from '../../world/battle/areas.ts';
import { isArea } from '../../world/battle/shapes.ts';
import type { Art, Item } from '../../world/content/battle.ts';
import type { Content } from '../../world/content/content.ts';
import type { Effect, Infliction } from '../../world/content/effects.ts';
import type { Rule } from '../../world/content/rules.ts';
import { EFFECTS, leaningOf, optionsIn } from '../../world/effects/catalogue.ts';
import { leaningOfStatus } from '../../world/effects/kinds/statuses.ts';
import { effectsOfArt, effectsOfItem } from '../../world/effects/short-keys.ts';
import { isUsable } from '../../world/items/bag.ts';
import { hasRule, slotOf } from '../../world/items/gear.ts';
import type { Path } from './source.ts';

/** What does nothing in an art or an item, or the reverse of what was meant. */

const NEED_A_USER = ['dash', 'blink', 'swap', 'taunt', 'gauge', 'zone', 'summon', 'art'];

export interface Audit {
  /** Warns of each of these keys that the writer has set to something other than its default. */
  ignored(keys: readonly string[], why: string): void;
  warn(path: Path, message: string): void;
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
    if (onto === 'foe' && leaningOfStatus(status) === 'helps')
      warn(
        at,
        `"${id}" helps whoever has it, and here it is put on the foe; give it an art of shape self, ally or party`,
      );
    if (onto === 'friend' && statuses.length === 1 && leaningOfStatus(status) === 'harms')
      warn(at, `"${id}" harms whoever has it, and here it is put on a friend`);
  }
}

/** `onto` is whom they land on unless they say otherwise. */
export function auditEffects(
  content: Content,
  effects: readonly Effect[],
  onto: 'friend' | 'foe' | 'ground' | undefined,
  path: Path,
  audit: Audit,
): void {
  for (const [index, effect] of effects.entries()) {
    const { to, within, when } = effect;
    const at = [...path, 'effects', index];
    const [name] = Object.keys(effect).filter((key) => key in EFFECTS);
    const leaning =
      'zone' in effect || within !== undefined || when !== undefined || to !== undefined
        ? undefined
        : leaningOf([effect], content);
    const isAlone = effects.length === 1;
    if (onto === 'friend' && leaning === 'harms' && isAlone)
      audit.warn(at, `"${name}" lands on a friend here; give it a "to", such as foes`);
    if (onto === 'foe' && leaning === 'helps') audit.warn(at, `"${name}" helps the foe here; give it "to: self"`);
    if (onto === 'ground' && (NEED_A_USER.includes(name ?? '') || (to !== undefined && to !== 'everyone')))
      audit.warn(at, `"${to ?? name}" does nothing here, since a ground or a thing has no user`);
    if (
      !path.includes('rules') &&
      [...optionsIn([effect], 'damage'), ...optionsIn([effect], 'heal')].some(({ echo }) => echo > 0)
    )
      audit.warn(at, '"echo" does nothing outside a rule');
    auditStatuses(content, optionsIn([effect], 'status'), undefined, [], {
      ...audit,
      warn: (_path, message) => audit.warn(at, message),
    });
    for (const zone of optionsIn([effect], 'zone'))
      auditEffects(content, zone.effects, undefined, [...at, 'zone'], audit);
  }
}

export function auditArt(content: Content, art: Art, audit: Audit): void {
  const { ignored, warn } = audit;
  const { shape } = art;
  const isKind = isFriendly(art);
  const hasOtherUse = art.heal > 0 || art.cures || art.shedAggro > 0 || art.effects.length > 0;
  auditEffects(content, art.effects, isKind ? 'friend' : 'foe', [], audit);
  if (isKind)
    ignored(['push', 'blast', 'taunt', 'from', 'bonus'], `in an art that lands on friends, as this ${shape} art does`);
  else if (art.from === undefined) ignored(['bonus'], 'without "from"');
  else if (optionsIn(effectsOfArt(art), 'damage').length === 0) ignored(['bonus'], 'without "power"');
  if (shape !== 'circle') ignored(['radius'], `in an art of shape ${shape}; only a circle has one`);
  if (shape === 'self') ignored(['range'], 'in an art of shape self');
  if (isKind && art.power > 0) warn(['power'], `"power" is damage, and an art of shape ${shape} lands on friends`);
  if (!isKind && art.cures) warn(['cures'], '"cures" cures the foe here; give it an art of shape self, ally or party');
  if (art.range === 0 && (shape === 'foe' || (isArea(art) && shape !== 'circle')))
    warn(['range'], `an art of shape ${shape} reaches nobody at range 0`);
  if (!hasOtherUse && !art.blast && art.power + art.taunt + art.push + art.fire + art.statuses.length === 0)
    warn(['id'], `the art "${art.id}" has no effect; give it "power", "heal", "statuses" or "effects"`);
  auditStatuses(content, art.statuses, isKind ? (hasOtherUse ? undefined : 'friend') : 'foe', [], audit);
}

function auditRule(content: Content, rule: Rule, path: Path, audit: Audit): void {
  const onto = rule.to === 'other' ? undefined : rule.to.startsWith('foes') ? 'foe' : 'friend';
  const { power, echo, heal, rise, gauge, cures, readies, forgotten, statuses } = rule;
  const hasUse = power + echo + heal + rise + gauge > 0 || cures || readies || forgotten || rule.effects.length > 0;
  auditEffects(content, rule.effects, onto, path, audit);
  for (const key of onto === undefined ? [] : onto === 'foe' ? (['heal', 'rise'] as const) : (['power'] as const))
    if (rule[key] > 0) audit.warn([...path, key], `"${key}" does nothing to a ${onto}; change "to"`);
  if (!hasUse && statuses.length === 0)
    audit.warn(path, 'this rule has no effect; give it "power", "heal" or "statuses"');
  auditStatuses(content, statuses, onto === 'friend' && hasUse ? undefined : onto, path, audit);
}

export function auditRules(content: Content, { rules }: { rules: Rule[] }, audit: Audit): void {
  for (const [index, rule] of rules.entries()) auditRule(content, rule, ['rules', index], audit);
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
  if (type !== 'weapon') ignored(['reach', 'swing'], only('a weapon'));
  const takesRules = slotOf(item) !== undefined || type === 'relic';
  if (!takesRules) ignored(['rules', 'build'], only('what is worn, or a relic'));
  if (!isUsable(item) && type !== 'weapon') ignored(['effects'], only('a herb, a scroll, a throwable or a weapon'));
  else auditEffects(content, item.effects, type === 'throwable' || type === 'weapon' ? 'foe' : 'friend', [], audit);
  if (type === 'scroll' && item.effects.length === 0)
    warn(['type'], `the scroll "${id}" has no effect; give it "effects"`);
  if (type === 'throwable' && item.art === undefined && item.effects.length === 0 && item.noise === BOLT_NOISE)
    warn(['type'], `the throwable "${id}" does no more than a thrown bolt; give it an "art" or a "noise"`);
  if (type === 'herb' && effectsOfItem(item).length === 0)
    warn(['type'], `the herb "${id}" has no effect; give it "heal", "cures" or "statuses"`);
  const numbers = [item.attack, item.defence, item.hp, item.critical, item.recharge - 1, item.aggro - 1];
  if (takesRules && numbers.every((each) => each === 0) && !hasRule(item))
    warn(['type'], `the ${type} "${id}" has no effect; give it some, or make it a keepsake`);
  if (type === 'herb')
    auditStatuses(content, item.statuses, item.heal > 0 || item.cures ? undefined : 'friend', [], audit);
  if (takesRules) auditRules(content, item, audit);
}
