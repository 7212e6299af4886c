import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { loadContent } from '../files/content/loading.ts';
import { emptyLeaderSlot } from '../files/content/party-checks.ts';
import { defaultSavesFolder } from '../files/locations.ts';
import { readPastRuns, writePastRun } from '../files/past-runs.ts';
import { causeOf, InputError, withoutControlCodes } from '../files/problems.ts';
import { nextRecordingFile } from '../files/recordings/folder.ts';
import { Recorder } from '../files/recordings/recorder.ts';
import { decodeSave, encodeSave, type Save } from '../files/saves/format.ts';
import { readSave, writeSave } from '../files/saves/save-file.ts';
import { isSlotName, Shelf } from '../files/saves/shelf.ts';
import type { Game } from '../machines/game.ts';
import { hashOf } from '../machines/hash.ts';
import { newGame } from '../machines/new-game.ts';
import { restoreGame } from '../machines/restore.ts';
import type { RunRecord } from '../machines/story/run-record.ts';
import type { Choices, Pace, Run, SlotSummary, Storage } from '../ui/session/storage.ts';
import { clockTime } from '../ui/wording/names.ts';
import { ACCEPTED, type Answer } from '../world/answer.ts';
import type { Member } from '../world/content/cast.ts';
import { type Content, TRAVELLER } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';
import { cellOf } from '../world/grid/geometry.ts';

/** The flags of every command that starts a game. */
export interface StartOptions {
  seed?: number;
  map?: string;
  load?: string;
  mod?: string[];
  set?: string[];
  saves?: string;
  difficulty?: Difficulty;
  ironman?: boolean;
  pace?: Pace;
}

type Override = (content: Content, overrides: readonly string[]) => Content;

function answering<Extra extends object>(work: () => Extra): Answer<Extra> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, reason: 'storage', message: withoutControlCodes(error.message) };
  }
}

/** What a player would miss, of all that can change with no command. */
function progressOf({ world, party }: Game): string {
  const { level, bag, flags, defeated, wipes, farmed, outcome } = world.state;
  return hashOf([level.id, cellOf(party.leader), bag, flags, defeated, wipes, farmed, outcome]);
}

/** Starts, loads and saves runs as the flags ask. */
export class FileStorage implements Storage {
  readonly defaults: Choices;
  readonly shelf: Shelf;
  recorder: Recorder | undefined;
  private readonly options: StartOptions;
  private content: Content;
  private map: string | undefined;
  private readonly override: Override;
  private readonly mods: string[];
  /** The `--set` settings of the present run: those it was saved with, then today's. */
  private overrides: string[] = [];
  /** The run as `--load` found it. One that is only looked at needs no slot of its own. */
  private loaded: { game: Game; progress: string } | undefined;

  private constructor(options: StartOptions, content: Content, map: string | undefined, override: Override) {
    this.options = options;
    this.content = content;
    this.map = map;
    this.override = override;
    this.shelf = new Shelf(options.saves ?? defaultSavesFolder());
    this.mods = (options.mod ?? []).map((mod) => basename(resolve(mod)));
    this.defaults = { pace: options.pace ?? 'real', difficulty: options.difficulty ?? 'normal', seed: options.seed };
  }

  /** Reads and checks all that the flags name, so that a mistake is reported before the screen is taken. */
  static async prepare(options: StartOptions): Promise<FileStorage> {
    const { content, map, warnings } = await loadContent({ mods: options.mod, map: options.map });
    for (const warning of warnings) console.error(warning);
    // Any save may carry settings, and zod is loaded only where there could be some to check.
    const hasSettings =
      options.set !== undefined ||
      options.load !== undefined ||
      new Shelf(options.saves ?? defaultSavesFolder()).slots().length > 0;
    const override: Override = hasSettings
      ? (await import('../files/content/overrides.ts')).withOverrides
      : (same) => same;
    const emptySlot = emptyLeaderSlot(override(content, options.set ?? []));
    if (emptySlot !== undefined && emptySlot !== emptyLeaderSlot(content))
      console.error(`--set: warning: ${emptySlot}`);
    return new FileStorage(options, content, map, override);
  }

  starters(): Member[] {
    const { member, settings } = this.override(this.content, this.options.set ?? []);
    const usual = settings.party.startingRoster;
    // A mod or a flag that starts with some other number has made the choice.
    if (usual.length !== 2 || this.pastRuns().records.length === 0) return [];
    return [...new Set([...usual, ...Object.keys(member)])].flatMap((id) => (id !== TRAVELLER && member[id]) || []);
  }

  begin({ pace, difficulty, pair, seed = randomInt(1, 1_000_000) }: Choices): Run {
    this.overrides = this.options.set ?? [];
    this.shelf.begin();
    return {
      game: newGame(this.override(this.content, this.overrides), {
        seed,
        difficulty,
        ironman: this.options.ironman,
        pair,
        map: this.map,
      }),
      pace,
    };
  }

  /** `--load`: a file, or else the name of a slot. It changes no file, even a damaged one. */
  load(name: string, resumesSlot: boolean): Run {
    const file =
      !existsSync(name) && isSlotName(name) && existsSync(this.shelf.fileOf(name)) ? this.shelf.fileOf(name) : name;
    const run = this.resume(readSave(file), file);
    this.loaded = { game: run.game, progress: progressOf(run.game) };
    this.shelf.begin(
      resumesSlot && resolve(dirname(file)) === resolve(this.shelf.folder) ? basename(file, '.json') : undefined,
    );
    return run;
  }

  /** Takes other content, and restores the run with it as a load would. If that fails, nothing has changed. */
  reload(content: Content, map: string | undefined, run: Run | undefined): Answer<{ run: Run | undefined }> {
    const old = this.content;
    this.content = content;
    const answer = answering(() => {
      this.override(content, this.options.set ?? []);
      return { run: run && this.resume(decodeSave(this.encode(run)), 'the new content') };
    });
    if (answer.ok) this.map = map;
    else this.content = old;
    return answer;
  }

  slots(): SlotSummary[] {
    return this.shelf.slots().map((slot) => {
      const answer = answering(() => this.shelf.read(slot));
      if (!answer.ok) return { slot, about: 'This save cannot be read as it is.', isOver: false };
      const { level, tick, outcome, seed } = answer.game.world;
      const day = new Date(answer.savedAt).toLocaleString('en-GB', {
        day: 'numeric',
        month: 'short',
        hour: '2-digit',
        minute: '2-digit',
      });
      return {
        slot,
        about: withoutControlCodes(`${level.name}, ${clockTime(tick)} ${outcome ?? 'in'}, seed ${seed}, ${day}`),
        isOver: outcome !== null,
      };
    });
  }

  open(slot: string): Answer<{ run: Run }> {
    return answering(() => {
      const run = this.resume(this.shelf.open(slot), `"${slot}"`);
      this.shelf.begin(slot);
      return { run };
    });
  }

  record({ game }: Run, onFailure: (message: string) => void): void {
    this.recorder?.close();
    const file = nextRecordingFile(this.shelf.folder, game.world.state.seed);
    this.recorder = new Recorder(game, file, { mods: this.mods, overrides: this.overrides, carriesContent: false });
    this.recorder.onFailure = onFailure;
    if (this.recorder.failure !== undefined) onFailure(this.recorder.failure);
  }

  /** `--record`: a recording that carries its own content, and so can be replayed anywhere. */
  recordToFile({ game }: Run, file: string): void {
    this.recorder = new Recorder(game, file, { mods: this.mods, overrides: this.overrides, carriesContent: true });
    if (this.recorder.failure !== undefined) throw new InputError(this.recorder.failure);
  }

  autosave(run: Run): Answer {
    const { loaded, recorder } = this;
    const isUntouched = loaded?.game === run.game && recorder?.commands === 0 && recorder.failure === undefined;
    if (isUntouched && !this.shelf.hasSlot && loaded.progress === progressOf(run.game)) return ACCEPTED;
    return answering(() => {
      this.shelf.autosave(this.encode(run));
      return {};
    });
  }

  keepRun(record: RunRecord, summary: string): Answer<{ file: string }> {
    return answering(() => ({ file: writePastRun(this.shelf.folder, record, summary) }));
  }

  pastRuns(): ReturnType<typeof readPastRuns> {
    return readPastRuns(this.shelf.folder);
  }

  /** A plain name is a slot, and anything else a file. */
  save(run: Run, name = 'quick'): Answer<{ file: string }> {
    if (!isSlotName(name)) return this.saveToFile(run, name);
    return answering(() => {
      this.shelf.write(name, this.encode(run));
      return { file: this.shelf.fileOf(name) };
    });
  }

  saveToFile(run: Run, file: string): Answer<{ file: string }> {
    return answering(() => {
      writeSave(file, this.encode(run));
      return { file };
    });
  }

  private encode({ game, pace }: Run): string {
    return encodeSave(game, { mods: this.mods, overrides: this.overrides, pace });
  }

  private resume(save: Save, name: string): Run {
    const missing = save.mods.filter((mod) => !this.mods.includes(mod));
    if (missing.length > 0)
      throw new InputError(`Cannot load ${name}: it needs the mod "${missing.join('", "')}". Give it with --mod.`);
    // A stored setting that names something the content has since lost is dropped, not an error.
    const kept = save.overrides.filter((each) => answering(() => this.override(this.content, [each])).ok);
    const overrides = [...kept.filter((each) => !this.options.set?.includes(each)), ...(this.options.set ?? [])];
    try {
      const game = restoreGame(this.override(this.content, overrides), save.game);
      this.overrides = overrides;
      return { game, pace: this.options.pace ?? save.pace };
    } catch (error) {
      throw new InputError(`Cannot load ${name}: it does not hold a game that can go on (${causeOf(error)}).`);
    }
  }
}
