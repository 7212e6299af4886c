import { hashOf } from '../../world/plain-data.ts';
import type { Command } from '../commands/commands.ts';
import type { Game } from '../game.ts';
import type { Snapshot } from '../snapshot.ts';

/** One line of a recording: what happened once `tick` had passed. A crash is in its command, or else in that tick. */
export type Entry =
  | { tick: number; command: Command; check: string }
  | { tick: number; hash: string; pulses: string }
  | { tick: number; command?: Command; crashed: true };

/** A line that holds what was seen from one tick to another, as a packed take. */
export interface FilmLine {
  from: number;
  tick: number;
  film: string;
  outcome?: 'won' | 'lost';
}

/** Takes pictures of a game for its recording. */
export interface Camera {
  shoot(): void;
  /** Ends the take, if it has any picture. */
  cut(): FilmLine | undefined;
  close(): void;
}

export interface Recording {
  start: Snapshot;
  entries: Entry[];
  /** It is from a release whose state had another shape, so only where bodies stand and what they roll can be checked. */
  hasOlderRules?: boolean;
}

export const PULSE_LENGTH = 3;

/**
 * A few digits of what changes most. The whole hash is too slow for every tick, and says only that something went
 * wrong in the last few seconds; these say on which tick.
 */
export function pulseOf({ world }: Game): string {
  const bodies = world.level.bodies.map(({ x, y, hp, facing, target }) => `${x} ${y} ${hp} ${facing} ${target}`);
  return hashOf([world.random.getState(), world.state.gauges, bodies.join()]).slice(0, PULSE_LENGTH);
}

/** The same for a command, of what commands change. */
export function checkOf(game: Game): string {
  const { seats, bag } = game.world.state;
  return hashOf([pulseOf(game), seats, bag, game.party.bodies, game.charts.save()]).slice(0, 2 * PULSE_LENGTH);
}
