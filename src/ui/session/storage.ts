import type { Game } from '../../game/game.ts';
import type { PastRun, RunRecord } from '../../game/story/run-record.ts';
import { type Answer, refuse } from '../../world/answer.ts';
import type { Member } from '../../world/content/cast.ts';
import type { Content } from '../../world/content/content.ts';
import type { Gambit } from '../../world/content/gambits.ts';
import type { Mod } from '../../world/content/mods.ts';
import type { Difficulty } from '../../world/content/settings.ts';
import type { Rank, Stakes } from '../../world/content/stakes.ts';
import type { Trial } from '../../world/content/trials.ts';

export type Pace = 'real' | 'turn';

export interface Run {
  game: Game;
  pace: Pace;
  /** What the player should be told before it goes on. */
  news?: string;
  /** It is a trial whose solution plays itself. */
  isWatched?: boolean;
}

/** Whether a save goes on under the mods and settings that it began with, or as a copy under today's. */
export type Terms = 'own' | 'copy';

export interface Choices {
  pace: Pace;
  difficulty: Difficulty;
  seed: number | undefined;
  stakes?: Stakes;
  rank?: number;
  shortcut?: boolean;
  pair?: string[];
  trial?: string;
}

/** What finished runs have opened up for a new one. */
export interface Unlocked {
  shortcut: boolean;
  ranks: Rank[];
}

export interface SlotSummary {
  slot: string;
  /** One line: where the party is, or what is wrong with the save. */
  about: string;
  isOver: boolean;
}

/** A list of gambits that the player has kept, or what is wrong with its file. */
export interface KeptList {
  name: string;
  reading: Answer<{ gambits: Gambit[] }>;
}

/** What the screens need of the world outside. The command line hands it in, so that `ui` touches no file. */
export interface Storage {
  /** What a new game offers first. */
  defaults: Choices;
  /** Those who may be chosen to start, the usual pair first. Nobody, until a run has been finished. */
  starters?(): Starters | undefined;
  unlocked?(): Unlocked;
  /** Those that a new run is played with, in the order that they were loaded. */
  mods?(): Mod[];
  begin(choices: Choices): Run;
  /** Newest first. */
  slots(): SlotSummary[];
  /** With no `terms`, a save that today's flags would change is refused as `other-flags`. */
  open(slot: string, terms?: Terms): Answer<{ run: Run }>;
  remove(slot: string): Answer;
  /** Begins a new recording, and ends the last. `onFailure` is told if it cannot be written, now or later. */
  record?(run: Run, onFailure: (message: string) => void): void;
  /** The flags by which the present run has ever differed from the shipped game. */
  marks?(): string[];
  /** Lists a finished run, and writes its summary as a text file. */
  keepRun?(record: RunRecord, summary: string): Answer<{ file: string }>;
  pastRuns?(): { records: PastRun[]; unreadable: string[] };
  /** In order, each with the ticks of the best win so far. */
  trials?(): { trial: Trial; best: number | undefined }[];
  beginTrial?(id: string, pace: Pace): Run;
  keepTrialWin?(id: string, ticks: number): Answer;
  keptGambits?(): KeptList[];
  /** Unless it `mayReplace`, a name that is in use is refused as `list-taken`. */
  keepGambits?(name: string, gambits: readonly Gambit[], mayReplace: boolean): Answer<{ file: string }>;
  autosave(run: Run): Answer;
  /** Unless it `mayReplace`, a name that holds another run is refused as `slot-taken`. */
  save(run: Run, name: string | undefined, mayReplace?: boolean): Answer<{ file: string }>;
}

const hostOnly = (): Answer<never> => refuse('host-only', 'Only the host saves and loads.');

/** For a visitor or a replay, whose screens have no way to the host's files. */
export const NO_STORAGE: Storage = {
  defaults: { pace: 'real', difficulty: 'normal', seed: undefined },
  begin: () => {
    throw new Error('A visitor cannot begin a run.');
  },
  slots: () => [],
  open: hostOnly,
  remove: hostOnly,
  autosave: hostOnly,
  save: hostOnly,
};

export interface Starters {
  content: Content;
  members: Member[];
}
