import * as z from 'zod';
import type { Condition } from './conditions.ts';
import { conditionSchema } from './conditions.ts';
import { effectList } from './effects.ts';
import { cell, id, list, number, oneOf, reference, seconds, shorthand, text, toggle, whole } from './fields.ts';

/** The actions of triggers, dialogue, quests, routes and boss phases. */

export const recruitOptions = {
  activate: toggle.default(true).describe('Field them if there is room.'),
  atPartyLevel: toggle.default(true).describe("Raise them to at least the leader's level."),
};

const verbs = {
  say: shorthand(
    'text',
    z.strictObject({
      who: id.optional(),
      text,
      orLeader: toggle.optional().describe('If that member is away, the leader says it.'),
    }),
  ).describe('Says a line. `who` is a member, NPC or foe; without it, whoever runs the script speaks.'),
  recruit: shorthand('member', z.strictObject({ member: reference('member'), ...recruitOptions })).describe(
    'Adds a member to the roster.',
  ),
  remove: reference('member').describe('Takes a member out of the story.'),
  'set-active': list(id).describe('Replaces the active list.'),
  order: z
    .strictObject({ who: id.default('all'), mode: oneOf('follow', 'hold', 'move'), target: cell.optional() })
    .describe('Orders a companion, or `all`.'),
  'companion-request': z
    .looseObject({ id: id.default('default'), op: text })
    .describe('Sends a request to the companion service.'),
  open: id.describe('Opens every gate of that name on this map.'),
  give: shorthand('item', z.strictObject({ item: reference('item'), count: whole(1, 99).default(1) })).describe(
    'Puts an item in the bag.',
  ),
  take: reference('item').describe('Takes one of an item from the bag.'),
  bolts: whole(-1_000_000).describe('Gives the party bolts, or below 0 takes them.'),
  xp: whole().describe("Gives the party experience, or with a route's `scope: participant` just that member."),
  heal: number(0, 1).describe(
    'Heals the party, or that one participant, by that share of full health, and cures them.',
  ),
  effects: effectList.describe(
    "Lands effects, by and on the leader or a route's participant. With `within` they land round where the script runs.",
  ),
  afflict: z
    .strictObject({
      foe: reference('foe').optional(),
      within: whole(1, 100).default(15),
      status: reference('status').optional(),
      seconds: seconds.default(4),
      damage: number(0, 1).default(0),
    })
    .describe(
      'Puts a status on the foes near by, or those of one kind, and takes that share of their full health. A kind that is named is driven out of the vents first.',
    ),
  spawn: shorthand(
    'foe',
    z.strictObject({
      foe: reference('foe'),
      level: whole(1, 99).optional(),
      count: whole(1, 20).default(1),
      at: id.optional(),
      hunting: toggle.default(false).describe('They come for the party at once.'),
    }),
  ).describe('Spawns foes at the marker `at`, or where the script runs.'),
  motivate: shorthand(
    'motivation',
    z.strictObject({ motivation: id, who: id.optional(), value: toggle.default(true) }),
  ).describe('Switches a motivation for a body, a kind or a squad on this map; without `who`, for the speaker.'),
  'call-off': reference('foe').describe('Asks every foe of that kind on this map to withdraw, if its tree listens.'),
  'set-flag': shorthand('flag', z.strictObject({ flag: id, value: toggle.default(true) })).describe('Sets a flag.'),
  count: shorthand('counter', z.strictObject({ counter: id, by: whole(-1_000_000).default(1) })).describe(
    'Adds to a counter, which begins at 0.',
  ),
  offer: z
    .strictObject({ of: oneOf('relics', 'recruits'), count: whole(1, 9).default(3) })
    .describe('Has the player choose one of so many, which the seed draws from those that the party lacks.'),
  'set-respawn': z
    .strictObject({ at: cell.optional(), forced: toggle.default(false) })
    .describe("Records a respawn point: `at`, or the leader's cell. A `forced` one outranks save points."),
  'release-respawn': toggle.describe('Lifts a forced respawn point.'),
  wipe: toggle.describe('Wipes the party.'),
  fire: id.describe('Fires the trigger with that id on this map.'),
  'start-routine': z
    .strictObject({ who: id, routine: reference('routine') })
    .describe('Gives a routine to every NPC or foe of that kind on this map.'),
  'start-quest': reference('quest').describe('Begins a quest.'),
  'finish-quest': reference('quest').describe('Finishes a quest and runs its reward.'),
  win: toggle.describe('Wins the run.'),
};

/** One answer to a `choice`. */
export interface Option {
  text: string;
  when?: Condition | undefined;
  script: Action[];
}

export type Verbs = { [Verb in keyof typeof verbs]: z.output<(typeof verbs)[Verb]> } & { choice: Option[] };

export type Action = { [Verb in keyof Verbs]?: Verbs[Verb] | undefined } & { when?: Condition | undefined };

const choice: z.ZodType<Option[]> = list(
  z.strictObject({
    text,
    when: conditionSchema.optional().describe('It is offered only while this holds.'),
    script: z.lazy(() => scriptSchema).default([]),
  }),
)
  .refine((options) => options.length > 0 && options.length <= 9, 'should be from one to nine answers')
  .describe('Has the player choose an answer. Its script runs, and then the rest of this one.');

const anyVerb = z
  .strictObject({ ...verbs, choice, when: conditionSchema.describe('Skips the action unless this holds.') })
  .partial();
const isOneAction = (action: object): boolean =>
  Object.keys(action).filter((key) => key in verbs || key === 'choice').length === 1;
const ONE_ACTION = { message: 'should be exactly one action; begin each with its own "- "' };

export const actionSchema = anyVerb.refine(isOneAction, ONE_ACTION);

export const routeActionSchema = anyVerb
  .extend({ scope: oneOf('target', 'participant').optional() })
  .refine(isOneAction, ONE_ACTION);

export const scriptSchema: z.ZodType<Action[]> = list(actionSchema);
