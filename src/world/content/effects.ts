import * as z from 'zod';
import type { Condition } from './conditions.ts';
import { list, number, reference, seconds, shorthand } from './fields.ts';

/** What every list of effects has in common. The effects themselves are in `effects/catalogue.ts`. */

export const ELEMENTS = ['fire', 'shock', 'cold', 'poison'] as const;
export type ElementName = (typeof ELEMENTS)[number];

export const WHOM = [
  'self',
  'other',
  'party',
  'weakest',
  'foes',
  'foes-by-other',
  'friends',
  'enemies',
  'everyone',
] as const;
export type Whom = (typeof WHOM)[number];

/** One key names the effect and holds its options. The rest say whom it lands on, and when. */
export interface Effect {
  to?: Whom;
  within?: number;
  when?: Condition;
  chance?: number;
  [name: string]: unknown;
}

/**
 * Stands for one effect. The catalogue is made of rules that need these very schemas, so it cannot be named here.
 * The content reader puts the catalogue's schema in its place.
 */
export const effectSlot: z.ZodType<Effect> = z.custom<Effect>();

export const effectList = list(effectSlot);

export const infliction = shorthand(
  'status',
  z.strictObject({
    status: reference('status'),
    seconds: seconds.default(4),
    power: number().default(0).describe("Of a pulse or shield, as a multiple of the caster's attack."),
  }),
);

export type Infliction = z.output<typeof infliction>;
