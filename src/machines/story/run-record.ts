import { partyLevel } from '../../world/party/experience.ts';
import type { Game } from '../game.ts';

/** What is kept of a run that is over. It holds names and not ids, so it can be read without the run's mods. */
export interface RunRecord {
  hasWon: boolean;
  seed: number;
  difficulty: string;
  ironman: boolean;
  place: string;
  depth: number;
  ticks: number;
  /** How many of the ticks were spent farming. */
  farmed: number;
  wipes: number;
  level: number;
  defeated: number;
  /** Whether it was finished under `--dev`, where the console can win it. */
  isDeveloping?: boolean;
}

export interface PastRun extends RunRecord {
  /** The text that was written when it ended, or nothing if that is gone. */
  summary: string;
}

export function recordOf({ world, party }: Game): RunRecord {
  const { outcome, seed, difficulty, ironman, level, tick, farmed, wipes, defeated } = world.state;
  return {
    hasWon: outcome === 'won',
    seed,
    difficulty,
    ironman,
    place: level.name,
    depth: level.depth,
    ticks: tick,
    farmed,
    wipes,
    level: partyLevel(world, party),
    defeated: Object.values(defeated).reduce((total, count) => total + count, 0),
  };
}

/** Wins come first, by wipes and then time. The others follow, the deepest first, and last of all those under `--dev`. */
export function ranked<Run extends RunRecord>(records: readonly Run[]): Run[] {
  return records.toSorted(
    (first, second) =>
      Number(first.isDeveloping === true) - Number(second.isDeveloping === true) ||
      Number(second.hasWon) - Number(first.hasWon) ||
      (first.hasWon ? 0 : second.depth - first.depth) ||
      first.wipes - second.wipes ||
      first.ticks - second.ticks,
  );
}
