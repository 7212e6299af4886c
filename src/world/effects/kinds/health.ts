import * as z from 'zod';
import { exposureTo, heal, hurt, standUp, strike } from '../../battle/health.ts';
import { isFavoured } from '../../battle/shapes.ts';
import { foeOf, maxHpOf } from '../../bodies/stats.ts';
import { ELEMENTS } from '../../content/effects.ts';
import { number, oneOf, shorthand, toggle, whole } from '../../content/fields.ts';
import { foreseeMeeting, foreseeStriking } from '../../ground/foresight.ts';
import { meet } from '../../ground/reactions.ts';
import { breakThing } from '../../ground/things.ts';
import { wound } from '../../stakes/wounds.ts';
import type { Body } from '../../state.ts';
import type { Cast, Wording } from '../entry.ts';
import { blamedBy, causeOfCast, effect, harmTo, percent, strengthOf, timesAttack, total } from '../entry.ts';
import { isDecisive } from '../landing.ts';

/** A boss, or a part of one, loses only this much of any share of its health, or one fire would win its fight. */
const BOSSES_SHARE = 0.2;

const amounts = {
  power: number().default(0).describe("A multiple of the user's attack."),
  amount: number().default(0).describe('In points.'),
  share: number(0, 1).default(0).describe('Of full health.'),
  echo: number(0, 10).default(0).describe('In a rule: that share of the blow or healing that set it off.'),
};

type Amounts = Record<keyof typeof amounts, number>;

const isSomething = ({ power, amount, share, echo }: Amounts): boolean => power + amount + share + echo > 0;
const SOMETHING = 'does nothing; give it "power", "amount" or "share"';

function amountInWords({ power, amount, share, echo }: Amounts, wording: Wording): string {
  return [
    power > 0 && timesAttack(power, wording),
    amount > 0 && amount,
    share > 0 && percent(share),
    echo > 0 && `${percent(echo)} of it as`,
  ]
    .filter(Boolean)
    .join(' + ');
}

/** All of it but `power`. */
function flatDamage({ world, user, amount: blow = 0 }: Cast, { amount, share, echo }: Amounts, body: Body): number {
  const isOfBoss = foeOf(world.content, body)?.boss || (body.partOf !== null && body !== user);
  return amount + blow * echo + maxHpOf(world, body) * share * (isOfBoss ? BOSSES_SHARE : 1);
}

export const HEALTH_EFFECTS = {
  damage: effect({
    about:
      'Hurts, and breaks any thing in its cells. An element touches the ground there too. A boss loses a fifth of a `share`.',
    options: shorthand(
      'power',
      z.strictObject({ ...amounts, element: oneOf(...ELEMENTS).optional() }).refine(isSomething, SOMETHING),
    ),
    leaning: () => 'harms',
    answers: ({ element }) => (element === undefined ? [] : [element]),
    onBody: (cast, options, body) => {
      const { world, user, art, source, multiplier = 1 } = cast;
      const exposure = exposureTo(world, body, options.element) * multiplier;
      const by = blamedBy(cast, body);
      const isBlow = user !== undefined && by === user && options.power > 0;
      const favoured = isBlow && art !== undefined && isFavoured(art, user, body);
      const blow = { art: source ?? undefined, favoured, pierces: isDecisive(cast) };
      if (isBlow && exposure > 0)
        strike(world, user, body, options.power * exposure * (favoured ? art.bonus : 1), blow);
      const flat = (flatDamage(cast, options, body) + (isBlow ? 0 : options.power * strengthOf(cast, body))) * exposure;
      if (flat > 0) hurt(world, body, Math.max(1, Math.round(flat)), { by, art: blow.art });
    },
    once: (cast, { element }) => {
      const { world, cells } = cast;
      const cause = causeOfCast(cast);
      for (const cell of cells) breakThing(world, cell, cause.by);
      if (element !== undefined) meet(world, cells, element, cause);
    },
    foresee: ({ world, cells }, { element }) => [
      ...foreseeStriking(world, cells),
      ...(element === undefined ? [] : foreseeMeeting(world, cells, element)),
    ],
    words: (options, wording) => `${amountInWords(options, wording)} ${options.element ?? 'damage'}`,
    worth: (plan, options) =>
      harmTo(
        plan,
        (body) =>
          (options.power + flatDamage(plan, options, body) / Math.max(1, strengthOf(plan, body))) *
          exposureTo(plan.world, body, options.element),
      ),
  }),
  heal: effect({
    about: 'Restores health.',
    options: shorthand(
      'power',
      z
        .strictObject({
          ...amounts,
          drain: toggle.default(false).describe('It is the user who heals, once for each recipient.'),
        })
        .refine(isSomething, SOMETHING),
    ),
    leaning: ({ drain }) => (drain ? undefined : 'helps'),
    isRemedy: true,
    onBody: (cast, { power, amount, share, echo, drain }, body) => {
      const { world, user = body, source, multiplier = 1, amount: blow = 0 } = cast;
      const patient = drain ? user : body;
      const points = power * strengthOf(cast, body) + amount + share * maxHpOf(world, patient) + echo * blow;
      heal(world, user, patient, points * multiplier, source);
    },
    words: (options, wording) =>
      `${options.drain ? 'drains' : 'heals'} ${amountInWords(options, wording).replace(/ as$/, '')}`,
    worth: ({ recipients, needOf }, { drain }) => (drain ? { harm: 0.3 } : { heal: total(recipients, needOf) }),
  }),
  wounds: effect({
    about: 'Gives a member that many wounds, or below 0 heals them. A story has none.',
    options: whole(-9, 9),
    isRemedy: true,
    onBody: ({ world }, count, body) => {
      for (let given = 0; given < count; given++) wound(world, body);
      if (count < 0 && body.sheet.wounds !== undefined) body.sheet.wounds = Math.max(0, body.sheet.wounds + count);
    },
    words: (count) =>
      `${count < 0 ? 'heals' : 'gives'} ${Math.abs(count)} ${Math.abs(count) === 1 ? 'wound' : 'wounds'}`,
    worth: ({ recipients }, count) => ({ cure: total(recipients, ({ sheet }) => count < 0 && Boolean(sheet.wounds)) }),
  }),
  revive: effect({
    about: 'Stands a downed member up, with that share of full health.',
    options: number(0.01, 1),
    leaning: () => 'helps',
    raises: true,
    onBody: ({ world, user }, share, body) => {
      if (body.hp <= 0 && body.from === 'member')
        standUp(world, body, maxHpOf(world, body) * share, user === body ? null : user);
    },
    words: (share) => `revives with ${percent(share)}`,
    worth: ({ recipients }) => ({ heal: total(recipients, ({ hp }) => hp <= 0) }),
  }),
};
