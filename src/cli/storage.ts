import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { defaultSavesFolder } from '../files/locations.ts';
import { readPastRuns, writePastRun } from '../files/past-runs.ts';
import { answering, InputError, withoutControlCodes } from '../files/problems.ts';
import { nextRecordingFile } from '../files/recordings/folder.ts';
import { Recorder } from '../files/recordings/recorder.ts';
import { readSave, writeSave } from '../files/saves/save-file.ts';
import { isSlotName, Shelf } from '../files/saves/shelf.ts';
import type { Game } from '../machines/game.ts';
import { hashOf } from '../machines/hash.ts';
import type { RunRecord } from '../machines/story/run-record.ts';
import type { Choices, Run, SlotSummary, Storage } from '../ui/session/storage.ts';
import { clockTime } from '../ui/wording/names.ts';
import { ACCEPTED, type Answer } from '../world/answer.ts';
import type { Member } from '../world/content/cast.ts';
import { cellOf } from '../world/grid/geometry.ts';
import { RunMaker, type StartOptions } from './run-maker.ts';

/** What a player would miss, of all that can change with no command. */
function progressOf({ world, party }: Game): string {
  const { level, bag, flags, defeated, wipes, farmed, outcome } = world.state;
  return hashOf([level.id, cellOf(party.leader), bag, flags, defeated, wipes, farmed, outcome]);
}

/** "25 Dec, 09:41". Asking `Intl` for it would add a fifth to the start-up. */
function dayAndTime(date: Date): string {
  const [, month] = date.toDateString().split(' ');
  const time = [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
  return `${date.getDate()} ${month}, ${time}`;
}

/** Keeps runs in the saves folder: their slots, their recordings, and the summaries of those that are over. */
export class FileStorage implements Storage {
  readonly defaults: Choices;
  readonly shelf: Shelf;
  readonly maker: RunMaker;
  recorder: Recorder | undefined;
  /** The run as `--load` found it. One that is only looked at needs no slot of its own. */
  private loaded: { game: Game; progress: string } | undefined;

  private constructor({ pace = 'real', difficulty = 'normal', seed }: StartOptions, shelf: Shelf, maker: RunMaker) {
    this.defaults = { pace, difficulty, seed };
    this.shelf = shelf;
    this.maker = maker;
  }

  static async prepare(options: StartOptions): Promise<FileStorage> {
    const shelf = new Shelf(options.saves ?? defaultSavesFolder());
    const carriesSettings = (slot: string): boolean => {
      const heading = answering(() => shelf.headingOf(slot));
      return !heading.ok || heading.overrides.length > 0;
    };
    const mayMeetSettings = options.load !== undefined || shelf.slots().some(carriesSettings);
    return new FileStorage(options, shelf, await RunMaker.prepare(options, mayMeetSettings));
  }

  starters(): Member[] {
    return this.pastRuns().records.length === 0 ? [] : this.maker.starters();
  }

  begin(choices: Choices): Run {
    this.shelf.begin();
    return this.maker.begin(choices);
  }

  /** `--load`: a file, or else the name of a slot. It changes no file, even a damaged one. */
  load(name: string, resumesSlot: boolean): Run {
    const file =
      !existsSync(name) && isSlotName(name) && existsSync(this.shelf.fileOf(name)) ? this.shelf.fileOf(name) : name;
    const run = this.maker.resume(readSave(file), file);
    this.loaded = { game: run.game, progress: progressOf(run.game) };
    this.shelf.begin(
      resumesSlot && resolve(dirname(file)) === resolve(this.shelf.folder) ? basename(file, '.json') : undefined,
    );
    return run;
  }

  slots(isChecked: boolean): SlotSummary[] {
    return this.shelf.slots().map((slot) => {
      const answer = answering(() => (isChecked ? this.shelf.read(slot) : this.shelf.headingOf(slot)));
      if (!answer.ok) return { slot, about: 'This save cannot be read as it is.', isOver: false };
      const { place, tick, outcome, seed } = answer.glance;
      const day = dayAndTime(new Date(answer.savedAt));
      return {
        slot,
        about: withoutControlCodes(`${place}, ${clockTime(tick)} ${outcome ?? 'in'}, seed ${seed}, ${day}`),
        isOver: outcome !== null,
      };
    });
  }

  open(slot: string): Answer<{ run: Run }> {
    return answering(() => {
      const run = this.maker.resume(this.shelf.open(slot), `"${slot}"`);
      this.shelf.begin(slot);
      return { run };
    });
  }

  record({ game }: Run, onFailure: (message: string) => void): void {
    this.recorder?.close();
    const file = nextRecordingFile(this.shelf.folder, game.world.state.seed);
    this.recorder = new Recorder(game, file, { ...this.maker.origin, carriesContent: false });
    this.recorder.onFailure = onFailure;
    this.recorder.isWatched = true;
    if (this.recorder.failure !== undefined) onFailure(this.recorder.failure);
  }

  /** `--record`: a recording that carries its own content, and so can be replayed anywhere. */
  recordToFile({ game }: Run, file: string): void {
    this.recorder = new Recorder(game, file, { ...this.maker.origin, carriesContent: true });
    if (this.recorder.failure !== undefined) throw new InputError(this.recorder.failure);
  }

  autosave(run: Run): Answer {
    const { loaded, recorder } = this;
    const isUntouched = loaded?.game === run.game && recorder?.commands === 0 && recorder.failure === undefined;
    if (isUntouched && !this.shelf.hasSlot && loaded.progress === progressOf(run.game)) return ACCEPTED;
    return answering(() => {
      this.shelf.autosave(this.maker.encode(run));
      return {};
    });
  }

  flagsOf(run: Run): string[] {
    return this.maker.flagsOf(run);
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
      this.shelf.write(name, this.maker.encode(run));
      return { file: this.shelf.fileOf(name) };
    });
  }

  saveToFile(run: Run, file: string): Answer<{ file: string }> {
    return answering(() => {
      writeSave(file, this.maker.encode(run));
      return { file };
    });
  }
}
