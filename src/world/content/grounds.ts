import * as z from 'zod';
import { ELEMENTS, effectList } from './effects.ts';
import {
  colour,
  glyph,
  id,
  list,
  number,
  oneOf,
  reference,
  seconds,
  shorthand,
  text,
  toggle,
  whole,
} from './fields.ts';

const reaction = shorthand(
  'becomes',
  z.strictObject({
    becomes: reference('ground').optional().describe('What is laid there. With none, the ground is just gone.'),
    stays: toggle.default(false).describe('The ground is not used up.'),
    travels: toggle.default(false).describe('It happens at once in every connected cell where it could.'),
    effects: effectList.default([]).describe('Land on everyone in or beside those cells.'),
    says: text.default('').describe('A line for the log.'),
  }),
);

export const groundSchema = z.strictObject({
  id,
  name: text,
  about: text.default(''),
  layer: oneOf('floor', 'gas').default('floor').describe('A cell holds one of each.'),
  tile: oneOf('grass', 'water').optional().describe('It is never laid, and stands for that tile of the map.'),
  glyphs: list(glyph).default(['~']).describe('It flickers between them.'),
  ascii: glyph.optional().describe('For `--ascii`.'),
  colour: colour.default('grey'),
  tint: colour.optional().describe('Of its whole cell.'),
  light: colour.optional(),
  seconds: seconds.default(0).describe('About how long it lasts. 0 is for ever.'),
  leaves: reference('ground').optional().describe('What is there when its time is up.'),
  element: oneOf(...ELEMENTS)
    .optional()
    .describe('What it is to the grounds and things that it meets.'),
  spreads: number(0, 1)
    .default(0)
    .describe('The chance, four times a second, that its element touches each neighbour.'),
  drifts: whole(0, 12).default(0).describe('How many cells it spreads by itself from where it was laid.'),
  gives: reference('ground').optional().describe('A gas that rises from it now and then.'),
  effects: effectList.default([]).describe('Land on whoever enters, and each second on whoever stays.'),
  harmful: toggle.optional().describe('Everyone keeps off it. Unless set, it is if its effects do harm.'),
  blocksSight: toggle.default(false),
  slippery: toggle.default(false).describe('A push goes farther on it.'),
  bridges: toggle.default(false).describe('Deep water under it can be walked on.'),
  solid: toggle.default(false).describe('Nobody can walk through it. It needs `seconds`.'),
  barsDoors: toggle.default(false).describe('It is what a player lays on a shut door.'),
  meets: z.record(id, reaction).default({}).describe('By element or ground: what happens when that comes to its cell.'),
});

export type Ground = z.output<typeof groundSchema>;
export type Reaction = z.output<typeof reaction>;
export type Layer = Ground['layer'];
