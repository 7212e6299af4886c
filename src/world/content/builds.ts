import * as z from 'zod';
import { effectList } from './effects.ts';
import { colour, id, list, number, reference, text, whole } from './fields.ts';
import { ruleList } from './rules.ts';

export const upgradeSchema = z.strictObject({
  id,
  name: text,
  about: text.describe('What it changes, in a sentence.'),
  art: reference('art').describe('The art or talent that it changes. It is offered to members who have that.'),
  build: reference('build').optional().describe('It counts toward that build.'),
  effects: effectList.default([]).describe("Land after the art's own."),
  range: whole(0, 10).default(0).describe('Added to its range.'),
  radius: whole(0, 5).default(0).describe('Added to its radius.'),
  recharge: number(0.1, 5).default(1).describe('Multiplies its cooldown.'),
});

export const buildSchema = z.strictObject({
  id,
  name: text,
  colour: colour.default('white'),
  tiers: list(
    z.strictObject({
      pieces: whole(1, 99).describe('How many upgrades, worn items and relics of the build it takes.'),
      about: text,
      rules: ruleList.describe('Each fielded member has them.'),
    }),
  ).describe('Only the build of which the party has the most pieces gives its tiers.'),
});

export type Upgrade = z.output<typeof upgradeSchema>;
export type Build = z.output<typeof buildSchema>;
