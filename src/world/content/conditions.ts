import * as z from 'zod';
import { id, list, number, oneOf, reference, role, shorthand, whole } from './fields.ts';

const KINDS_OF_BODY = [
  'friend',
  'enemy',
  'driven',
  'leader',
  'down',
  'boss',
  'fighting',
  'winding-up',
  'open-to-combo',
  'threatening',
  'guarded',
] as const;

/** The one vocabulary of tests, for effects, rules, trees and scripts. Their rules are in `effects/conditions.ts`. */

export interface Condition {
  flag?: string;
  'quest-done'?: string;
  'quest-active'?: string;
  'quest-met'?: string;
  'has-item'?: string;
  'companion-exists'?: string;
  recruited?: string;
  'party-size'?: number;
  bolts?: number;
  counter?: { counter: string; atLeast: number };
  'health-below'?: number;
  'health-above'?: number;
  'has-status'?: string;
  'on-ground'?: string;
  'foes-within'?: number;
  'foes-near'?: number;
  within?: number;
  beyond?: number;
  role?: z.output<typeof role>;
  member?: string;
  hunting?: string;
  threat?: string;
  phase?: string;
  gauge?: number;
  'gauge-below'?: number;
  is?: (typeof KINDS_OF_BODY)[number];
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
}

export const conditionSchema: z.ZodType<Condition> = z.strictObject({
  flag: id.optional().describe('That flag is set.'),
  'quest-done': reference('quest').optional().describe('That quest is finished.'),
  'quest-active': reference('quest').optional().describe('That quest is begun and not finished.'),
  'quest-met': reference('quest').optional().describe("That quest's goal is met just now, whether or not it is begun."),
  'has-item': reference('item').optional().describe('That item is in the bag.'),
  'companion-exists': id.optional().describe('The companion service has that companion.'),
  recruited: reference('member').optional().describe('That member is on the roster.'),
  'party-size': whole(1, 7).optional().describe('At least that many are fielded.'),
  bolts: whole().optional().describe('The party has at least that many bolts.'),
  counter: shorthand('counter', z.strictObject({ counter: id, atLeast: whole(-1_000_000).default(1) }))
    .optional()
    .describe('That counter has come to at least so much.'),
  'health-below': number(0, 1).optional().describe('They have under that share of full health.'),
  'health-above': number(0, 1).optional().describe('They have over that share of full health.'),
  'has-status': reference('status').optional().describe('They have that status.'),
  'on-ground': reference('ground').optional().describe('They stand on or in that ground.'),
  'foes-within': whole(1, 20).optional().describe('An enemy of theirs is within that many cells.'),
  'foes-near': whole(1, 20).optional().describe("At least that many of the user's enemies are within 3 cells of them."),
  within: whole(0, 30).optional().describe('They are within that many cells of the user.'),
  beyond: whole(0, 30).optional().describe('They are more than that many cells from the user.'),
  role: role.optional().describe('They are a member of that role.'),
  member: id.optional().describe('They are that member.'),
  hunting: id
    .optional()
    .describe('They are after that member, a member of that role, the `leader`, or the user: `me`.'),
  threat: reference('threat').optional().describe('They are in the middle of that threat.'),
  phase: id.optional().describe('A foe on this map has begun that phase, in the present fight.'),
  gauge: whole(0, 300).optional().describe('The party gauge is at least that, where a bar is 100.'),
  'gauge-below': whole(1, 300).optional().describe('The party gauge is under that.'),
  is: oneOf(...KINDS_OF_BODY)
    .optional()
    .describe(
      "They are the user's friend or enemy, driven by a player, their party's leader, down, a boss, in a fight, winding up an art, open to the combo's next step, in the middle of a threat, or guarded from blows by one.",
    ),
  all: list(z.lazy(() => conditionSchema))
    .optional()
    .describe('Each of those conditions holds.'),
  any: list(z.lazy(() => conditionSchema))
    .optional()
    .describe('At least one of those conditions holds.'),
  not: z
    .lazy(() => conditionSchema)
    .optional()
    .describe('That condition does not hold.'),
});
