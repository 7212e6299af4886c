import type { GameEvent } from '../../world/events.ts';
import { type Cell, cellOf, stepsBetween } from '../../world/grid/geometry.ts';
import { speakerOf } from '../wording/names.ts';
import type { LogLine, MessageLog } from './message-log.ts';
import type { SeatView } from './seat-view.ts';

interface Listener extends SeatView {
  readonly log: MessageLog;
  readonly isHeld: boolean;
}

export interface Line {
  name: string | undefined;
  colour: string;
  text: string;
  logged: LogLine;
}

const readingTime = ({ text }: Line): number => 2000 + text.length * 50;

/** The lines of a conversation, shown one at a time. They never hold the game: a player may walk on, or fight. */
export class Speech {
  private readonly session: Listener;
  private lines: Line[] = [];
  private since = 0;
  private heardAt = -1;
  private heardFrom: Cell = { x: 0, y: 0 };

  constructor(session: Listener) {
    this.session = session;
  }

  get current(): Line | undefined {
    return this.lines[0];
  }

  get hasMore(): boolean {
    return this.lines.length > 1;
  }

  /** Whether the player has walked off from where the conversation began. */
  get isLeftBehind(): boolean {
    return stepsBetween(this.session.body, this.heardFrom) > 2;
  }

  /** A script's interact key always interacts. */
  get takesKeys(): boolean {
    return this.current !== undefined && !this.session.isScripted;
  }

  /** Says whether it has taken the event's line, which then reaches the log once it has been shown. */
  hear(event: GameEvent, logged: LogLine | undefined): boolean {
    // A screen reader says each line as it reaches the log.
    if (this.session.preferences.screenReader) return false;
    // In a fight the log has the words, and the map stays clear.
    if (event.type === 'battle.began' || event.type === 'floor.entered') this.dismiss();
    // Small talk near by stays out of the log while someone has the floor.
    const isSmallTalk =
      event.type === 'line.said' && !event.scripted && this.session.game.world.crowd.get(event.who)?.from === 'npc';
    if (isSmallTalk && this.current !== undefined) return true;
    if (event.type !== 'line.said' || !event.scripted || this.session.party.inBattle || logged === undefined)
      return false;
    if (event.tick !== this.heardAt) this.dismiss();
    if (this.lines.length === 0) this.since = this.session.now;
    this.heardAt = event.tick;
    this.heardFrom = cellOf(this.session.body);
    this.lines.push({ ...speakerOf(this.session.game, event.who), text: event.text, logged });
    return true;
  }

  dismiss(): void {
    while (this.lines.length > 0) this.next();
  }

  next(): void {
    const line = this.lines.shift();
    if (line !== undefined) this.session.log.write(line.logged);
    this.since = this.session.now;
  }

  /** Says whether a line has just run out of time. */
  age(): boolean {
    const { current, session } = this;
    if (session.isHeld) this.since = session.now;
    const isOver = current !== undefined && session.now - this.since > readingTime(current);
    if (isOver) this.next();
    return isOver;
  }
}
