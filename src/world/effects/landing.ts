import type { Art } from '../content/battle.ts';
import type { Effect } from '../content/effects.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import type { Allegiance, Body } from '../state.ts';

/** A list of effects, with where it lands and who is behind it. */
export interface Landing {
  effects: readonly Effect[];
  /** A ground or a thing has none. */
  user?: Body | undefined;
  /** Whoever set off a ground or a thing, and earns what it kills. */
  instigator?: Body | undefined;
  aim: Cell;
  cells: readonly Cell[];
  side: Allegiance;
  /** Unless given, those of that side who are in the cells. */
  recipients?: readonly Body[] | undefined;
  /** The id of the art, ground or thing, for the screen to name. */
  source: string | null;
  art?: Art | undefined;
  multiplier?: number | undefined;
  /** For a rule: whoever else its occasion was about, and the size of the blow or the healing. */
  other?: Body | undefined;
  amount?: number | undefined;
  /** The elements whose reactions have led to this. Water that passes a shock on must not take it up again. */
  spent?: readonly string[] | undefined;
  /** Whether it can end a threat. Unless given, it can if it has no user. */
  isDecisive?: boolean | undefined;
  /** A follow-up that lands round wherever its user has got to by then. */
  isAtUser?: boolean | undefined;
  /** How many arts have led to this one. */
  depth?: number | undefined;
}

export type FollowUp = Landing | { follows: Art; user: Body; aim: Cell; target: Body | undefined; depth: number };

export function isDecisive({ isDecisive, user }: Landing): boolean {
  return isDecisive ?? user === undefined;
}

/** Effects that a body lands on itself, as from a herb. With `within` they land on its enemies round `aim`. */
export function selfLanding(user: Body, effects: readonly Effect[], aim: Cell = user): Landing {
  return { effects, user, aim: cellOf(aim), cells: [cellOf(aim)], side: 'enemies', recipients: [user], source: null };
}
