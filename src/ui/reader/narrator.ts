import type { LogLine } from '../session/message-log.ts';
import type { Shell } from '../session/shell.ts';
import { isChosen, spoken } from './panel-text.ts';
import { surroundingsOf } from './surroundings.ts';

/** While time runs by itself, the surroundings are told no oftener than this, in milliseconds. */
const BREATH = 4000;

/** The screen-reader mode: all of a screen when it opens, and after that only what has changed. */
export class Narrator {
  private readonly shell: Shell;
  private readonly logged = new WeakSet<LogLine>();
  private screen = '';
  private panels = new Set<string>();
  private chosen = new Set<string>();
  private surroundings = new Set<string>();
  private surveyedAt = Number.NEGATIVE_INFINITY;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  /** What there is to say now, given the texts of the panels that are up. */
  linesFor(texts: string[]): string[] {
    if (this.screen !== this.shell.screen) {
      for (const said of [this.panels, this.chosen, this.surroundings]) said.clear();
      this.surveyedAt = Number.NEGATIVE_INFINITY;
    }
    this.screen = this.shell.screen;
    return [...this.newMessages(), ...this.newSurroundings(), ...this.newPanels(texts)];
  }

  private newMessages(): string[] {
    const fresh = this.shell.session?.log.lines.filter((line) => !this.logged.has(line)) ?? [];
    for (const line of fresh) this.logged.add(line);
    return fresh.map(({ text }) => spoken(text));
  }

  private newSurroundings(): string[] {
    const { session, screen, notice } = this.shell;
    if (session === null || screen !== 'map' || notice !== null) return [];
    if (session.timeRuns && session.now - this.surveyedAt < BREATH) return [];
    const before = this.surroundings;
    this.surroundings = new Set(surroundingsOf(session).map(spoken));
    this.surveyedAt = session.now;
    return [...this.surroundings].filter((line) => !before.has(line));
  }

  private newPanels(texts: string[]): string[] {
    const [panels, chosen] = [this.panels, this.chosen];
    this.panels = new Set(texts.map(spoken).filter(Boolean));
    this.chosen = new Set(texts.filter(isChosen).map(spoken));
    return [...this.panels].flatMap((line) => {
      if (this.chosen.has(line)) return chosen.has(line) ? [] : `Selected: ${line}`;
      return panels.has(line) ? [] : line;
    });
  }
}
