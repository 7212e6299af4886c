import * as z from 'zod';
import { huntersOf } from '../../battle/aggro.ts';
import { ailmentsOf, inflict, interrupt, statusOn, wouldTake } from '../../battle/statuses.ts';
import { areEnemies, isCoolingDown, statusDefinition, talentOf } from '../../bodies/stats.ts';
import type { StatusDefinition } from '../../content/battle.ts';
import { definition } from '../../content/content.ts';
import type { Infliction } from '../../content/effects.ts';
import { infliction } from '../../content/effects.ts';
import { number, reference, shorthand } from '../../content/fields.ts';
import { foreseeMeeting } from '../../ground/foresight.ts';
import type { Body, Status } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import type { Appraisal, Worth } from '../entry.ts';
import { always, effect, harmTo, strengthOf, timesAttack, total } from '../entry.ts';

/** Whether a status is only good to have or only bad. `harmful` says no more than that a cure removes it. */
export function leaningOfStatus(status: StatusDefinition): 'helps' | 'harms' | undefined {
  const { damageTaken, damageDealt, speed, pulse } = status;
  const helps = damageTaken < 1 || damageDealt > 1 || speed > 1 || pulse === 'heal' || status.absorbs;
  const harms =
    damageTaken > 1 || damageDealt < 1 || speed < 1 || pulse === 'damage' || status.disables || status.roots;
  if (helps === harms) return undefined;
  return helps ? 'helps' : 'harms';
}

function worthOfStatus(plan: Appraisal, { status: id, seconds, power }: Infliction): Worth {
  const { world, user, recipients, needOf } = plan;
  const status = statusDefinition(world, id);
  const lacking = recipients.filter((body) => !statusOn(body, id) && wouldTake(world, body, status));
  const [enemies, friends] = [true, false].map((side) =>
    lacking.filter((body) => (user !== undefined && areEnemies(user, body)) === side),
  ) as [Body[], Body[]];
  if (enemies.length > 0) return { harm: enemies.length * (0.3 + (power * seconds) / 4) };
  if (status.pulse === 'heal') return { heal: total(friends, needOf) };
  if (leaningOfStatus(status) === 'harms') return {};
  const guards = status.absorbs || status.damageTaken < 1 || status.rules.some(({ on }) => on === 'struck');
  return guards
    ? { guard: friends.length, hunted: total(friends, (body) => huntersOf(world, body).length) }
    : { buff: friends.length };
}

const curable = (world: World, body: Body, only: string | undefined): Status[] =>
  only === undefined ? ailmentsOf(world, body) : body.statuses.filter(({ id }) => id === only);

export const STATUS_EFFECTS = {
  status: effect({
    about: 'Puts a status on.',
    options: infliction,
    leaning: ({ status }, content) => content?.status[status] && leaningOfStatus(content.status[status]),
    isRemedy: true,
    answers: ({ status }, content) => {
      const { disables, roots, element } = definition(content, 'status', status);
      return [disables && ('interrupt' as const), roots && ('root' as const), element].filter(
        (answer) => typeof answer === 'string',
      );
    },
    // A burn would light the ground a second later.
    onBody: (cast, options, body) =>
      cast.isSparing || inflict(cast.world, cast.user, body, options, strengthOf(cast, body)),
    foresee: ({ world, recipients }, { status }) => {
      const { element } = statusDefinition(world, status);
      return element === undefined ? [] : foreseeMeeting(world, recipients, element);
    },
    words: ({ status, seconds, power }, wording) => {
      const { name = status, pulse = 'none' } = wording.content.status[status] ?? {};
      const size =
        power === 0 || wording.attack === undefined
          ? ''
          : ` ${timesAttack(power, wording)}${pulse === 'none' ? '' : '/s'}`;
      return wording.isBrief ? name : `${name}${size} for ${seconds} s`;
    },
    worth: worthOfStatus,
  }),
  cure: effect({
    about: 'With `true`, removes every harmful status. With the id of a status, removes just that.',
    options: z
      .preprocess(
        (value) => (value === true ? {} : value),
        shorthand('status', z.strictObject({ status: reference('status').optional() })),
      )
      .meta({ shortForm: 'status', mayBeTrue: 'yes' }),
    isRemedy: true,
    onBody: ({ world }, { status }, body) => {
      const gone = curable(world, body, status);
      body.statuses = body.statuses.filter((each) => !gone.includes(each));
    },
    words: ({ status }, { content }) => (status === undefined ? 'cures' : `ends ${content.status[status]?.name}`),
    worth: ({ world, recipients }, { status }) => ({
      cure: total(recipients, (body) => curable(world, body, status).length),
    }),
  }),
  interrupt: effect({
    about: 'Cuts short the art that they are winding up.',
    options: always,
    leaning: () => 'harms',
    answers: () => ['interrupt'],
    onBody: ({ world }, _always, body) => interrupt(world, body),
    words: () => 'interrupts',
    worth: (plan) => harmTo(plan, ({ windUp }) => (windUp === null ? 0 : windUp.cells === null ? 1 : 8)),
  }),
  charge: effect({
    about: 'Brings their talent that many seconds nearer to being charged.',
    options: number(0.1, 600),
    leaning: () => 'helps',
    onBody: ({ world }, seconds, body) => {
      const id = talentOf(world.content, body)?.id ?? '';
      const readyAt = body.cooldowns[id];
      if (readyAt !== undefined) body.cooldowns[id] = Math.max(world.now, readyAt - ticks(seconds));
    },
    words: (seconds) => `charges talent ${seconds} s`,
    worth: ({ world, recipients }) => ({
      buff: total(recipients, (body) => isCoolingDown(world, body, talentOf(world.content, body)?.id ?? '')),
    }),
  }),
  ready: effect({
    about: 'Ends the cooldown of each of their arts, but for the one that is doing it.',
    options: always,
    leaning: () => 'helps',
    onBody: ({ source }, _always, body) => {
      for (const art of body.sheet.arts) if (art !== source) delete body.cooldowns[art];
    },
    words: () => 'readies arts',
    worth: ({ world, recipients }) => ({
      buff: total(recipients, (body) => body.sheet.arts.filter((art) => isCoolingDown(world, body, art)).length > 1),
    }),
  }),
};
