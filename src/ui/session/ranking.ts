import { type RunRecord, ranked } from '../../machines/story/run-record.ts';

/** A finished run, with the flags other than `--dev` that made it a different game from everyone else's. */
export interface FlaggedRun extends RunRecord {
  flags?: string[];
}

/** The flags for which a run is not ranked. */
export function flagsOf({ isDeveloping, flags = [] }: FlaggedRun): string[] {
  return isDeveloping ? ['--dev', ...flags] : flags;
}

/** The ranked runs in order, and then the rest. */
export function listed<Run extends FlaggedRun>(runs: readonly Run[]): Run[] {
  const isFlagged = (run: Run): number => Number(flagsOf(run).length > 0);
  return ranked(runs).sort((first, second) => isFlagged(first) - isFlagged(second));
}
