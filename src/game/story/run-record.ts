import type { Stakes } from '../../world/content/stakes.ts';
import { partyLevel } from '../../world/party/experience.ts';
import type { GameState } from '../state.ts';

/** What is kept of a run that is over. It holds names and not ids, so it can be read without the run's mods. */
export interface RunRecord {
  hasWon: boolean;
  seed: number;
  difficulty: string;
  stakes: Stakes;
  rank: number;
  place: string;
  depth: number;
  ticks: number;
  /** How many of the ticks were spent farming. */
  farmed: number;
  wipes: number;
  level: number;
  defeated: number;
  /** The flags, such as `--dev`, that made it a different game from everyone else's. With any it is not ranked. */
  flags: string[];
}

export interface PastRun extends RunRecord {
  /** The text that was written when it ended, or nothing if that is gone. */
  summary: string;
}

export function recordOf({ world, party }: GameState, flags: string[] = []): RunRecord {
  const { outcome, seed, difficulty, stakes, rank, level, tick, farmed, wipes, defeated } = world.state;
  return {
    hasWon: outcome === 'won',
    seed,
    difficulty,
    stakes,
    rank,
    place: level.name,
    depth: level.depth,
    ticks: tick,
    farmed,
    wipes,
    level: partyLevel(world, party),
    defeated: Object.values(defeated).reduce((total, count) => total + count, 0),
    flags,
  };
}

/** Wins come first, by rank, wipes and then time. The others follow, the deepest first, and last of all those with flags. */
export function ranked<Run extends RunRecord>(records: readonly Run[]): Run[] {
  return records.toSorted(
    (first, second) =>
      Math.sign(first.flags.length) - Math.sign(second.flags.length) ||
      Number(second.hasWon) - Number(first.hasWon) ||
      (first.hasWon ? second.rank - first.rank : second.depth - first.depth) ||
      first.wipes - second.wipes ||
      first.ticks - second.ticks,
  );
}

export function endRun({ world }: GameState, outcome: 'won' | 'lost'): void {
  if (world.state.outcome !== null) return;
  world.state.outcome = outcome;
  world.emit({ type: 'run.ended', outcome });
}
