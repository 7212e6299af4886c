import type { Abilities } from '../terminal/abilities.ts';
import { inAscii } from '../terminal/ascii.ts';
import { UNSEEN_CHANGE } from '../terminal/likeness.ts';
import {
  ambiguousWidthAt,
  BRACKETED_PASTE,
  FULL_SCREEN,
  KITTY_KEYBOARD,
  MOUSE,
  type Mode,
  QUIET_WHEEL,
  WIDTH_QUESTION,
} from '../terminal/modes.ts';
import { ScreenWriter } from '../terminal/screen-writer.ts';
import { clamp } from '../world/choose.ts';
import { Narrator } from './reader/narrator.ts';
import type { Shell } from './session/shell.ts';
import type { Stage } from './stage.tsx';
import { wrapped } from './wording/fitting.ts';

const COARSEST = 24;

/** Makes all that is written to one terminal, within what it can do: its modes, and frames or plain lines. */
export class Display {
  private readonly shell: Shell;
  private readonly abilities: Abilities;
  private readonly writer: ScreenWriter;
  private modes: Mode[] = [];
  /** There is one for as long as the terminal is set up for plain lines. */
  private narrator: Narrator | null = null;
  private hasMouse = false;
  private hasAskedWidth = false;
  private paintedScreen = '';

  constructor(shell: Shell, abilities: Abilities) {
    this.shell = shell;
    this.abilities = abilities;
    this.writer = new ScreenWriter(abilities.depth);
    this.limitPreferences();
  }

  /** Whether the player has changed between frames and plain lines, which need other modes. */
  get needsOtherModes(): boolean {
    return this.shell.preferences.screenReader !== (this.narrator !== null);
  }

  enter(): string {
    const { hasEscapeCodes, mayReportReleases } = this.abilities;
    this.narrator = this.shell.preferences.screenReader ? new Narrator(this.shell) : null;
    // A screen reader follows ordinary lines that scroll, so it gets the keys' modes and no screen.
    const screen = this.narrator === null ? [FULL_SCREEN, QUIET_WHEEL] : [];
    const keys = mayReportReleases ? [BRACKETED_PASTE, KITTY_KEYBOARD] : [BRACKETED_PASTE];
    this.modes = hasEscapeCodes ? [...screen, ...keys] : [];
    return this.modes.map(({ on }) => on).join('');
  }

  leave(): string {
    const modes = this.hasMouse ? [...this.modes, MOUSE] : this.modes;
    this.hasMouse = false;
    return modes.reduce((codes, { off }) => off + codes, '');
  }

  /** For when the terminal no longer shows what was written. */
  forget(): void {
    this.writer.forget();
  }

  /** A line that cannot keep up gets coarser light, which costs fewer bytes, until it can. */
  noteFrame(isSkipped: boolean): void {
    const { writer } = this;
    writer.tolerance = clamp(writer.tolerance + (isSkipped ? 1 : -0.1), UNSEEN_CHANGE, COARSEST);
  }

  /** Takes the terminal's answer to the question of widths. */
  hearCursorAt(column: number): void {
    if (this.writer.ambiguousWidth === 'unknown') this.writer.ambiguousWidth = ambiguousWidthAt(column);
  }

  /** Turns on, for this sitting, the settings that the terminal cannot do without. */
  limitPreferences(): void {
    const { shell, abilities } = this;
    const { preferences } = shell;
    const ascii = preferences.ascii || !abilities.hasUnicode || this.writer.ambiguousWidth === 'wide';
    const screenReader = preferences.screenReader || !abilities.hasEscapeCodes;
    if (ascii !== preferences.ascii || screenReader !== preferences.screenReader)
      shell.preferences = { ...preferences, ascii, screenReader };
  }

  /** What brings the terminal up to date. It is empty if nothing has changed. */
  changes(stage: Stage): string {
    if (this.narrator !== null) return this.newLines(this.narrator, stage);
    return this.mouseChange() + this.widthQuestion() + this.changedCells(stage);
  }

  private mouseChange(): string {
    if (this.hasMouse === this.shell.takesClicks) return '';
    this.hasMouse = !this.hasMouse;
    return this.hasMouse ? MOUSE.on : MOUSE.off;
  }

  private widthQuestion(): string {
    if (this.hasAskedWidth || this.shell.preferences.ascii) return '';
    this.hasAskedWidth = true;
    this.writer.ambiguousWidth = 'unknown';
    this.writer.forget();
    return WIDTH_QUESTION;
  }

  private changedCells(stage: Stage): string {
    // xterm lets some glyphs overhang their cells, so a new screen is written whole to clear what they leave.
    if (this.paintedScreen !== this.shell.screen) this.writer.forget();
    this.paintedScreen = this.shell.screen;
    return this.writer.changesTo(stage.frame(), this.shell.preferences);
  }

  private newLines(narrator: Narrator, stage: Stage): string {
    const { preferences, size } = this.shell;
    const lines = narrator.linesFor(stage.texts()).flatMap((line) => wrapped(line, size.columns - 1).split('\n'));
    return lines.map((line) => `${preferences.ascii ? [...line].map(inAscii).join('') : line}\r\n`).join('');
  }
}
