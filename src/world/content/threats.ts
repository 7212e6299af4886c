import * as z from 'zod';
import { ELEMENTS, effectList } from './effects.ts';
import { id, list, number, occurrence, oneOf, reference, seconds, text, whole } from './fields.ts';

/** What can be done to a foe, or for `rescue` and `switch` by its victim, that ends a threat. */
export const ANSWERS = ['interrupt', 'move', 'root', 'behind', 'rescue', 'switch', 'take-over', ...ELEMENTS] as const;
export type ThreatAnswer = (typeof ANSWERS)[number];

export const threatSchema = z.strictObject({
  id,
  name: text.describe('What the foe is seen to be doing: "Chanting".'),
  about: text.default('').describe('What will come of it, for the hint and for looking.'),
  calls: list(text).default([]).describe('What a companion calls out. `{name}` is the foe, and `{victim}` its victim.'),
  seconds: number(1, 60).default(7).describe('From when it begins until it lands.'),
  after: seconds.default(1.5).describe('How long into a fight it first begins.'),
  rest: seconds.default(10).describe('From its end until it may begin again. After an answer it is twice as long.'),
  range: whole(1, 20).default(10).describe('It begins only with an enemy, or its victim, this near and in the open.'),
  victim: oneOf('weakest', 'farthest', 'driven')
    .optional()
    .describe('Whom it picks on. In its effects they are the `other`.'),
  holds: reference('status').optional().describe('The victim has this status until it ends.'),
  conduct: oneOf('stands', 'fights', 'flees', 'closes')
    .default('stands')
    .describe('What the foe does meanwhile. Only with `fights` does its tree run.'),
  damageTaken: number(0, 1).default(0.2).describe('Multiplies the blows that the foe takes meanwhile.'),
  covers: whole(0, 10).default(0).describe('Its own side within that many cells are guarded as well.'),
  answers: list(oneOf(...ANSWERS))
    .refine((answers) => answers.length > 0, 'should have a way to end it')
    .describe('What ends it, if a talent, a chain attack, an item or the ground does it.'),
  pulse: effectList.default([]).describe('Land each second, by and on the foe.'),
  ignored: effectList.default([]).describe('Land when its time is up.'),
  answered: effectList.default([]).describe('Land when it is answered.'),
});

export const packSchema = z.strictObject({
  id,
  foes: list(reference('foe')).refine((foes) => foes.length > 0 && foes.length <= 9, 'should be from one to nine foes'),
  things: list(reference('scenery')).default([]).describe('Set beside it, to be struck.'),
  ground: reference('ground').optional().describe('A pool of it lies under the pack.'),
  ...occurrence,
});

export type ThreatDefinition = z.output<typeof threatSchema>;
export type Pack = z.output<typeof packSchema>;
