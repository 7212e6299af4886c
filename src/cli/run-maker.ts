import { randomInt, randomUUID } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { emptyLeaderSlot } from '../files/content/cross-checks.ts';
import { readCheckedContent, shippedContent } from '../files/content/loading.ts';
import { withOverrides } from '../files/content/overrides.ts';
import { answering, causeOf, InputError } from '../files/problems.ts';
import type { RunIdentity } from '../files/saves/format.ts';
import { decodeSave, encodeSave, idFromSeed, type Save } from '../files/saves/format.ts';
import type { Game } from '../game/game.ts';
import { highestRank, newGame } from '../game/new-game.ts';
import { restoreGame } from '../game/restore.ts';
import type { Choices, Pace, Run, Starters, Terms } from '../ui/session/storage.ts';
import type { Answer } from '../world/answer.ts';
import { type Content, TRAVELLER } from '../world/content/content.ts';
import type { Mod } from '../world/content/mods.ts';
import type { Difficulty } from '../world/content/settings.ts';
import type { Stakes } from '../world/content/stakes.ts';
import { plainWord } from '../world/spelling.ts';

/** The flags of every command that starts a game. */
export interface StartOptions {
  seed?: number;
  map?: string;
  load?: string;
  trial?: string;
  mod?: string[];
  set?: string[];
  saves?: string;
  difficulty?: Difficulty;
  stakes?: Stakes;
  ironman?: boolean;
  rank?: number;
  pace?: Pace;
  dev?: boolean;
}

/** Settings that change only what is seen and heard, and which key does what. */
const ONLY_FOR_SHOW = /^\s*(hud\.|keys\.|switch\.|wipe\.(colour|text|greyness|bell))/i;

const nameOfMod = (folder: string): string => basename(resolve(folder));

function flagsIn({ mods, overrides }: Pick<RunIdentity, 'mods' | 'overrides'>): string {
  return (
    [...mods.map((mod) => `--mod ${mod}`), ...overrides.map((each) => `--set ${each}`)].join(' ') ||
    'no mods or settings'
  );
}

export function checkRank(content: Content, rank: number): void {
  if (rank > highestRank(content))
    throw new InputError(`--rank ${rank}: the ranks go from 0 to ${highestRank(content)}`);
}

/** Makes runs, new or from a save, out of the content that the flags name. */
export class RunMaker {
  /** The present run's. */
  identity: RunIdentity = { id: null, mods: [], overrides: [], marks: [] };
  private readonly options: StartOptions;
  private readonly isScripted: boolean;
  private readonly mods: string[];
  /** The shipped content with all of today's mods. */
  private loaded: Content | undefined;
  private map: string | undefined;

  /** Reads and checks all that the flags name, so that a mistake is reported before the screen is taken. */
  constructor(options: StartOptions, isScripted: boolean) {
    const { mod = [], map, set } = options;
    this.options = options;
    this.isScripted = isScripted;
    this.mods = mod.map(nameOfMod);
    if (mod.length > 0 || map !== undefined) {
      const loaded = readCheckedContent({ mods: mod, map });
      for (const warning of loaded.warnings) console.error(warning);
      [this.loaded, this.map] = [loaded.content, loaded.map];
    }
    if (options.rank !== undefined) checkRank(this.content, options.rank);
    const emptySlot = set && emptyLeaderSlot(withOverrides(this.contentOf(this.mods), set));
    if (emptySlot !== undefined && emptySlot !== emptyLeaderSlot(this.contentOf(this.mods)))
      console.error(`--set: warning: ${emptySlot}`);
  }

  /** What a new run is played on. */
  get content(): Content {
    return withOverrides(this.contentOf(this.mods), this.options.set ?? []);
  }

  /** The title screen asks, and must not wait for the shipped content to be read. */
  get manifests(): Mod[] {
    return Object.values(this.loaded?.mod ?? {});
  }

  /** Everyone who could start a run, the usual pair first. */
  starters(): Starters | undefined {
    const { member, settings } = this.content;
    const usual = settings.party.startingRoster;
    // A mod or a flag that starts with some other number has made the choice.
    if (usual.length !== 2) return undefined;
    const ids = [...new Set([...usual, ...Object.keys(member)])];
    return { content: this.content, members: ids.flatMap((id) => (id !== TRAVELLER && member[id]) || []) };
  }

  begin({ pace, seed = randomInt(1, 1_000_000), ...choices }: Choices): Run {
    const { set: overrides = [] } = this.options;
    const game = newGame(this.content, { ...choices, seed, map: this.map });
    this.takeUp(game, {
      id: this.isScripted && !game.world.isAtRisk ? null : randomUUID(),
      mods: this.mods,
      overrides,
      marks: [],
    });
    return { game, pace };
  }

  encode({ game, pace }: Run): string {
    return encodeSave(game, { ...this.identity, pace });
  }

  /** How today's flags would change a saved run, in words. Nothing if they would not. */
  differenceFrom(save: Save): string | undefined {
    const isSame = isDeepStrictEqual(save.mods, this.mods) && this.newSettingsFor(save).length === 0;
    const today = { mods: this.mods, overrides: this.options.set ?? [] };
    return isSame ? undefined : `It began with ${flagsIn(save)}, and this game was started with ${flagsIn(today)}.`;
  }

  /** Throws if the save needs a mod that was not given. `name` is what the refusal calls it. */
  checkMods({ mods }: Save, name: string): void {
    const missing = mods.filter((mod) => !this.mods.includes(mod));
    if (missing.length > 0)
      throw new InputError(`Cannot load ${name}: it needs the mod "${missing.join('", "')}". Give it with --mod.`);
  }

  /** Goes on from a save, under its own mods and settings or as a copy under today's. `dropped` names what it has lost. */
  resume(save: Save, name: string, terms: Terms): Run & { dropped: string[] } {
    this.checkMods(save, name);
    const isCopy = terms === 'copy';
    const mods = isCopy ? this.mods : save.mods;
    const modded = this.contentOf(mods);
    const kept = save.overrides.filter((each) => answering(() => withOverrides(modded, [each])).ok);
    const overrides = [...kept, ...(isCopy ? this.newSettingsFor(save) : [])];
    let game: Game;
    try {
      game = restoreGame(withOverrides(modded, overrides), save.game);
    } catch (error) {
      throw new InputError(`Cannot load ${name}: it does not hold a game that can go on (${causeOf(error)}).`);
    }
    const {
      isAtRisk,
      state: { seed },
    } = game.world;
    // The id of a run that can be lost is what ends every copy of its save, so even a makeshift one is kept.
    const hasId = save.id === null ? this.isScripted : isAtRisk || save.id !== idFromSeed(seed);
    const marks = [...save.marks, ...(isCopy && isAtRisk ? ['copy'] : [])];
    this.takeUp(game, { id: hasId && !isCopy ? save.id : randomUUID(), mods, overrides, marks });
    const lostSettings = save.overrides.filter((each) => !kept.includes(each)).map((each) => `the setting ${each}`);
    return { game, pace: this.options.pace ?? save.pace, dropped: [...game.dropped, ...lostSettings] };
  }

  /** Takes other content, and restores the run with it as a load would. If that fails, nothing has changed. */
  reload(
    content: Content,
    map: string | undefined,
    run: Run | undefined,
  ): Answer<{ run: (Run & { dropped: string[] }) | undefined }> {
    const old = this.loaded;
    this.loaded = content;
    const answer = answering(() => {
      withOverrides(content, this.options.set ?? []);
      return { run: run && this.resume(decodeSave(this.encode(run)), 'the new content', 'own') };
    });
    if (answer.ok) this.map = map;
    else this.loaded = old;
    return answer;
  }

  /** Today's settings, unless the save ends up with each of them already. */
  private newSettingsFor({ overrides }: Save): string[] {
    const { set = [] } = this.options;
    const lastOf = (list: string[], override: string): string | undefined =>
      list.findLast((each) => plainWord(each.split('=')[0] ?? '') === plainWord(override.split('=')[0] ?? ''));
    return set.every((each) => lastOf(overrides, each) === lastOf(set, each)) ? [] : set;
  }

  /** The content with these of today's mods, in this order. The title screen needs none, so it is read when asked for. */
  private contentOf(mods: string[]): Content {
    if (isDeepStrictEqual(mods, this.mods)) {
      this.loaded ??= shippedContent();
      return this.loaded;
    }
    const folders = [...(this.options.mod ?? [])];
    const take = (mod: string): string[] =>
      folders.splice(
        folders.findIndex((folder) => nameOfMod(folder) === mod),
        1,
      );
    return readCheckedContent({ mods: mods.flatMap(take), map: this.options.map }).content;
  }

  /** A mark is never lifted. `septet run` has the commands of `--dev`, and so leaves its mark. */
  private takeUp(game: Game, identity: RunIdentity): void {
    const marks = [
      ...(this.options.dev || this.isScripted ? ['--dev'] : []),
      ...(identity.overrides.every((each) => ONLY_FOR_SHOW.test(each)) ? [] : ['--set']),
      ...(identity.mods.length === 0 ? [] : ['--mod']),
      ...(game.world.state.startMap === null ? [] : ['--map']),
    ];
    this.identity = { ...identity, marks: [...new Set([...marks, ...identity.marks])] };
  }
}
