import type { Cell } from '../grid/geometry.ts';
import { goalOf, type Input, type Rules } from './rules.ts';

/** What is the same on the prompt, both snapshots and every event of one attempt. */
export interface RouteIdentity {
  /** The thing on the map, and its first point. */
  target: string;
  point: Cell;
  /** Where this attempt began. */
  activationPoint: Cell;
  variant: string | null;
  /** The route's id. */
  command: string;
  coop: boolean;
  /** Which attempt, from 1. */
  run: number;
}

export interface Participant {
  id: string;
  point: Cell;
  committed: boolean;
  satisfied: boolean;
  /** Whether their key is down. */
  isDown: boolean;
  /** Their last tap, for as long as its window is open. */
  tappedAt: number | null;
  /** Toward entering until they are committed, and after that their own contribution. */
  progress: number;
}

/** One go at a route, as its meters stood at the time `at`. The first participant is the initiator. */
export interface Attempt {
  identity: RouteIdentity;
  rules: Rules;
  participants: Participant[];
  pool: number;
  at: number;
}

export function committedIn({ participants }: Attempt): Participant[] {
  return participants.filter(({ committed }) => committed);
}

export function hasQuorum(attempt: Attempt): boolean {
  return committedIn(attempt).length >= attempt.rules.required;
}

/** What a participant's key is for just now. */
export function inputOf({ rules }: Attempt, { committed }: Participant): Input {
  return committed ? rules.pattern : rules.enter;
}

/** Whether they are filling a meter: their way in, or with quorum the route's. */
export function isWorking(attempt: Attempt, participant: Participant): boolean {
  if (participant.committed && !hasQuorum(attempt)) return false;
  return inputOf(attempt, participant).mode === 'hold' ? participant.isDown : participant.tappedAt !== null;
}

export function contributorsTo(attempt: Attempt): Participant[] {
  return committedIn(attempt).filter((participant) => isWorking(attempt, participant));
}

/** Under `shared`, one's own meter is only a tally and has no top. */
export function topOfMeter(attempt: Attempt, participant: Participant): number {
  const isTally = participant.committed && attempt.rules.pool !== null;
  return isTally ? Number.POSITIVE_INFINITY : goalOf(inputOf(attempt, participant));
}

/** The pooled meter, or else the lowest. */
export function progressOf(attempt: Attempt): number {
  if (attempt.rules.pool !== null) return attempt.pool;
  const meters = committedIn(attempt).map(({ progress }) => progress);
  return meters.length === 0 ? 0 : Math.min(...meters);
}

export function isFilled(attempt: Attempt): boolean {
  return hasQuorum(attempt) && progressOf(attempt) >= attempt.rules.threshold;
}
