import * as z from 'zod';
import { list, number, reference, text, whole } from './fields.ts';
import { mapSchema } from './places.ts';

export const trialSchema = mapSchema.omit({ entrance: true, respawn: true }).extend({
  name: text,
  about: text.describe('The idea that it turns on, in a sentence or two.'),
  rank: whole(0, 999).default(999).describe('Trials are listed from the lowest.'),
  party: list(reference('member'))
    .refine((party) => party.length > 0 && party.length <= 7, 'should be from one to seven members')
    .describe('The first is driven. Each starts on the marker of their id, or else near the `@`.'),
  level: whole(1, 99).default(1).describe('Of the party, and of foes that are given none.'),
  bag: list(reference('item')).default([]),
  gauge: whole(0, 300).default(0),
  spent: list(reference('member')).default([]).describe('Those whose talents start uncharged.'),
  goal: z
    .strictObject({
      defeat: reference('foe').optional().describe('Only the foes of this kind have to fall. Otherwise all do.'),
      seconds: number(1, 600).default(120).describe('It is lost after this long.'),
      falls: whole(0, 99).default(0).describe('It is lost if more members than this fall.'),
      threats: whole(0, 99).optional().describe('It is lost if more threats than this land.'),
    })
    .prefault({}),
  par: number(1, 600).describe('A good time, in seconds.'),
  solution: list(text).default([]).describe("Console lines that win it: a player's commands, `.step` and `.wait`."),
});

export type Trial = z.output<typeof trialSchema>;
