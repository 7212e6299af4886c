import type { EventEmitter } from 'node:events';
import { StringDecoder } from 'node:string_decoder';
import type { Abilities } from '../terminal/abilities.ts';
import { KeyDecoder } from '../terminal/keys/decoder.ts';
import type { KeyEvent } from '../terminal/keys/key-event.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import { Display } from './display.ts';
import { type Shell, type Size, SMALLEST } from './session/shell.ts';
import { Stage } from './stage.tsx';

const BEAT = 1000 / TICKS_PER_SECOND;
const BEATS_BETWEEN_REFRESHES = 3;
/** After a stall the game catches up this far, and lets the rest of the time go. */
const MOST_BEATS_AT_ONCE = 5;

export interface TerminalOptions {
  input: EventEmitter & { setRawMode?(isRaw: boolean): unknown };
  output: EventEmitter & Size & { readonly writableNeedDrain: boolean; write(text: string): unknown };
  abilities: Abilities;
  /** It bounds what one player can cost a game that others share. */
  mostKeysASecond?: number;

  onInterrupt(): void;
  onSuspend(): void;
}

/** Plays a shell on a real terminal: the one reader of its keys, the clock of the game, and the writer of frames. */
export class Terminal {
  private readonly shell: Shell;
  private readonly options: TerminalOptions;
  private readonly stage: Stage;
  private readonly display: Display;
  private readonly decoder: KeyDecoder;
  private readonly text = new StringDecoder('utf8');
  private beatTimer: NodeJS.Timeout | undefined;
  private keyTimer: NodeJS.Timeout | undefined;
  private nextBeatAt = 0;
  private beats = 0;
  private isOpen = false;
  private isPaintDue = false;

  private keys = { since: 0, count: 0 };

  constructor(shell: Shell, options: TerminalOptions) {
    this.shell = shell;
    this.options = options;
    shell.size = this.size;
    this.display = new Display(shell, options.abilities);
    this.decoder = new KeyDecoder(options.mostKeysASecond);
    this.stage = new Stage(shell, () => this.paintSoon());
    options.input.on('data', (bytes: Buffer) =>
      this.hear(this.decoder.feed(this.text.write(bytes), performance.now())),
    );
    options.output.on('resize', () => this.fit());
    options.output.on('drain', () => this.refresh());
    shell.onOutsideChange = () => {
      // A terminal that is awake will refresh at its next beat.
      if (this.beatTimer !== undefined || !this.isOpen) return;
      shell.session?.catchUp();
      this.refresh();
      this.wake();
    };
  }

  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.options.input.setRawMode?.(true);
    this.options.output.write(this.display.enter());
    this.fit();
  }

  /** Leaves the terminal as it was found. It is safe to call twice, and when the terminal has gone. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    clearTimeout(this.beatTimer);
    this.beatTimer = undefined;
    this.shell.session?.controls.releaseAll();
    try {
      this.options.output.write(this.display.leave());
      this.options.input.setRawMode?.(false);
    } catch {
      // There is nothing left to restore.
    }
  }

  /** Closes it for good. */
  dispose(): void {
    this.close();
    clearTimeout(this.keyTimer);
    this.stage.close();
  }

  private get size(): Size {
    const { columns, rows } = this.options.output;
    // A serial line, or a terminal inside an editor, may give no size.
    return { columns: columns || SMALLEST.columns, rows: rows || SMALLEST.rows };
  }

  private fit(): void {
    if (!this.isOpen) return;
    this.display.forget();
    this.stage.resize(this.size);
    // Too small a screen takes no keys, and would miss their releases.
    if (this.shell.isTooSmall) this.shell.session?.controls.releaseAll();
    this.paintSoon();
    this.wake();
    this.shell.shared?.refreshEveryone();
  }

  private hear(events: KeyEvent[]): void {
    this.awaitRest();
    for (const event of events) {
      if (!this.isOpen) return;
      if (event.name === 'ctrl+c' && event.phase === 'down') this.options.onInterrupt();
      else if (event.name === 'ctrl+z' && event.phase === 'down') this.options.onSuspend();
      else if (event.name === 'cursor-report') this.display.hearCursorAt(event.spot?.column ?? 0);
      else if (this.hasTimeForKey()) this.stage.press(event);
      this.display.limitPreferences();
    }
    if (events.length === 0 || this.keys.count > (this.options.mostKeysASecond ?? Number.POSITIVE_INFINITY)) return;
    this.refresh();
    this.wake();
    this.shell.shared?.refreshEveryone();
  }

  /** Gives the decoder's unfinished input its time. What came while the game was busy is read before it is given up. */
  private awaitRest(): void {
    const { patience } = this.decoder;
    const giveUp = (): unknown => this.keyTimer === timer && this.hear(this.decoder.giveUp(performance.now()));
    const timer = patience === undefined ? undefined : setTimeout(() => setImmediate(giveUp), patience);
    clearTimeout(this.keyTimer);
    this.keyTimer = timer;
  }

  private hasTimeForKey(): boolean {
    const { mostKeysASecond = Number.POSITIVE_INFINITY } = this.options;
    if (performance.now() - this.keys.since > 1000) this.keys = { since: performance.now(), count: 0 };
    // A release may be among those dropped.
    if (++this.keys.count === mostKeysASecond + 1) this.shell.session?.controls.releaseAll();
    return this.keys.count <= mostKeysASecond;
  }

  /** Brings the panels up to date and paints, unless the last frame has yet to leave. */
  private refresh(): void {
    if (!this.isOpen || this.options.output.writableNeedDrain) return;
    this.paintSoon();
    this.shell.refresh();
  }

  private wake(): void {
    if (this.beatTimer !== undefined || !this.isOpen || (this.shell.film ?? this.shell.session)?.isLively !== true)
      return;
    const now = performance.now();
    if (now - this.nextBeatAt > BEAT) this.nextBeatAt = now + BEAT;
    // Keys that came meanwhile are read before the beat, so that a late frame never turns a hold into a tap.
    this.beatTimer = setTimeout(() => setImmediate(() => this.beat()), Math.max(0, this.nextBeatAt - now));
  }

  private beat(): void {
    const { shell } = this;
    this.beatTimer = undefined;
    if (!this.isOpen) return;
    const before = shell.session?.cursorMode;
    const due = Math.min(MOST_BEATS_AT_ONCE, 1 + Math.floor(Math.max(0, performance.now() - this.nextBeatAt) / BEAT));
    for (let count = 0; count < due; count++) (shell.film ?? shell.session)?.beat();
    this.nextBeatAt += due * BEAT;
    const { session } = shell;
    const isUrgent =
      session === null ||
      !session.isLively ||
      session.motion.isSliding ||
      (this.beats % 2 === 0 && session.game.routes.here.some(({ isUnderWay }) => isUnderWay)) ||
      session.cursorMode !== before ||
      session.party.isWiping;
    const isRefreshDue = ++this.beats % BEATS_BETWEEN_REFRESHES === 0 || isUrgent;
    if (isRefreshDue) this.refresh();
    else this.paintSoon();
    this.wake();
    if (isRefreshDue && !shell.isVisitor) shell.shared?.refreshEveryone();
  }

  private paintSoon(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    setImmediate(() => {
      this.isPaintDue = false;
      const { output } = this.options;
      // A slow terminal gets fewer frames, not a slower game.
      if (!this.isOpen) return;
      this.display.noteFrame(output.writableNeedDrain);
      if (output.writableNeedDrain) return;
      if (this.display.needsOtherModes) {
        this.close();
        this.open();
      }
      const changes = this.display.changes(this.stage);
      if (changes !== '') output.write(changes);
    });
  }
}
