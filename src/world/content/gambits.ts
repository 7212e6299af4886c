import * as z from 'zod';
import { conditionSchema } from './conditions.ts';
import { list, oneOf, reference, toggle } from './fields.ts';

export const MOST_GAMBITS = 10;
export const TARGETS = ['self', 'leader', 'ally', 'foe', 'leaders-target'] as const;
export const PICKS = ['nearest', 'weakest', 'strongest'] as const;
/** The actions that last, and decide where a member stands. Any other is over at once. */
export const STANCES = ['attack', 'flank', 'guard', 'keep-away', 'revive', 'wait'] as const;

const action = z.union(
  [
    oneOf(...STANCES, 'best-art'),
    z.strictObject({ art: reference('art') }),
    z.strictObject({ item: reference('item') }),
  ],
  `should be one of ${STANCES.join(', ')}, best-art, { art: ID } or { item: ID }`,
);

export const gambitSchema = z.strictObject({
  target: oneOf(...TARGETS).describe('Whom it is about. An `ally` may be the member itself.'),
  pick: oneOf(...PICKS)
    .optional()
    .describe(
      'Which of several is tried first. Otherwise the weakest ally, or the foe that it is already on, unless that is guarded.',
    ),
  when: conditionSchema.optional().describe('What must hold of the target.'),
  do: action.describe('What the member does.'),
  off: toggle.optional().describe('It is switched off.'),
});

export const gambitList = list(gambitSchema).refine(
  (gambits) => gambits.length <= MOST_GAMBITS,
  `should be at most ${MOST_GAMBITS} gambits; take some out`,
);

export type Gambit = z.output<typeof gambitSchema>;
export type GambitAction = Gambit['do'];
export type GambitTarget = Gambit['target'];
export type StanceName = (typeof STANCES)[number];

export function isStance(action: GambitAction): action is StanceName {
  return typeof action === 'string' && action !== 'best-art';
}

export function isAboutFoes(target: GambitTarget): boolean {
  return target === 'foe' || target === 'leaders-target';
}
