import { isDeepStrictEqual } from 'node:util';
import type { Refusal } from '../../world/answer.ts';
import type { Hook } from '../../world/content/companions.ts';
import type { Condition } from '../../world/content/conditions.ts';

export type CompanionHook = Pick<Hook, 'id' | 'hook'> & Partial<Hook>;

export interface Cancellation extends Refusal {
  cancelled: true;
  /** The id of the hook. */
  by: string;
}

/** Runs the hooks of one kind, in order, on the fields of something that is about to apply. */
export function throughHooks(
  hooks: readonly CompanionHook[],
  kind: Hook['hook'],
  id: string,
  fields: object,
  holds: (condition: Condition) => boolean,
): { ok: true; fields: Record<string, unknown> } | Cancellation {
  let changed: Record<string, unknown> = { ...fields };
  for (const hook of hooks) {
    const subject: Record<string, unknown> = { ...changed, id };
    const matches = Object.entries(hook.match ?? {}).every(([key, value]) => isDeepStrictEqual(subject[key], value));
    if (hook.hook !== kind || !matches || (hook.when !== undefined && !holds(hook.when))) continue;
    const reason = hook.reason ?? 'cancelled';
    if (hook.cancel)
      return { ok: false, cancelled: true, by: hook.id, reason, message: `Not now: ${reason.replaceAll('-', ' ')}.` };
    changed = { ...changed, ...hook.set };
  }
  return { ok: true, fields: changed };
}
