import * as z from 'zod';
import { ERRANDS, id, list, number, oneOf, reference, text, toggle, whole } from './fields.ts';
import { ruleList } from './rules.ts';
import { scriptSchema } from './script.ts';

export const STAKES = ['story', 'expedition', 'ironman'] as const;
export type Stakes = (typeof STAKES)[number];

/** These are newer than the first release, whose recordings carry settings without them. So each has a default. */
export const stakesSettings = z.strictObject({
  wakes: whole(0, 99).default(3).describe('How many wipes an expedition can wake from.'),
  woundShare: number(0, 0.5).default(0.1).describe('The share of full health that each wound takes.'),
  mostWounds: whole(0, 9).default(4).describe('How many wounds a member can have.'),
  reserveXpRate: number(0, 1).default(0.6).describe('The least share of experience that the reserve earns.'),
  carries: whole(1, 99).default(3).describe('How many of each usable thing the bag holds.'),
  finds: number(0, 1).default(0.6).describe('The share of random herbs and dropped items that are there.'),
  prices: number(0.1, 100).default(1.5).describe('Multiplies what traders ask.'),
  alarm: reference('alarm').optional().describe('For a map whose floor and region name none.'),
  alarmRate: number(0, 100).default(1).describe('Multiplies all that raises the alarm.'),
});

const alarmStep = z.strictObject({
  name: text.describe('What it brings, in two or three words: "a patrol".'),
  says: text.default('').describe('A line for the log, when it comes.'),
  sends: list(
    z.strictObject({
      as: oneOf(...ERRANDS).describe(
        'A `patrol` walks to where the party is, and a `hunter` follows it until it hides.',
      ),
      foes: list(reference('foe')).default([]).describe("Otherwise one of the floor's own packs."),
    }),
  )
    .default([])
    .describe('Each is a squad, which sets out from somewhere unseen.'),
  shutsDoors: toggle.default(false).describe('Every open door shuts.'),
  callsAlien: toggle.default(false).describe('Any alien on the floor comes now, and stays twice as long.'),
  script: scriptSchema.default([]),
});

export const alarmSchema = z.strictObject({
  id,
  rate: number(0, 100).default(1).describe('Multiplies all that raises it.'),
  steps: list(alarmStep)
    .default([])
    .describe('One comes for each 100 on the meter, and the last comes again and again.'),
});

export const rankSchema = z.strictObject({
  id,
  rank: whole(1, 99).describe('It holds from this rank up.'),
  about: text.describe('Its rule, in a sentence.'),
  stakes: z
    .partialRecord(z.enum(['wakes', 'woundShare', 'mostWounds', 'carries', 'finds', 'prices', 'alarmRate']), number())
    .default({})
    .describe('In place of those `stakes.` settings.'),
  foes: ruleList.describe('Every foe has these.'),
});

export type Alarm = z.output<typeof alarmSchema>;
export type AlarmStep = z.output<typeof alarmStep>;
export type Rank = z.output<typeof rankSchema>;
