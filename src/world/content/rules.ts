import * as z from 'zod';
import { conditionSchema } from './conditions.ts';
import { effectList, infliction } from './effects.ts';
import { list, number, oneOf, seconds, toggle } from './fields.ts';

const OCCASIONS = [
  'battle',
  'hit',
  'critical',
  'flank',
  'combo',
  'kill',
  'struck',
  'heal',
  'herb',
  'down',
  'ally-down',
  'switch-in',
  'switch-out',
  'art',
  'shove',
  'answer',
  'second',
] as const;

export type Occasion = (typeof OCCASIONS)[number];

export const ruleSchema = z.strictObject({
  on: oneOf(...OCCASIONS).describe('What its wearer does or suffers to set it off.'),
  when: conditionSchema.optional().describe('It is set off only while this holds of its wearer.'),
  to: oneOf('self', 'other', 'party', 'weakest', 'foes', 'foes-by-other')
    .default('self')
    .describe('Whom it acts on. `other` is whoever else the occasion was about; foes are those within two cells.'),
  every: seconds.default(0).describe('The least time between two uses, in seconds.'),
  effects: effectList.default([]).describe('What it does, after whatever the short keys below do.'),
  power: number().default(0).describe("Damage, as a multiple of the wearer's attack."),
  echo: number(0, 10)
    .default(0)
    .describe('That share of the blow or healing, as damage to a foe or health to a friend.'),
  heal: number(0, 1).default(0).describe('The share of full health that it restores.'),
  rise: number(0, 1).default(0).describe('Stands the downed up, with that share of full health.'),
  gauge: number(0, 300).default(0).describe('Added to the party gauge, where a bar is 100.'),
  cures: toggle.default(false).describe('Removes harmful statuses.'),
  readies: toggle.default(false).describe('Ends the cooldown of every art.'),
  forgotten: toggle.default(false).describe('Every foe forgets its aggro for them.'),
  statuses: list(infliction).default([]),
});

export const ruleList = list(ruleSchema).default([]);

export type Rule = z.output<typeof ruleSchema>;
