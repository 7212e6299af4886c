import { randomInt } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { type LoadedContent, loadContent, shippedContent } from '../files/content/loading.ts';
import { emptyLeaderSlot } from '../files/content/party-checks.ts';
import { answering, causeOf, InputError } from '../files/problems.ts';
import { decodeSave, encodeSave, type Save } from '../files/saves/format.ts';
import { newGame } from '../machines/new-game.ts';
import { restoreGame } from '../machines/restore.ts';
import type { Choices, Pace, Run } from '../ui/session/storage.ts';
import type { Answer } from '../world/answer.ts';
import type { Member } from '../world/content/cast.ts';
import { type Content, TRAVELLER } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';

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

/** Settings that change only what is seen and heard, and which key does what. */
const ONLY_FOR_SHOW = /^\s*(hud\.|keys\.|switch\.|wipe\.(colour|text|greyness|bell))/i;

type Override = (content: Content, overrides: readonly string[]) => Content;

/** Makes runs, new or from a save, out of the content that the flags name. */
export class RunMaker {
  private readonly options: StartOptions;
  private readonly withOverrides: Override | undefined;
  private readonly mods: string[];
  private loaded: Content | undefined;
  private map: string | undefined;
  /** The `--set` settings of the present run: those it was saved with, then today's. */
  private overrides: string[] = [];

  private constructor(options: StartOptions, loaded: LoadedContent | undefined, withOverrides: Override | undefined) {
    this.options = options;
    this.loaded = loaded?.content;
    this.map = loaded?.map;
    this.withOverrides = withOverrides;
    this.mods = (options.mod ?? []).map((mod) => basename(resolve(mod)));
  }

  /** Reads and checks all that the flags name, so that a mistake is reported before the screen is taken. */
  static async prepare(options: StartOptions, mayMeetSettings: boolean): Promise<RunMaker> {
    const { mod, map, set } = options;
    const loaded = mod === undefined && map === undefined ? undefined : await loadContent({ mods: mod, map });
    for (const warning of loaded?.warnings ?? []) console.error(warning);
    // zod is loaded only where there could be settings to check.
    const checker = set !== undefined || mayMeetSettings ? await import('../files/content/overrides.ts') : undefined;
    const maker = new RunMaker(options, loaded, checker?.withOverrides);
    const emptySlot = set && emptyLeaderSlot(maker.contentWith(set));
    if (emptySlot !== undefined && emptySlot !== emptyLeaderSlot(maker.contentWith([])))
      console.error(`--set: warning: ${emptySlot}`);
    return maker;
  }

  /** The title screen has no need of the shipped content, so it is read for the first run. */
  private contentWith(overrides: readonly string[]): Content {
    this.loaded ??= shippedContent();
    return this.withOverrides?.(this.loaded, overrides) ?? this.loaded;
  }

  /** What a save or a recording has to say of the present run, for it to be made again. */
  get origin(): { mods: string[]; overrides: string[] } {
    return { mods: this.mods, overrides: this.overrides };
  }

  /** The flags by which the present run differs from the shipped game. */
  flagsOf({ game }: Run): string[] {
    return [
      ...(this.overrides.every((each) => ONLY_FOR_SHOW.test(each)) ? [] : ['--set']),
      ...(this.mods.length === 0 ? [] : ['--mod']),
      ...(game.world.state.startMap === null ? [] : ['--map']),
    ];
  }

  /** Everyone who could start a run, the usual pair first. */
  starters(): Member[] {
    const { member, settings } = this.contentWith(this.options.set ?? []);
    const usual = settings.party.startingRoster;
    // A mod or a flag that starts with some other number has made the choice.
    if (usual.length !== 2) return [];
    return [...new Set([...usual, ...Object.keys(member)])].flatMap((id) => (id !== TRAVELLER && member[id]) || []);
  }

  begin({ pace, difficulty, pair, seed = randomInt(1, 1_000_000) }: Choices): Run {
    this.overrides = this.options.set ?? [];
    const content = this.contentWith(this.overrides);
    return { game: newGame(content, { seed, difficulty, pair, ironman: this.options.ironman, map: this.map }), pace };
  }

  encode({ game, pace }: Run): string {
    return encodeSave(game, { ...this.origin, pace });
  }

  /** `name` is what a refusal calls the save. */
  resume(save: Save, name: string): Run {
    const missing = save.mods.filter((mod) => !this.mods.includes(mod));
    if (missing.length > 0)
      throw new InputError(`Cannot load ${name}: it needs the mod "${missing.join('", "')}". Give it with --mod.`);
    if (save.overrides.length > 0 && this.withOverrides === undefined)
      throw new InputError(`Cannot load ${name}: it was saved with --set since this game began. Start the game again.`);
    // A stored setting that names something the content has since lost is dropped, not an error.
    const kept = save.overrides.filter((each) => answering(() => this.contentWith([each])).ok);
    const overrides = [...kept.filter((each) => !this.options.set?.includes(each)), ...(this.options.set ?? [])];
    try {
      const game = restoreGame(this.contentWith(overrides), save.game);
      this.overrides = overrides;
      return { game, pace: this.options.pace ?? save.pace };
    } catch (error) {
      throw new InputError(`Cannot load ${name}: it does not hold a game that can go on (${causeOf(error)}).`);
    }
  }

  /** Takes other content, and restores the run with it as a load would. If that fails, nothing has changed. */
  reload(content: Content, map: string | undefined, run: Run | undefined): Answer<{ run: Run | undefined }> {
    const old = this.loaded;
    this.loaded = content;
    const answer = answering(() => {
      this.contentWith(this.options.set ?? []);
      return { run: run && this.resume(decodeSave(this.encode(run)), 'the new content') };
    });
    if (answer.ok) this.map = map;
    else this.loaded = old;
    return answer;
  }
}
