import * as z from 'zod';
import { id, list, oneOf, text } from './fields.ts';

export const modSchema = z.strictObject({
  id,
  name: text.optional(),
  version: text.optional(),
  needs: list(id).default([]).describe('Other mods, by id. They must be given too, and are loaded first.'),
  base: oneOf('septet', 'none')
    .default('septet')
    .describe('With `none` it has none of the shipped cast, foes, items, floors or story.'),
  title: text.optional().describe("Takes the place of the title screen's logo."),
  tagline: text.optional().describe('The line under it.'),
});

export type Mod = z.output<typeof modSchema>;
