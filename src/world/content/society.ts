import * as z from 'zod';
import { id, list, reference, seconds, text } from './fields.ts';
import { scriptSchema } from './script.ts';

export const conversationSchema = z.strictObject({
  id,
  between: z
    .tuple([id, id])
    .describe('Two kinds of NPC, or two kinds or classes of foe. The second walks over to the first.'),
  lines: z.array(text).min(1).describe('Said in turns, beginning with the first of the two.'),
  greeting: text.optional().describe('Said when a party member steps in.'),
  welcome: text.optional().describe('Said when anyone else joins.'),
  interrupted: text.optional().describe('Said when a party member breaks it off.'),
  routine: reference('routine').optional().describe('What the second of the two goes and does afterwards.'),
});

export const routineSchema = z.strictObject({
  id,
  steps: list(
    z.strictObject({
      go: id.optional().describe('First it walks to this marker, if the map has it.'),
      say: text.optional().describe('Then it says this, to whoever can hear.'),
      wait: seconds.default(0).describe('Then it stands for this long.'),
      script: scriptSchema.default([]).describe('Then this runs.'),
    }),
  ),
});

const lines = list(text).default([]);
const reactions = z.strictObject({ initial: lines, 'close-first': lines, 'close-other': lines }).prefault({});

export const remarksSchema = z.strictObject({
  id: id.describe('A kind of foe, or else a class.'),
  corpse: reactions,
  door: reactions,
  noise: reactions,
  standDown: lines.describe('Said by the last of a squad to give up a search.'),
});

export type Conversation = z.output<typeof conversationSchema>;
export type Routine = z.output<typeof routineSchema>;
export type Remarks = z.output<typeof remarksSchema>;
