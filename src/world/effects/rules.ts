import { isCoolingDown, physiqueOf, startCooldown, statusDefinition, wornBy } from '../bodies/stats.ts';
import { relicsOf, tiersReached } from '../builds/builds.ts';
import type { Rule } from '../content/rules.ts';
import type { GameEvent } from '../events.ts';
import { cellOf } from '../grid/geometry.ts';
import { CHARM_SLOTS } from '../items/gear.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { applyEffects } from './applying.ts';
import { conditionHolds } from './conditions.ts';
import type { Landing } from './landing.ts';
import { selfLanding } from './landing.ts';
import type { Experience } from './occasions.ts';
import { experiencesOf } from './occasions.ts';
import { pickRecipients } from './recipients.ts';
import { effectsOfRule } from './short-keys.ts';

/** Rules: effects that land when something happens to whoever has them. */

/** A rule that has to wait this many seconds between uses is reported as rare. */
const RARE_EVERY = 20;
/** How many rules may set each other off in a row. */
const LONGEST_CHAIN = 3;

interface Holder {
  id: string;
  rules: readonly Rule[];
}

/** What its whole side has: the party its relics and its build, and foes the rules of the rank. */
function sharedWith(world: World, body: Body): Holder[] {
  if (body.summoned !== null || body.partOf !== null) return [];
  if (body.team === 'foe') return world.ranks.map(({ id, foes }) => ({ id: `rank:${id}`, rules: foes }));
  if (body.team !== 'party') return [];
  return [...relicsOf(world), ...tiersReached(world).map(({ pieces, rules }) => ({ id: `tier:${pieces}`, rules }))];
}

/** What it wears, what it is, what it is under, and what its side has. */
function holdersOf(world: World, body: Body): Holder[] {
  const statuses = body.statuses.map(({ id }) => statusDefinition(world, id));
  return [
    ...wornBy(world.content, body.sheet),
    physiqueOf(world.content, body),
    ...statuses,
    ...sharedWith(world, body),
  ].filter(({ rules }) => rules.length > 0);
}

/** `chain` is the rules that have led here. None of them works again, so none can loop. */
function undergo(world: World, { on, wearer, other, at, amount }: Experience, chain: readonly Rule[]): void {
  for (const { id, rules } of holdersOf(world, wearer)) {
    for (const [index, rule] of rules.entries()) {
      if (rule.on !== on || (wearer.hp <= 0 && on !== 'down') || chain.includes(rule)) continue;
      const wait = `:${id}:${index}`;
      if (isCoolingDown(world, wearer, wait)) continue;
      if (rule.when !== undefined && !conditionHolds(world, rule.when, { body: wearer })) continue;
      const effects = effectsOfRule(rule);
      const landing: Landing = { ...selfLanding(wearer, effects, at ?? other ?? wearer), other, amount };
      const recipients = pickRecipients(world, landing, rule.to);
      if (recipients.length === 0) continue;
      if (rule.every > 0) startCooldown(world, wearer, wait, rule.every);
      if (CHARM_SLOTS.some((slot) => wearer.sheet.gear[slot] === id))
        world.emit({ type: 'charm.worked', item: id, member: wearer.id, rare: rule.every >= RARE_EVERY });
      const before = world.events.length;
      const aim = rule.to === 'self' ? cellOf(wearer) : landing.aim;
      applyEffects(world, { ...landing, aim, recipients, cells: recipients.map(cellOf), depth: chain.length });
      // What the short keys do sets off no rule.
      if (rule.effects.length === 0 || chain.length + 1 >= LONGEST_CHAIN) continue;
      for (const event of world.events.slice(before)) workRules(world, event, [...chain, rule]);
    }
  }
}

export function workRules(world: World, event: GameEvent, chain: readonly Rule[] = []): void {
  for (const experience of experiencesOf(world, event)) undergo(world, experience, chain);
}

/** Once a second, for those who are awake. */
export function workTimedRules(world: World): void {
  for (const wearer of world.crowd.everyone)
    if (wearer.mind?.asleep !== true)
      undergo(world, { on: 'second', wearer, other: world.crowd.get(wearer.target), amount: 0 }, []);
}
