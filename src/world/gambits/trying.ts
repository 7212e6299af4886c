import { healthOf } from '../bodies/stats.ts';
import type { Follower } from '../companions/follower.ts';
import type { Gambit } from '../content/gambits.ts';
import { isAboutFoes } from '../content/gambits.ts';
import { conditionHolds } from '../effects/conditions.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body, Deliberation, Setback, Tally } from '../state.ts';
import { SETBACKS } from '../state.ts';
import { guardOf } from '../threats/guarding.ts';
import { NEVER } from '../time.ts';

/** Trying one gambit: whom it could be about, and the record of how it went. */

/** Whom a gambit fired on, or why it did not. */
export type Outcome = Body | Setback;

export function deliberationOf(body: Body): Deliberation {
  body.deliberation ??= { stance: null, chosenAt: NEVER, deed: null, tallies: [], mind: null };
  return body.deliberation;
}

export function tallyOf(body: Body, row: number): Tally {
  const { tallies } = deliberationOf(body);
  while (tallies.length <= row) tallies.push({ fired: 0, setback: null });
  return tallies[row] as Tally;
}

function nearerMiss(first: Setback | null, second: Setback): Setback {
  return first !== null && SETBACKS.indexOf(first) > SETBACKS.indexOf(second) ? first : second;
}

export function noteSetback(body: Body, row: number, setback: Setback): void {
  const tally = tallyOf(body, row);
  tally.setback = nearerMiss(tally.setback, setback);
}

function everyoneMeant(follower: Follower, { target }: Gambit, foes: readonly Body[]): readonly Body[] {
  const { world, body, owner } = follower;
  switch (target) {
    case 'self':
      return [body];
    case 'leader':
      return [owner];
    case 'ally':
      return world.partyBodiesOf(body);
    case 'foe':
      return foes;
    case 'leaders-target': {
      const focus = world.charts.partyOf(body.id)?.focus;
      return foes.filter(({ id }) => id === focus);
    }
  }
}

const GUARDED_LAST = 100;

/** Lower comes first. A foe that it is already on wins a tie, so that it does not flit. */
function rankOf({ world, body }: Follower, { pick, target }: Gambit, other: Body): number {
  const loyalty = other.id === body.target ? 0.5 : 0;
  if (pick === 'nearest') return stepsBetween(body, other) - loyalty;
  if (!isAboutFoes(target)) return healthOf(world, other) * (pick === 'strongest' ? -1 : 1);
  if (pick === undefined)
    return (loyalty > 0 ? -1 : stepsBetween(body, other)) + (guardOf(world, other) < 1 ? GUARDED_LAST : 0);
  return other.hp * (pick === 'strongest' ? -1 : 1) - loyalty;
}

/** Those whom a gambit's target and condition fit, the likeliest first. */
export function candidatesFor(follower: Follower, gambit: Gambit, foes: readonly Body[]): Body[] {
  const { world, body } = follower;
  const { when } = gambit;
  return everyoneMeant(follower, gambit, foes)
    .filter((other) => when === undefined || conditionHolds(world, when, { body: other, user: body }))
    .sort((first, second) => rankOf(follower, gambit, first) - rankOf(follower, gambit, second));
}

/** The first candidate against whom there is nothing, or else the nearest miss. */
export function firstFit(candidates: readonly Body[], whyNot: (candidate: Body) => Setback | undefined): Outcome {
  let nearest: Setback = 'nobody';
  for (const candidate of candidates) {
    const setback = whyNot(candidate);
    if (setback === undefined) return candidate;
    nearest = nearerMiss(nearest, setback);
  }
  return nearest;
}
