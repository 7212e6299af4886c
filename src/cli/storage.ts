import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import untildify from 'untildify';
import { readKeptLists, writeKeptList } from '../files/kept-gambits.ts';
import { defaultSavesFolder } from '../files/locations.ts';
import { readPastRuns, writePastRun } from '../files/past-runs.ts';
import { answering, InputError, suggestion, withoutControlCodes } from '../files/problems.ts';
import { dropOldRecordings, nextRecordingFile, recordingsFolder } from '../files/recordings/folder.ts';
import { Recorder } from '../files/recordings/recorder.ts';
import type { Pace, Save } from '../files/saves/format.ts';
import { holdsAnotherRun, readHeading, readSave, runKeyOf, writeSave } from '../files/saves/save-file.ts';
import { isSlotName, Slots } from '../files/saves/slots.ts';
import { readTrialBests, writeTrialWin } from '../files/trial-results.ts';
import type { Game } from '../game/game.ts';
import type { Camera } from '../game/replay/recording.ts';
import type { RunRecord } from '../game/story/run-record.ts';
import { trialsInOrder } from '../game/trials.ts';
import type { Choices, KeptList, Run, SlotSummary, Starters, Storage, Terms, Unlocked } from '../ui/session/storage.ts';
import { clockTime } from '../ui/wording/names.ts';
import { ACCEPTED, type Answer, refuse } from '../world/answer.ts';
import type { Gambit } from '../world/content/gambits.ts';
import type { Mod } from '../world/content/mods.ts';
import type { Trial } from '../world/content/trials.ts';
import { cellOf } from '../world/grid/geometry.ts';
import { floorsAt } from '../world/places/atlas.ts';
import { hashOf } from '../world/plain-data.ts';
import { listed } from '../world/spelling.ts';
import { RunMaker, type StartOptions } from './run-maker.ts';

const MOST_NAMED = 8;

/** The last wipe ends a run from its first tick, so that killing the game then is no way out. */
function isEnded({ world, party }: Game): boolean {
  return world.isAtRisk && (world.state.outcome !== null || party.isLost);
}

/** What a player would miss, of all that can change with no command. */
function progressOf({ world, party }: Game): string {
  const { level, bag, flags, defeated, wipes, farmed, outcome } = world.state;
  return hashOf([level.id, cellOf(party.leader), bag, flags, defeated, wipes, farmed, outcome]);
}

/** "25 Dec, 09:41". */
function dayAndTime(date: Date): string {
  const [, month] = date.toDateString().split(' ');
  const time = [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
  return `${date.getDate()} ${month}, ${time}`;
}

export function droppedWords(dropped: readonly string[]): string {
  const rest = dropped.length > MOST_NAMED ? [`${dropped.length - MOST_NAMED} more`] : [];
  return `The content has changed since this run was saved. It goes on without ${listed([...dropped.slice(0, MOST_NAMED), ...rest])}.`;
}

/** Keeps runs in the saves folder: their slots, their recordings, and the summaries of those that are over. */
export class FileStorage implements Storage {
  readonly defaults: Choices;
  readonly slotFiles: Slots;
  readonly maker: RunMaker;
  recorder: Recorder | undefined;
  /** Whoever has the screens loaded hands in a way to film the recordings. */
  cameraOn: ((game: Game) => Camera) | undefined;
  private readonly recordings: string;
  private readonly isScripted: boolean;
  /** The run whose one save has gone, now that it is over. */
  private buried: string | null | undefined;
  /** The run as `--load` found it. One that is only looked at needs no slot of its own. */
  private loaded: { game: Game; progress: string } | undefined;

  constructor(options: StartOptions, isScripted = false) {
    const { pace = 'real', difficulty = 'normal', seed, saves = defaultSavesFolder(), dev = false } = options;
    const usual = isScripted || options.map !== undefined ? 'story' : 'expedition';
    const { stakes = options.ironman ? 'ironman' : usual, rank = 0 } = options;
    this.defaults = { pace, difficulty, seed, stakes, rank };
    this.isScripted = isScripted;
    this.slotFiles = new Slots(saves);
    this.maker = new RunMaker(options, isScripted);
    this.recordings = recordingsFolder(saves, dev);
  }

  starters(): Starters | undefined {
    return this.pastRuns().records.length === 0 ? undefined : this.maker.starters();
  }

  mods(): Mod[] {
    return this.maker.manifests;
  }

  unlocked(): Unlocked {
    const { records } = this.pastRuns();
    const { content } = records.length === 0 ? { content: undefined } : this.maker;
    const wins = records.filter(({ hasWon }) => hasWon);
    const ranks = Object.values(content?.rank ?? {}).filter(({ rank }) => wins.some((win) => rank <= win.rank + 1));
    return {
      shortcut: content !== undefined && floorsAt(content, 0)[0]?.shortcut !== undefined,
      ranks: ranks.sort((first, second) => first.rank - second.rank),
    };
  }

  begin(choices: Choices): Run {
    this.slotFiles.begin();
    return this.maker.begin(choices);
  }

  trials(): { trial: Trial; best: number | undefined }[] {
    const bests = readTrialBests(this.slotFiles.folder);
    return trialsInOrder(this.maker.content).map((trial) => ({ trial, best: bests[trial.id] }));
  }

  beginTrial(id: string, pace: Pace): Run {
    const { trial: trials } = this.maker.content;
    if (!Object.hasOwn(trials, id))
      throw new InputError(`There is no trial "${id}"${suggestion(id, Object.keys(trials))}`);
    return this.begin({ ...this.defaults, pace, trial: id });
  }

  keepTrialWin(id: string, ticks: number): Answer {
    if (this.marks().some((mark) => mark === '--dev' || mark === '--set'))
      return refuse('unavailable', 'A result under --dev or --set is not kept.');
    return answering(() => {
      writeTrialWin(this.slotFiles.folder, id, ticks);
      return {};
    });
  }

  /** What `--load` names: a file, or else a slot. */
  fileNamed(name: string): string {
    const slot = !existsSync(name) && isSlotName(name) ? this.slotFiles.fileOf(this.slotFiles.slotNamed(name)) : name;
    return existsSync(slot) ? slot : name;
  }

  /** `--load` in a terminal. It changes no file, even a damaged one. */
  load(name: string, terms?: Terms): Answer<{ run: Run }> {
    const file = this.fileNamed(name);
    const slot = resolve(dirname(file)) === resolve(this.slotFiles.folder) ? basename(file, '.json') : undefined;
    const answer = this.resume(() => readSave(file), file, slot, terms);
    if (answer.ok) this.loaded = { game: answer.run.game, progress: progressOf(answer.run.game) };
    return answer;
  }

  /** `--load` for a command that asks nothing and takes no slot. Under other flags the run is a copy. */
  loadAsGiven(name: string): Run {
    const file = this.fileNamed(name);
    const save = readSave(file);
    const answer = this.resume(() => save, file, undefined, this.maker.differenceFrom(save) ? 'copy' : 'own');
    if (!answer.ok) throw new InputError(answer.message);
    if (answer.run.news !== undefined) console.error(withoutControlCodes(`${file}: warning: ${answer.run.news}`));
    return answer.run;
  }

  slots(): SlotSummary[] {
    const ended = this.slotFiles.endedRuns();
    return this.slotFiles.slots().map((slot) => {
      const heading = this.slotFiles.headingOf(slot);
      if (heading === undefined) return { slot, about: 'Nothing can be told of this save unopened.', isOver: false };
      const { place, tick, seed } = heading.glance;
      const outcome = heading.glance.outcome ?? (ended.has(heading.id) ? 'over' : null);
      const about = `${place}, ${clockTime(tick)} ${outcome ?? 'in'}, seed ${seed}, ${dayAndTime(new Date(heading.savedAt))}`;
      return { slot, about: withoutControlCodes(about), isOver: outcome !== null };
    });
  }

  open(slot: string, terms?: Terms): Answer<{ run: Run }> {
    return this.resume(() => this.slotFiles.open(slot), `"${slot}"`, slot, terms);
  }

  remove(slot: string): Answer {
    return answering(() => {
      this.slotFiles.remove(slot);
      return {};
    });
  }

  record({ game }: Run, onFailure: (message: string) => void): void {
    this.stopRecording();
    // A few retries would push every real run out of the recordings.
    if (game.world.state.trial !== null) return;
    this.recorder = this.recorderOf(game, nextRecordingFile(this.recordings, game.world.state.seed), false);
    this.recorder.onFailure = onFailure;
    this.recorder.isWatched = true;
    if (this.recorder.failure !== undefined) onFailure(this.recorder.failure);
  }

  /** Ends the recording of play. One in which the player only looked is not kept, and so pushes out no other. */
  stopRecording(): void {
    const { recorder } = this;
    if (recorder === undefined) return;
    recorder.close();
    if (recorder.isEmpty && recorder.failure === undefined) rmSync(recorder.file, { force: true });
    dropOldRecordings(this.recordings);
  }

  /** `--record`: a recording that carries its own content, and so can be replayed anywhere. */
  recordToFile({ game }: Run, file: string): void {
    this.recorder = this.recorderOf(game, file, true);
    if (this.recorder.failure !== undefined) throw new InputError(this.recorder.failure);
    if (this.recorder.keptAs !== undefined)
      console.error(withoutControlCodes(`The old ${file} is kept as ${this.recorder.keptAs}.`));
  }

  autosave(run: Run): Answer {
    if (run.game.world.state.trial !== null || this.buried === this.maker.identity.id) return ACCEPTED;
    const { loaded, recorder, slotFiles, maker } = this;
    const isUntouched = loaded?.game === run.game && recorder?.commands === 0 && recorder.failure === undefined;
    if (isUntouched && !slotFiles.hasSlot && loaded.progress === progressOf(run.game)) return ACCEPTED;
    return answering(() => {
      slotFiles.autosave(maker.encode(run));
      if (isEnded(run.game) && maker.identity.id !== null) slotFiles.markEnded(maker.identity.id);
      return {};
    });
  }

  marks(): string[] {
    return this.maker.identity.marks;
  }

  keepRun(record: RunRecord, summary: string): Answer<{ file: string }> {
    return answering(() => {
      const file = writePastRun(this.slotFiles.folder, record, summary);
      // The save goes last, so that a game that is killed before this still opens on its summary.
      if (record.stakes !== 'story') {
        this.buried = this.maker.identity.id;
        this.slotFiles.removeOwn();
      }
      return { file };
    });
  }

  pastRuns(): ReturnType<typeof readPastRuns> {
    return readPastRuns(this.slotFiles.folder);
  }

  keptGambits(): KeptList[] {
    return readKeptLists(this.slotFiles.folder);
  }

  keepGambits(name: string, gambits: readonly Gambit[], mayReplace: boolean): Answer<{ file: string }> {
    return writeKeptList(this.slotFiles.folder, name, gambits, mayReplace);
  }

  /** A plain name is a slot, and anything else a file. A run that can be lost has only its own slot. */
  save(run: Run, name?: string, mayReplace = false): Answer<{ file: string }> {
    if (!run.game.world.isAtRisk || this.isScripted) return this.saveUnder(run, name ?? 'quick', mayReplace);
    if (name !== undefined)
      return refuse(
        'unavailable',
        'This run has one save, and takes no name. It can be left and continued at any time.',
      );
    const answer = this.autosave(run);
    return answer.ok ? { ok: true, file: this.slotFiles.ownFile ?? '' } : answer;
  }

  private saveUnder(run: Run, name: string, mayReplace: boolean): Answer<{ file: string }> {
    const place = answering(() => {
      const slot = isSlotName(name) ? this.slotFiles.slotNamed(name) : undefined;
      return { slot, file: slot === undefined ? untildify(name) : this.slotFiles.fileOf(slot) };
    });
    if (!place.ok) return place;
    const { slot, file } = place;
    if (!mayReplace && holdsAnotherRun(file, runKeyOf(this.maker.identity.id, run.game.world.state.seed))) {
      const heading = readHeading(file);
      const held = heading === undefined ? 'something else' : `another run, at ${heading.glance.place}`;
      return { ok: false, reason: 'slot-taken', message: withoutControlCodes(`"${slot ?? file}" holds ${held}.`) };
    }
    if (slot === undefined) return this.saveToFile(run, file);
    return answering(() => {
      this.slotFiles.write(slot, this.maker.encode(run));
      return { file };
    });
  }

  saveToFile(run: Run, path: string): Answer<{ file: string }> {
    const file = untildify(path);
    return answering(() => {
      writeSave(file, this.maker.encode(run));
      return { file };
    });
  }

  private recorderOf(game: Game, file: string, carriesContent: boolean): Recorder {
    const { mods, overrides } = this.maker.identity;
    return new Recorder(game, file, { mods, overrides, carriesContent }, this.cameraOn);
  }

  /** A run goes on in its own slot only as it was. A copy, or one that has lost something, leaves that save alone. */
  private resume(
    read: () => Save,
    name: string,
    slot: string | undefined,
    terms: Terms | undefined,
  ): Answer<{ run: Run }> {
    const save = answering(read);
    if (!save.ok) return save;
    const sound = answering(() => {
      this.maker.checkMods(save, name);
      return {};
    });
    if (!sound.ok) return sound;
    const difference = terms === undefined ? this.maker.differenceFrom(save) : undefined;
    if (difference !== undefined) return { ok: false, reason: 'other-flags', message: withoutControlCodes(difference) };
    return answering(() => {
      const { dropped, ...run } = this.maker.resume(save, name, terms ?? 'own');
      const isAlive = run.game.world.isAtRisk && !isEnded(run.game);
      if (isAlive && this.slotFiles.endedRuns().has(save.id))
        throw new InputError(
          `Cannot load ${name}: it is from ${run.game.world.state.stakes === 'ironman' ? 'an ironman run' : 'an expedition'} that is over.`,
        );
      this.slotFiles.begin(terms === 'copy' || dropped.length > 0 ? undefined : slot);
      if (dropped.length === 0) return { run };
      return { run: { ...run, news: `${droppedWords(dropped)} The old save is left as it was.` } };
    });
  }
}
