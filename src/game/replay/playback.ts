import type { Content } from '../../world/content/content.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Game } from '../game.ts';
import { restoreGame } from '../restore.ts';
import type { Snapshot } from '../snapshot.ts';
import { checkOf, type Entry, PULSE_LENGTH, pulseOf, type Recording } from './recording.ts';

export interface Difference {
  tick: number;
  message: string;
}

/** A place to go back to. */
interface Bookmark {
  snapshot: Snapshot;
  next: number;
}

const MOST_BOOKMARKS = 64;

/** Plays a recording through the real rules, checking it as it goes. It stops at the first difference. */
export class Playback {
  readonly firstTick: number;
  readonly lastTick: number;
  /** Going to a bookmark replaces it. */
  game: Game;
  difference: Difference | null = null;
  private readonly content: Content;
  private readonly entries: readonly Entry[];
  private readonly pulses: string;
  private readonly checksHashes: boolean;
  private bookmarks: Bookmark[];
  private bookmarkEvery = 10 * TICKS_PER_SECOND;
  private next = 0;
  private agreedAt: number;

  constructor(content: Content, { start, entries, hasOlderRules }: Recording) {
    this.checksHashes = !hasOlderRules;
    this.content = content;
    this.entries = entries;
    this.pulses = entries.map((entry) => ('pulses' in entry ? entry.pulses : '')).join('');
    this.firstTick = start.world.tick;
    this.lastTick = entries.at(-1)?.tick ?? this.firstTick;
    this.agreedAt = this.firstTick;
    this.bookmarks = [{ snapshot: start, next: 0 }];
    this.game = restoreGame(content, start);
  }

  get tick(): number {
    return this.game.world.state.tick;
  }

  get isOver(): boolean {
    return this.difference !== null || this.next === this.entries.length;
  }

  /** The commands of this tick, and then the next tick. */
  advance(): void {
    try {
      while (!this.isOver && this.entries[this.next]?.tick === this.tick)
        this.follow(this.entries[this.next++] as Entry);
      if (!this.isOver) this.passTick();
    } catch (error) {
      if (this.game.failure === null) throw error;
      this.differ(`The game crashes at tick ${this.tick}: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** Plays to the end, and gives the first difference. */
  verify(): Difference | null {
    while (!this.isOver) this.advance();
    return this.difference;
  }

  /** Leaves a bookmark if one is due. They thin out as the run grows long, so that memory stays level. */
  remember(): void {
    const last = this.bookmarks.at(-1)?.snapshot.world.tick ?? this.firstTick;
    if (this.isOver || this.tick < last + this.bookmarkEvery) return;
    this.bookmarks.push({ snapshot: this.game.snapshot(), next: this.next });
    if (this.bookmarks.length <= MOST_BOOKMARKS) return;
    this.bookmarks = this.bookmarks.filter((_, index) => index % 2 === 0);
    this.bookmarkEvery *= 2;
  }

  /** Goes to the last bookmark before a tick, unless playing on gets there sooner. */
  approach(tick: number): void {
    const bookmark = this.bookmarks.findLast(({ snapshot }) => snapshot.world.tick <= tick);
    if (bookmark === undefined || (this.tick <= tick && this.tick >= bookmark.snapshot.world.tick)) return;
    this.game = restoreGame(this.content, bookmark.snapshot);
    this.next = bookmark.next;
    this.agreedAt = this.tick;
    this.difference = null;
  }

  private follow(entry: Entry): void {
    const { game, tick } = this;
    if ('command' in entry && entry.command !== undefined) game.execute(structuredClone(entry.command));
    if ('crashed' in entry)
      this.differ(`It differs at tick ${tick}: the recorded game crashed, and this one does not.`);
    else if (!this.checksHashes) return;
    else if ('check' in entry) {
      if (entry.check !== checkOf(game))
        this.differ(`It first differs at tick ${tick}, after the command "${entry.command.type}".`);
    } else if (entry.hash === game.hash()) this.agreedAt = tick;
    else if (this.agreedAt === tick) this.differ(`It first differs at tick ${tick}.`);
    else this.differ(`It first differs after tick ${this.agreedAt}, and by tick ${tick}.`);
  }

  private passTick(): void {
    if (this.game.world.state.outcome !== null) {
      this.differ(`It differs at tick ${this.tick}: the run ends, and the recorded one went on.`);
      return;
    }
    this.game.tick();
    const end = (this.tick - this.firstTick) * PULSE_LENGTH;
    // The last seconds of a game that was killed have no pulses.
    if (end <= this.pulses.length && this.pulses.slice(end - PULSE_LENGTH, end) !== pulseOf(this.game))
      this.differ(`It first differs at tick ${this.tick}.`);
  }

  private differ(message: string): void {
    this.difference = { tick: this.tick, message };
  }
}
