import * as z from 'zod';
import { conditionSchema } from '../content/conditions.ts';
import type { Content } from '../content/content.ts';
import type { Effect } from '../content/effects.ts';
import { WHOM } from '../content/effects.ts';
import { number, oneOf, whole } from '../content/fields.ts';
import type { EffectEntry } from './entry.ts';
import { HEALTH_EFFECTS } from './kinds/health.ts';
import { LASTING_EFFECTS } from './kinds/lasting.ts';
import { MIND_EFFECTS } from './kinds/minds.ts';
import { MOVING_EFFECTS } from './kinds/moving.ts';
import { STATUS_EFFECTS } from './kinds/statuses.ts';

/** Every effect that content can name. A new one is an entry in one of these groups, and needs nothing else. */
export const EFFECTS = { ...HEALTH_EFFECTS, ...STATUS_EFFECTS, ...MOVING_EFFECTS, ...MIND_EFFECTS, ...LASTING_EFFECTS };

export type EffectName = keyof typeof EFFECTS;
type OptionsOf<Name extends EffectName> = (typeof EFFECTS)[Name] extends EffectEntry<infer Options> ? Options : never;

const isEffectName = (key: string): key is EffectName => Object.hasOwn(EFFECTS, key);

export const effectSchema: z.ZodType<Effect> = z
  .strictObject({
    ...Object.fromEntries(
      Object.entries(EFFECTS).map(([name, { options, about }]) => [name, options.optional().describe(about)]),
    ),
    to: oneOf(...WHOM)
      .optional()
      .describe('Whom it lands on, in place of those whom the art, item or rule is for.'),
    within: whole(0, 30).optional().describe('It lands on the cells that near to where it is aimed.'),
    when: conditionSchema.optional().describe('It lands only on those of whom this holds.'),
    chance: number(0.01, 1).optional().describe('Rolled for each of them.'),
  })
  .refine(
    (effect) => Object.keys(effect).filter(isEffectName).length === 1,
    'should be exactly one effect; begin each with its own "- "',
  ) as z.ZodType<Effect>;

/** An effect's entry and its options. */
export function entryOf(effect: Effect): [EffectEntry, never] {
  const name = Object.keys(effect).find(isEffectName) as EffectName;
  return [EFFECTS[name], effect[name] as never];
}

/** The options of each effect of one name in a list. */
export function optionsIn<Name extends EffectName>(effects: readonly Effect[], name: Name): OptionsOf<Name>[] {
  return effects.filter((effect) => name in effect).map((effect) => effect[name] as OptionsOf<Name>);
}

/** Whether a list does any harm, or else whether it helps. With no content, statuses are left out. */
export function leaningOf(effects: readonly Effect[], content?: Content): 'harms' | 'helps' | undefined {
  const leanings = effects.map((effect) => {
    const [entry, options] = entryOf(effect);
    const leaning = entry.leaning?.(options, content);
    return typeof leaning === 'object' ? leaningOf(leaning, content) : leaning;
  });
  return leanings.includes('harms') ? 'harms' : leanings.find((leaning) => leaning === 'helps');
}

export function raisesTheDowned(effects: readonly Effect[]): boolean {
  return effects.some((effect) => entryOf(effect)[0].raises);
}
