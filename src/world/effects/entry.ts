import type * as z from 'zod';
import { isEngaged } from '../battle/aggro.ts';
import { areEnemies, attackOf } from '../bodies/stats.ts';
import type { Content } from '../content/content.ts';
import type { Effect } from '../content/effects.ts';
import { toggle } from '../content/fields.ts';
import type { ThreatAnswer } from '../content/threats.ts';
import type { Foreseen } from '../ground/foresight.ts';
import type { Cause } from '../ground/reactions.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import type { Landing } from './landing.ts';

/** A landing as one effect sees it: `recipients` and `cells` are those that its `to` and `within` have picked. */
export interface Cast extends Landing {
  world: World;
  recipients: readonly Body[];
  /** A friend is in the way, so the map is to be left as it is. */
  isSparing?: boolean;
}

/**
 * What an effect is good for. `harm` is in plain blows, and `heal` in shares of full health. `hunted` is the foes on
 * those whom it guards, and `taunt` how badly foes need turning. The rest count the bodies that would gain.
 */
export type Worth = Partial<Record<'harm' | 'heal' | 'cure' | 'buff' | 'guard' | 'hunted' | 'shed' | 'taunt', number>>;

export interface Appraisal extends Cast {
  /** How much healing a body needs, as the one who is choosing sees it. */
  needOf(body: Body): number;
  /** The worth of other effects in the same place. */
  appraise(effects: readonly Effect[]): Worth;
}

export interface Wording {
  content: Content;
  /** The user's attack, where there is a user to give real numbers for. */
  attack: number | undefined;
  /** There is room for a word or two only. */
  isBrief: boolean;
  list(effects: readonly Effect[]): string;
}

/** An effect's options, its rule, its wording and its worth to an AI, in one place. */
export interface EffectEntry<Options = never> {
  about: string;
  options: z.ZodType;
  /** Whether it is meant for enemies or for friends, if that is sure. */
  leaning?(options: Options, content: Content | undefined): 'harms' | 'helps' | readonly Effect[] | undefined;
  /** It lands on the downed, whom every other effect passes by. */
  raises?: boolean;
  /** It moves the user. At the head of a list it lands before the short keys. */
  isApproach?: boolean;
  /** It is wasted on a body that does not need it. */
  isRemedy?: boolean;
  /** Run for each recipient. */
  onBody?(cast: Cast, options: Options, body: Body): void;
  /** Run once, after that. */
  once?(cast: Cast, options: Options): void;
  /** What it does that can end a threat. */
  answers?(options: Options, content: Content): ThreatAnswer[];
  /** What it would do to the map. */
  foresee?(cast: Cast, options: Options): Foreseen[];
  words(options: Options, wording: Wording): string;
  worth(plan: Appraisal, options: Options): Worth;
}

export function effect<Options>(entry: EffectEntry<Options> & { options: z.ZodType<Options> }): EffectEntry<Options> {
  return entry;
}

/** The options of an effect that has none, and is written `interrupt: true`. */
export const always = toggle.refine(Boolean, 'should be true, or be left out');

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** "22" where the user is known, and otherwise "1.8× attack". */
export function timesAttack(power: number, { attack, isBrief }: Wording): string {
  return attack === undefined ? `${power}×${isBrief ? '' : ' attack'}` : String(Math.round(power * attack));
}

export function total(bodies: readonly Body[], each: (body: Body) => number | boolean): number {
  return bodies.reduce((sum, body) => sum + Number(each(body)), 0);
}

/** Harm to the user's own side counts against an effect. */
export function harmTo({ user, recipients }: Appraisal, each: (body: Body) => number): Worth {
  return { harm: total(recipients, (body) => (user === undefined || areEnemies(user, body) ? 1 : -1) * each(body)) };
}

const GROUNDS_ATTACK = 10;

/** What `power` multiplies. A ground or a thing keeps pace with the level of whoever it lands on. */
export function strengthOf({ world, user }: Cast, victim: Body): number {
  return user ? attackOf(world, user) : GROUNDS_ATTACK * (1 + world.settings.battle.growth * (victim.sheet.level - 1));
}

/** Who a body blames for being hurt. A fire that has strayed starts no fight for a companion. */
export function blamedBy({ world, user, instigator }: Cast, victim: Body): Body | undefined {
  const by = user ?? instigator;
  if (by === undefined || !areEnemies(by, victim)) return undefined;
  return by === user || world.charts.isDriven(by.id) || isEngaged(world, victim, by) ? by : undefined;
}

export function causeOfCast({ user, instigator, spent }: Cast): Cause {
  return { by: user ?? instigator, spent };
}

/** A companion, a wanderer or a summoned creature. Only a player may start a fight or put a friend in danger. */
export function isCareful(world: World, user: Body | undefined): user is Body {
  return user !== undefined && user.team !== 'foe' && !world.charts.isDriven(user.id);
}
