import { StringDecoder } from 'node:string_decoder';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { ScreenWriter } from './compositor/screen-writer.ts';
import { KeyDecoder } from './input/decoder.ts';
import type { KeyEvent } from './input/key-event.ts';
import type { Shell } from './session/shell.ts';
import { Stage } from './stage.tsx';

const modes = (...codes: string[]): string => codes.map((code) => `\x1b[${code}`).join('');

/** The alternate screen, no cursor or wrapping, focus and paste reports, and kitty keys with a question about them. */
const ENTER = modes('?1049h', '?25l', '?7l', '?1004h', '?2004h', '>31u', '?u');
const LEAVE = modes('?2026l', '<u', '?2004l', '?1004l', '?7h', '0m', '?25h', '?1049l');

const BEAT = 1000 / TICKS_PER_SECOND;
const BEATS_BETWEEN_REFRESHES = 4;
/** After a stall the game catches up this far, and lets the rest of the time go. */
const MOST_BEATS_AT_ONCE = 5;

export interface TerminalOptions {
  input: NodeJS.ReadStream;
  output: NodeJS.WriteStream;
  writer: ScreenWriter;
  onInterrupt(): void;
  onSuspend(): void;
}

/** Plays a shell on a real terminal: the one reader of its keys, the clock of the game, and the writer of frames. */
export class Terminal {
  private readonly shell: Shell;
  private readonly options: TerminalOptions;
  private readonly stage: Stage;
  private readonly decoder = new KeyDecoder();
  private readonly text = new StringDecoder('utf8');
  private beatTimer: NodeJS.Timeout | undefined;
  private keyTimer: NodeJS.Timeout | undefined;
  private nextBeatAt = 0;
  private beats = 0;
  private isOpen = false;
  private isPaintDue = false;
  private paintedScreen = '';

  constructor(shell: Shell, options: TerminalOptions) {
    this.shell = shell;
    this.options = options;
    this.stage = new Stage(shell, () => this.paintSoon());
    options.input.on('data', (bytes: Buffer) =>
      this.hear(this.decoder.feed(this.text.write(bytes), performance.now())),
    );
    options.output.on('resize', () => this.fit());
    options.output.on('drain', () => this.paintSoon());
  }

  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.options.input.setRawMode(true);
    this.options.output.write(ENTER);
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
      this.options.output.write(LEAVE);
      this.options.input.setRawMode(false);
    } catch {
      // There is nothing left to restore.
    }
  }

  private fit(): void {
    const { columns, rows } = this.options.output;
    this.options.writer.forget();
    this.stage.resize({ columns: Math.max(1, columns), rows: Math.max(1, rows) });
    this.wake();
  }

  private hear(events: KeyEvent[]): void {
    clearTimeout(this.keyTimer);
    const { patience } = this.decoder;
    if (patience !== undefined)
      this.keyTimer = setTimeout(() => this.hear(this.decoder.giveUp(performance.now())), patience);
    for (const event of events) {
      if (event.name === 'ctrl+c' && event.phase === 'down') this.options.onInterrupt();
      else if (event.name === 'ctrl+z' && event.phase === 'down') this.options.onSuspend();
      else this.stage.press(event);
    }
    if (events.length === 0) return;
    this.shell.refresh();
    this.wake();
  }

  private wake(): void {
    this.paintSoon();
    if (this.beatTimer !== undefined || !this.isOpen || this.shell.session?.isLively !== true) return;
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
    for (let count = 0; count < due; count++) shell.session?.beat();
    this.nextBeatAt += due * BEAT;
    const { session } = shell;
    const isUrgent =
      session === null ||
      !session.isLively ||
      session.motion.isSliding ||
      (this.beats % 2 === 0 && session.game.routes.here.some(({ isUnderWay }) => isUnderWay)) ||
      session.cursorMode !== before ||
      session.party.isWiping;
    if (++this.beats % BEATS_BETWEEN_REFRESHES === 0 || isUrgent) shell.refresh();
    this.wake();
  }

  private paintSoon(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    setImmediate(() => {
      this.isPaintDue = false;
      const { output, writer } = this.options;
      // A slow terminal gets fewer frames, not a slower game.
      if (!this.isOpen || output.writableNeedDrain) return;
      // xterm lets some glyphs overhang their cells, so a new screen is written whole to clear what they leave.
      if (this.paintedScreen !== this.shell.screen) writer.forget();
      this.paintedScreen = this.shell.screen;
      const changes = writer.changesTo(this.stage.frame());
      if (changes !== '') output.write(changes);
    });
  }
}
