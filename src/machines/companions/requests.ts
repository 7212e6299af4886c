import type { OrderMode, SteeringInput, SteeringState } from '../../world/companions/steering.ts';
import type { CompanionConfig } from '../../world/content/settings.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { isRecord } from '../../world/records.ts';
import { type Check, firstFault, flag, ifGiven, must, name, oneOf, optional } from '../checks.ts';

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

const amount = must((value) => Number.isFinite(value) && (value as number) >= 0, 'a number, 0 or more');
const speed = must((value) => Number.isFinite(value) && (value as number) > 0, 'a number above 0');
const point = must(
  (value) => isRecord(value) && Number.isFinite(value.x) && Number.isFinite(value.y),
  'a point { x, y }',
);

const CONFIGURATION: Record<keyof Configuration, Check> = {
  preset: optional(name),
  followDistance: amount,
  perSlotSpacing: amount,
  followOffset: must(
    (value) =>
      isRecord(value) &&
      Object.keys(value).length === 2 &&
      Number.isFinite(value.aside) &&
      Number.isFinite(value.behind),
    '{ aside, behind }',
  ),
  followStartDistance: amount,
  followSlack: amount,
  followDelay: amount,
  walkSpeed: speed,
  catchUpSpeed: speed,
  catchUpDistance: amount,
  recoveryDistance: amount,
  recovery: oneOf('teleport', 'ask'),
  leashDistance: amount,
};

export const checkConfiguration: Check = (value) => {
  if (!isRecord(value)) return 'should be an object';
  const unknown = Object.keys(value).find((key) => !Object.hasOwn(CONFIGURATION, key));
  if (unknown !== undefined) return `has no key "${unknown}"`;
  return firstFault(value, Object.fromEntries(Object.entries(CONFIGURATION).filter(([key]) => key in value)));
};

export const checkOrder: Check = (value) =>
  firstFault(value, {
    mode: oneOf('follow', 'hold', 'move'),
    target: isRecord(value) && value.mode === 'move' ? point : optional(point),
  });

const checkStep: Check = (value) =>
  firstFault(value, {
    dt: amount,
    ownerPosition: point,
    position: point,
    velocity: point,
    ownerAlive: flag,
    companionAlive: flag,
    pathAvailable: flag,
    blocked: ifGiven(flag),
    waypoint: ifGiven(point),
    attentionPosition: ifGiven(point),
    ownerFacing: ifGiven(point),
    placeInLine: ifGiven(amount),
    pathLength: ifGiven(amount),
  });

const checkSaved: Check = (value) =>
  checkOrder(value) ?? firstFault(value, { possessed: flag, preset: optional(name), config: checkConfiguration });

const nothingMore: Check = () => undefined;

const OPS: Record<CompanionRequest['op'], Check> = {
  command: checkOrder,
  step: checkStep,
  preview: checkStep,
  possess: nothingMore,
  release: nothingMore,
  status: nothingMore,
  save: nothingMore,
  config: (value) => firstFault(value, { config: ifGiven(checkConfiguration) }),
  load: (value) => firstFault(value, { saved: checkSaved }),
};

export const checkRequest: Check = (value) =>
  firstFault(value, { op: oneOf(...Object.keys(OPS)) }) ?? OPS[(value as CompanionRequest).op](value);

/** Reads and steps pass no hook and report no change. */
export function isChange(request: CompanionRequest): boolean {
  return request.op === 'config'
    ? request.config !== undefined
    : ['command', 'possess', 'release', 'load'].includes(request.op);
}
