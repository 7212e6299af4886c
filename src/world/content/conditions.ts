import * as z from 'zod';
import { id, list, number, oneOf, reference, whole } from './fields.ts';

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
  'health-below'?: number;
  'health-above'?: number;
  'has-status'?: string;
  'on-ground'?: string;
  'foes-within'?: number;
  is?: 'friend' | 'enemy' | 'driven' | 'boss' | 'fighting';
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
  'health-below': number(0, 1).optional().describe('They have under that share of full health.'),
  'health-above': number(0, 1).optional().describe('They have over that share of full health.'),
  'has-status': reference('status').optional().describe('They have that status.'),
  'on-ground': reference('ground').optional().describe('They stand on or in that ground.'),
  'foes-within': whole(1, 20).optional().describe('An enemy of theirs is within that many cells.'),
  is: oneOf('friend', 'enemy', 'driven', 'boss', 'fighting')
    .optional()
    .describe("They are the user's friend or enemy, are driven by a player, are a boss, or are in a fight."),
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
