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

/** Wins come first, by wipes and then time. The others follow, the deepest first. */
export function ranked(records: readonly RunRecord[]): RunRecord[] {
  return records.toSorted(
    (first, second) =>
      Number(second.hasWon) - Number(first.hasWon) ||
      (first.hasWon ? 0 : second.depth - first.depth) ||
      first.wipes - second.wipes ||
      first.ticks - second.ticks,
  );
}
