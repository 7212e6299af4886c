import * as z from 'zod';
import { conditionSchema } from './conditions.ts';
import { colour, glyph, id, list, occurrence, oneOf, reference, text, toggle, whole } from './fields.ts';
import { scriptSchema } from './script.ts';

export const dialogueSchema = z.strictObject({
  id,
  branches: list(z.strictObject({ when: conditionSchema.optional(), script: scriptSchema })).describe(
    'Talking runs the first whose condition holds.',
  ),
});

export const questSchema = z.strictObject({
  id,
  name: text,
  about: text.default(''),
  defeat: z
    .strictObject({ foe: reference('foe'), count: whole(1).default(1) })
    .optional()
    .describe('It finishes when the party has defeated so many, before or after it began.'),
  bring: z
    .strictObject({ npc: reference('npc'), to: id })
    .optional()
    .describe('It finishes when that NPC is near that marker.'),
  gather: z
    .strictObject({ item: reference('item'), count: whole(1).default(1) })
    .optional()
    .describe('It finishes when so many are in the bag.'),
  slipPast: whole(1).optional().describe('It finishes when the party has slipped past so many squads on one floor.'),
  until: conditionSchema.optional().describe('It finishes when this holds.'),
  handIn: toggle
    .default(false)
    .describe('Meeting its goal does not finish it. A dialogue does, with `quest-met` and `finish-quest`.'),
  reward: scriptSchema.default([]),
});

export const banterSchema = z.strictObject({
  id,
  on: oneOf('wipe', 'boss', 'near-thing', 'charm', 'slipped-past', 'alien', 'region', 'recruit'),
  about: id.optional().describe('Only for that boss, charm, region or recruit.'),
  lines: list(z.strictObject({ who: reference('member'), text })).describe('All who speak have to be fielded.'),
});

export const meetingSchema = z.strictObject({
  id,
  name: text.describe('Who or what is met.'),
  about: text.default(''),
  glyph: glyph.default('?'),
  colour: colour.default('#f0d8a0'),
  ...occurrence,
  script: scriptSchema.describe('Runs once, when the party stops to look.'),
  later: list(z.strictObject({ floor: whole(0, 99), when: conditionSchema.optional(), script: scriptSchema }))
    .default([])
    .describe('What comes of it. Each runs when the party, having met this, first comes to that floor.'),
});

export type Meeting = z.output<typeof meetingSchema>;
export type Dialogue = z.output<typeof dialogueSchema>;
export type Banter = z.output<typeof banterSchema>;
export type Moment = Banter['on'];
export type Quest = z.output<typeof questSchema>;
