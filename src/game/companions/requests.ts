import * as z from 'zod';
import type { OrderMode, SteeringInput, SteeringState } from '../../world/companions/steering.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { flag, name, number, oneOf, point } from '../checks.ts';

/** The requests of the companion service, and the checks that stand between a stranger's object and a chart. */

export type Configuration = Partial<CompanionConfig> & { preset?: string | null };

export interface SavedCompanion extends SteeringState {
  preset: string | null;
  config: Partial<CompanionConfig>;
}

export type CompanionRequest =
  | { op: 'command'; mode: OrderMode; target?: Cell | null | undefined }
  | ({ op: 'step' | 'preview' } & SteeringInput)
  | { op: 'possess' | 'release' | 'status' | 'save' }
  | { op: 'config'; config?: Configuration }
  | { op: 'load'; saved: SavedCompanion };

const amount = z.number('a number, 0 or more').min(0, 'a number, 0 or more');
const speed = z.number('a number above 0').positive('a number above 0');

export const configurationSchema = z
  .strictObject({
    preset: name.nullable(),
    followDistance: amount,
    perSlotSpacing: amount,
    followOffset: z.strictObject({ aside: number, behind: number }, '{ aside, behind }'),
    followStartDistance: amount,
    followSlack: amount,
    followDelay: amount,
    walkSpeed: speed,
    catchUpSpeed: speed,
    catchUpDistance: amount,
    recoveryDistance: amount,
    recovery: oneOf('teleport', 'ask'),
    leashDistance: amount,
  } satisfies Record<keyof Configuration, z.ZodType>)
  .partial()
  // A key that is there but undefined would hide the preset's value.
  .superRefine((config, context) => {
    for (const [key, value] of Object.entries(config))
      if (value === undefined && key !== 'preset')
        context.addIssue({ code: 'custom', path: [key], message: 'given a value, or left out' });
  });

export const orderSchema = z
  .object({ mode: oneOf('follow', 'hold', 'move'), target: point.nullish() })
  .refine(({ mode, target }) => mode !== 'move' || target, { path: ['target'], message: 'a point { x, y }' });

const stepSchema = z.object({
  dt: amount,
  ownerPosition: point,
  position: point,
  velocity: point,
  ownerAlive: flag,
  companionAlive: flag,
  pathAvailable: flag,
  blocked: flag.optional(),
  waypoint: point.optional(),
  attentionPosition: point.optional(),
  ownerFacing: point.optional(),
  placeInLine: amount.optional(),
  pathLength: amount.optional(),
});

const OPS = ['command', 'step', 'preview', 'possess', 'release', 'status', 'save', 'config', 'load'] as const;
const withOp = <Op extends CompanionRequest['op']>(...ops: Op[]): { op: z.ZodLiteral<Op> } => ({ op: z.literal(ops) });

export const requestSchema = z.discriminatedUnion(
  'op',
  [
    orderSchema.safeExtend(withOp('command')),
    stepSchema.extend(withOp('step', 'preview')),
    z.object(withOp('possess', 'release', 'status', 'save')),
    z.object({ ...withOp('config'), config: configurationSchema.optional() }),
    z.object({
      ...withOp('load'),
      saved: orderSchema.safeExtend({ possessed: flag, preset: name.nullish(), config: configurationSchema }),
    }),
  ],
  { error: ({ code }) => (code === 'invalid_union' ? `one of ${OPS.join(', ')}` : undefined) },
);

/** Reads and steps pass no hook and report no change. */
export function isChange(request: CompanionRequest): boolean {
  return request.op === 'config'
    ? request.config !== undefined
    : ['command', 'possess', 'release', 'load'].includes(request.op);
}
