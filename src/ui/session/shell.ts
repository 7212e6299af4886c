import type { EventFromLogic } from 'xstate';
import type { Audience } from '../../console/vocabulary.ts';
import { Chart } from '../../game/chart.ts';
import { trialOf } from '../../game/trials.ts';
import { isPausedIn, type ScreenName, screenOf, screensMachine } from '../../machines/screens.ts';
import type { KeyEvent, Spot } from '../../terminal/keys/key-event.ts';
import type { Answer } from '../../world/answer.ts';
import { Bindings } from '../input/bindings.ts';
import { theme } from '../theme.ts';
import { goalInWords } from '../wording/trial-words.ts';
import { DEFAULT_PREFERENCES, type Preferences } from './preferences.ts';
import type { Question } from './seat-view.ts';
import { Session } from './session.ts';
import type { Run, Storage } from './storage.ts';

export interface Size {
  columns: number;
  rows: number;
}

export const SMALLEST: Size = { columns: 80, rows: 24 };

export interface ShellOptions {
  storage: Storage;
  /** A `script` is never paused or asked anything unless it presses a key. */
  audience: Audience;
  /** Milliseconds, for keys and animations. The rules never see it. */
  clock: () => number;
  /** `--ascii`, which holds for this sitting and is not kept. */
  ascii?: boolean | undefined;
  /** `--screen-reader`, likewise. */
  screenReader?: boolean | undefined;
  preferences?: Partial<Preferences>;
  /** Keeps a change for the next sitting. */
  onPrefer?: (change: Partial<Preferences>) => void;
  /** Where they are kept, for the settings screen to say. */
  settingsFile?: string;
  /** Whether this is a game in which a newcomer is given hints. */
  teaches?: boolean | undefined;
  onQuit?: () => void;
  onBell?: () => void;
}

export interface Visitor {
  seat: number;
  name: string;
  /** Why they are choosing a member again, if not by their own wish. */
  news: string;
}

/** What a shell and its screens know of the others at its game. */
export interface Company {
  readonly host: Shell;
  readonly visitors: ReadonlyMap<Shell, Visitor>;
  readonly run: Session | null;
  invite(): void;
  seat(shell: Shell, member: string): Answer;
  refreshEveryone(): void;
}

export type KeyHandler = (event: KeyEvent) => void;

/** One player's whole program: the screen that they are on, the run that they are in, and where their keys go. */
export class Shell {
  readonly options: ShellOptions;
  readonly screens = new Chart('screens', screensMachine, { input: undefined });
  /** Replaced whole by `prefer`, so whatever is made from it can tell when it is stale. */
  preferences: Preferences;
  keys: Bindings;
  session: Session | null = null;
  /** What keeps time in place of a session, while a recording's pictures are shown. */
  film: { readonly isLively: boolean; beat(): void } | null = null;
  /** Who else is at the game, if it is open to visitors. */
  shared: Company | null = null;
  /** Called when another player may have changed what this one sees. */
  onOutsideChange: () => void = () => {};
  /** Where a browser finds the inspector, if it was asked for. */
  inspectorAddress: string | null = null;
  /** Whether the pane of charts is open. It stays so from one game to the next. */
  isInspecting = false;
  size: Size = SMALLEST;
  /** A message in a dialog, which any key dismisses. */
  notice: { title: string; text: string } | null = null;
  question: Question | null = null;
  revision = 0;
  /** The panels are made anew when this changes, since each holds on to its session. */
  reloads = 0;
  /** Why changed content could not be loaded. It stays under the log until the content is sound. */
  contentFault: string | null = null;
  /** The component that has the keys: the last to have asked for them. */
  readonly keyHandlers: KeyHandler[] = [];
  /** Each says whether the click was on its box. */
  readonly clickHandlers = new Set<(spot: Spot) => boolean>();
  private readonly listeners = new Set<() => void>();

  constructor(options: ShellOptions) {
    this.options = options;
    this.preferences = {
      ...DEFAULT_PREFERENCES,
      ...options.preferences,
      ...(options.ascii && { ascii: true }),
      ...(options.screenReader && { screenReader: true }),
    };
    this.keys = new Bindings(this.preferences.keyPreset, this.preferences.keys);
  }

  prefer(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change };
    this.keys = new Bindings(this.preferences.keyPreset, this.preferences.keys);
    this.options.onPrefer?.(change);
  }

  get screen(): ScreenName {
    return screenOf(this.screens.snapshot);
  }

  get isVisitor(): boolean {
    return this.shared !== null && this.shared.host !== this;
  }

  get isPaused(): boolean {
    return isPausedIn(this.screens.snapshot);
  }

  /** Where nothing can be clicked the mouse is left to the terminal, so that an address can be selected and copied. */
  get takesClicks(): boolean {
    const { mouse, screenReader } = this.preferences;
    return (
      mouse &&
      !screenReader &&
      ['map', 'aim', 'talent', 'throw', 'gambits'].includes(this.screen) &&
      this.notice === null &&
      this.question === null
    );
  }

  get isCovered(): boolean {
    return this.notice !== null || this.question !== null || this.isTooSmall;
  }

  get isTooSmall(): boolean {
    return this.size.columns < SMALLEST.columns || this.size.rows < SMALLEST.rows;
  }

  go(event: EventFromLogic<typeof screensMachine>): void {
    this.session?.controls.releaseAll();
    this.screens.send(event);
    if (this.session !== null) this.session.pointer = null;
    if (this.screen !== 'title') return;
    this.session?.close();
    this.session = null;
  }

  play(run: Run, seat = 0): void {
    // A save may have been made with visitors in it, who are not here now.
    for (const { id, visitor } of this.isVisitor ? [] : run.game.world.state.seats) {
      if (visitor !== undefined) run.game.execute({ type: 'seat.leave', seat: id });
    }
    this.screens.send({ type: 'play' });
    if (run.news !== undefined) this.tell('Changed content', run.news);
    this.session?.close();
    this.session = new Session(this, run, seat);
    this.record(run);
    // A player who comes back to the middle of a fight gets time to read it.
    if (
      run.game.party.inBattle &&
      this.session.pace === 'real' &&
      this.options.audience !== 'script' &&
      !this.isVisitor
    )
      this.screens.send({ type: 'pause' });
    run.game.flushEvents();
    this.session.catchUp();
  }

  /** The first time, it opens on what the trial is about. */
  playTrial(id: string, how: 'first' | 'again' | 'watch'): void {
    const run = this.options.storage.beginTrial?.(id, this.preferences.pace ?? this.options.storage.defaults.pace);
    const trial = run && trialOf(run.game.world);
    if (run === undefined || trial === undefined) return;
    this.reloads++;
    this.play({ ...run, isWatched: how === 'watch' });
    if (this.isPaused) this.screens.send({ type: 'pause' });
    if (how === 'first') this.tell(trial.name, `${trial.about}\n\n${goalInWords(run.game.world.content, trial)}`);
  }

  /** Goes on in the same run, restored with other content. Everyone keeps their seat, screen and log. */
  goOnWith(run: Run): void {
    const old = this.session;
    if (old === null) return;
    old.close();
    const session = new Session(this, { game: run.game, pace: old.chosenPace }, old.seat.id);
    session.carryOn(old);
    this.session = session;
    this.reloads++;
    this.record(run);
    if (this.isVisitor) return;
    for (const [shell, { seat }] of this.shared?.visitors ?? []) {
      if (run.game.seatAt(seat) !== undefined) shell.goOnWith(run);
    }
  }

  private record(run: Run): void {
    this.options.storage.record?.(run, (text) => this.session?.log.write({ text, colour: theme.warning }));
  }

  tell(title: string, text: string): void {
    this.notice = { title, text };
  }

  ask(question: Question): void {
    this.session?.controls.releaseAll();
    this.question = question;
  }

  tellOfInspector(): void {
    this.tell('The inspector', `Open this in a browser on this machine:\n${this.inspectorAddress}`);
  }

  press(event: KeyEvent): void {
    if (event.name === 'blur') this.session?.controls.releaseAll();
    else if (this.isTooSmall) return;
    else if (event.spot !== undefined) this.click(event.spot);
    else if (this.notice === null) this.keyHandlers.at(-1)?.(event);
    else if (event.phase === 'down') {
      this.notice = null;
      this.session?.controls.releaseAll();
    }
    this.session?.catchUp();
  }

  private click(spot: Spot): void {
    if (!this.takesClicks) return;
    for (const handler of this.clickHandlers) if (handler(spot)) return;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Has the panels look again. They render only if what they show has changed. */
  refresh(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}
