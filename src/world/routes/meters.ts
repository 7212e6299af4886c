/**
 * The arithmetic of a route. Between two changes every meter moves at a steady rate, so nothing needs a tick: the
 * meters are brought up to date when something happens, and `nextChange` says when something next will.
 */
import { clamp } from '../choose.ts';
import type { Cell } from '../grid/geometry.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import {
  type Attempt,
  committedIn,
  contributorsTo,
  hasQuorum,
  inputOf,
  isFilled,
  isWorking,
  type Participant,
  topOfMeter,
} from './attempt.ts';

export type Change =
  | { type: 'enter'; who: string; point: Cell }
  | { type: 'press' | 'release' | 'leave' | 'cancel'; who: string }
  | { type: 'wake' };

/** Forty twentieths have to make exactly two. */
const exact = (value: number): number => Math.round(value * 1e6) / 1e6;

function rateOf(attempt: Attempt, participant: Participant): number {
  const { mode, rate, release, decay } = inputOf(attempt, participant);
  if (participant.satisfied) return 0;
  if (isWorking(attempt, participant)) return mode === 'hold' ? rate : 0;
  return release === 'decay' && Number.isFinite(topOfMeter(attempt, participant)) ? -decay : 0;
}

function poolRateOf(attempt: Attempt): number {
  const { pool, pattern } = attempt.rules;
  const hands = contributorsTo(attempt).length;
  if (pool === null) return 0;
  if (hands > 0) return pattern.mode === 'hold' ? hands * pattern.rate : 0;
  return pool.release === 'decay' ? -pool.decay : 0;
}

/** A copy of an attempt with its meters as they stand at a later time. */
export function metersAt(attempt: Attempt, now: number): Attempt {
  const seconds = (now - attempt.at) / TICKS_PER_SECOND;
  return {
    ...attempt,
    at: now,
    pool: clamp(exact(attempt.pool + poolRateOf(attempt) * seconds), 0, attempt.rules.threshold),
    participants: attempt.participants.map((each) => ({
      ...each,
      progress: clamp(exact(each.progress + rateOf(attempt, each) * seconds), 0, topOfMeter(attempt, each)),
    })),
  };
}

function tap(attempt: Attempt, participant: Participant): void {
  const { rules } = attempt;
  if (inputOf(attempt, participant).mode === 'hold' || (participant.committed && !hasQuorum(attempt))) return;
  participant.tappedAt = attempt.at;
  participant.progress = Math.min(participant.progress + 1, topOfMeter(attempt, participant));
  if (participant.committed && rules.pool !== null) attempt.pool = Math.min(attempt.pool + 1, rules.threshold);
}

/** Commits those who have finished entering. An instant pattern asks nothing more of them than that, and quorum. */
function commit(attempt: Attempt): void {
  const alreadyAtWork = hasQuorum(attempt) ? committedIn(attempt) : [];
  for (const participant of attempt.participants) {
    if (!participant.committed && participant.progress >= topOfMeter(attempt, participant))
      Object.assign(participant, { committed: true, progress: 0, tappedAt: null });
  }
  if (attempt.rules.pattern.mode !== 'instant') return;
  for (const participant of committedIn(attempt)) if (!alreadyAtWork.includes(participant)) tap(attempt, participant);
}

/** Draws the consequences of the meters as they stand: who is in, who is done, and who has let go. */
function reckon(attempt: Attempt): void {
  commit(attempt);
  const quorum = hasQuorum(attempt);
  for (const participant of attempt.participants) {
    const { committed, progress, tappedAt } = participant;
    const { window, release } = inputOf(attempt, participant);
    const top = topOfMeter(attempt, participant);
    if (tappedAt !== null && (attempt.at - tappedAt > ticks(window) || (committed && !quorum)))
      participant.tappedAt = null;
    participant.satisfied = committed && quorum && progress >= top;
    if (release === 'reset' && Number.isFinite(top) && !participant.satisfied && !isWorking(attempt, participant))
      participant.progress = 0;
  }
  if (attempt.rules.pool?.release === 'reset' && contributorsTo(attempt).length === 0 && !isFilled(attempt))
    attempt.pool = 0;
}

function apply(attempt: Attempt, change: Change): void {
  if (change.type === 'wake') return;
  if (change.type === 'enter') {
    const fresh = { committed: false, satisfied: false, isDown: false, tappedAt: null, progress: 0 };
    attempt.participants.push({ id: change.who, point: change.point, ...fresh });
  }
  const participant = attempt.participants.find(({ id }) => id === change.who);
  if (participant === undefined) return;
  if (change.type === 'leave' || change.type === 'cancel')
    attempt.participants = attempt.participants.filter((other) => other !== participant);
  else if (change.type === 'release') participant.isDown = false;
  else if (!participant.isDown) {
    // A press with no release before it is a key repeating, and no tap.
    participant.isDown = true;
    tap(attempt, participant);
  }
}

/** An attempt after a change. Time comes first, so that a release on the very tick of completion is too late. */
export function changed(before: Attempt, now: number, change: Change): Attempt {
  const attempt = metersAt(before, now);
  reckon(attempt);
  if (isFilled(attempt)) return attempt;
  apply(attempt, change);
  reckon(attempt);
  return attempt;
}

/** When a meter next fills or a tap's window next closes, if nobody does anything. */
export function nextChange(attempt: Attempt): number | null {
  const filling = (left: number, rate: number): number =>
    rate > 0 ? attempt.at + Math.max(1, ticks(left / rate)) : Number.POSITIVE_INFINITY;
  const soonest = Math.min(
    filling(attempt.rules.threshold - attempt.pool, poolRateOf(attempt)),
    ...attempt.participants.map((each) => filling(topOfMeter(attempt, each) - each.progress, rateOf(attempt, each))),
    ...attempt.participants.flatMap((each) =>
      each.tappedAt === null ? [] : each.tappedAt + ticks(inputOf(attempt, each).window) + 1,
    ),
  );
  return Number.isFinite(soonest) ? soonest : null;
}
