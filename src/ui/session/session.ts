import { Solution } from '../../console/solution.ts';
import type { Audience } from '../../console/vocabulary.ts';
import { Chart } from '../../game/chart.ts';
import type { Command } from '../../game/commands/commands.ts';
import type { Game } from '../../game/game.ts';
import type { Party } from '../../game/party/party.ts';
import { bannersMachine } from '../../machines/banners.ts';
import type { screensMachine } from '../../machines/screens.ts';
import type { Refusal } from '../../world/answer.ts';
import { type Answer, refuse } from '../../world/answer.ts';
import { artsOf, isReady } from '../../world/battle/arts.ts';
import type { Settings } from '../../world/content/settings.ts';
import type { GameEvent } from '../../world/events.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { Bindings } from '../input/bindings.ts';
import { Controls } from '../input/controls.ts';
import { Effects } from '../map/effects.ts';
import { theme } from '../theme.ts';
import { logLineFor } from '../wording/log-lines.ts';
import { clockTime } from '../wording/names.ts';
import { Aftermath } from './aftermath.ts';
import type { Preview } from './aiming.ts';
import { ClosingIn } from './closing-in.ts';
import { Coach } from './coach.ts';
import { Finale } from './finale.ts';
import { Guide } from './guide.ts';
import { MessageLog } from './message-log.ts';
import { Motion } from './motion.ts';
import { bannerFor, isNews, ringsBell } from './news.ts';
import { Postmortem } from './postmortem.ts';
import type { Preferences } from './preferences.ts';
import type { Screens, SeatControl } from './seat-view.ts';
import { Speech } from './speech.ts';
import type { Pace, Run, Storage } from './storage.ts';
import { Transitions } from './transitions.ts';
import { TurnPace } from './turn-pace.ts';

const REFUSAL_SHOWN = 2200;

/** What a session needs of its shell. */
interface SessionHost extends Screens {
  readonly options: {
    storage: Storage;
    audience: Audience;
    teaches?: boolean | undefined;
    clock(): number;
    onBell?(): void;
  };
  readonly preferences: Preferences;
  readonly keys: Bindings;
  readonly screens: Chart<typeof screensMachine>;
  /** Whether a dialog is up, or the terminal is too small to play in. */
  readonly isCovered: boolean;
  readonly shared: {
    readonly host: SessionHost;
    readonly visitors: { size: number };
    readonly run: Session | null;
  } | null;
  prefer(change: Partial<Preferences>): void;
  tell(title: string, text: string): void;
  playTrial(id: string, how: 'again'): void;
}

/** A run as one player sees it. It sends their commands, says when time passes, and hands each event to its parts. */
export class Session implements SeatControl {
  readonly shell: SessionHost;
  readonly game: Game;
  readonly seat: Seat;
  readonly cursor: ReturnType<Game['cursorOf']>;
  /** The pace that the player asked for, which is the one that a save keeps. */
  chosenPace: Pace;
  readonly controls = new Controls(this);
  readonly effects = new Effects(this);
  readonly motion = new Motion(this);
  readonly banners = new Chart('banners', bannersMachine, { input: undefined });
  readonly speech = new Speech(this);
  readonly coach: Coach;
  readonly guide = new Guide(this);
  readonly aftermath = new Aftermath(this);
  readonly finale = new Finale(this);
  readonly transitions: Transitions;
  readonly log = new MessageLog();
  readonly consoleHistory: string[] = [];
  /** The cell cursor of the look and orders screens. */
  pointer: Cell | null = null;
  /** Whose gambits the party screen has asked for. */
  chosenMember: string | null = null;
  /** While something is being aimed: what it would do, and what a click on the map then means. */
  preview: Preview | null = null;
  onMapClick: ((cell: Cell) => void) | null = null;

  readonly closingIn = new ClosingIn(this);
  readonly turns = new TurnPace(this);
  readonly postmortem: Postmortem;
  /** What plays the game, while a trial's solution is being watched. */
  readonly solution: Solution | undefined;
  private readonly stopListening: () => void;
  private refusal: { message: string; at: number } | null = null;

  constructor(shell: SessionHost, { game, pace, isWatched }: Run, seat = 0) {
    this.shell = shell;
    this.game = game;
    this.chosenPace = pace;
    this.seat = game.seatAt(seat) ?? game.host;
    this.cursor = game.cursorOf(this.seat);
    this.coach = new Coach(
      this,
      shell.options.teaches && !isWatched ? (learned) => shell.prefer({ learned }) : undefined,
    );
    this.stopListening = game.onEvent((event) => this.hear(event));
    this.postmortem = new Postmortem(game);
    this.solution = isWatched ? new Solution(game, (line) => this.log.mention(line)) : undefined;
    this.transitions = new Transitions(game, this.seat);
    const { tick, level } = game.world.state;
    if (tick > 0)
      this.log.write({ text: `You are in ${level.name}, ${clockTime(tick)} into the run.`, colour: theme.accent });
  }

  get now(): number {
    return this.shell.options.clock();
  }

  get hasCompany(): boolean {
    return (this.shell.shared?.visitors.size ?? 0) > 0;
  }

  get pace(): Pace {
    if (this.hasCompany || this.solution !== undefined) return 'real';
    return this.shell.preferences.screenReader ? 'turn' : this.chosenPace;
  }

  get run(): Run {
    return { game: this.game, pace: this.chosenPace };
  }

  get isVisitor(): boolean {
    return this.seat.visitor !== undefined;
  }

  /** A visitor loses their seat when their member leaves the field. */
  get isSeated(): boolean {
    return this.game.seatAt(this.seat.id) === this.seat;
  }

  /** Whether this is a visitor who has to wait for the host's menu, cursor or pause. */
  get waitsForHost(): boolean {
    return this.isVisitor && !this.timeRuns && !this.party.isChaining;
  }

  get settings(): Settings {
    return this.game.world.settings;
  }

  get preferences(): Preferences {
    return this.shell.preferences;
  }

  get runStorage(): Storage {
    return (this.shell.shared?.host ?? this.shell).options.storage;
  }

  get isPaused(): boolean {
    return this.shell.isPaused || this.waitsForHost;
  }

  get keys(): Bindings {
    return this.shell.keys;
  }

  get party(): Party {
    return this.game.party;
  }

  get body(): Body {
    return this.game.drivenBy(this.seat);
  }

  get cursorMode(): 'closed' | 'choosing' | 'aiming' {
    return this.cursor.snapshot.value;
  }

  get isScripted(): boolean {
    return this.shell.options.audience === 'script';
  }

  /** Why the last key did nothing, for a moment after it, or at turn pace until the next. */
  get lastRefusal(): string | undefined {
    if (this.refusal === null) return undefined;
    return this.pace === 'turn' || this.now - this.refusal.at < REFUSAL_SHOWN ? this.refusal.message : undefined;
  }

  /** Whether a menu, a dialog or the pause key holds the game. */
  get isHeld(): boolean {
    const { shell } = this;
    return shell.screen !== 'map' || shell.isPaused || shell.isCovered;
  }

  get timeRuns(): boolean {
    if (this.isVisitor) return this.shell.shared?.run?.timeRuns === true;
    if (this.solution !== undefined) return !this.isHeld;
    if (this.isHeld || this.party.isChaining || (this.cursorMode !== 'closed' && this.settings.switch.cursorPauses))
      return false;
    return this.pace === 'real' || this.turns.runsByItself;
  }

  /** Whether there is any reason to wake for the next frame. A paused game has none, and uses no CPU. */
  get isLively(): boolean {
    const isShowing = !this.isHeld && (this.banners.value === 'showing' || this.speech.current !== undefined);
    return (
      this.timeRuns ||
      isShowing ||
      this.finale.isPlaying ||
      this.effects.isAnimating ||
      this.motion.isAnimating ||
      this.controls.switching.isWaiting ||
      this.controls.routes.isWaiting ||
      (this.pace === 'real' && this.lastRefusal !== undefined)
    );
  }

  /** Sends a command that takes no time, and shows why if it is refused. */
  perform(command: Command): Answer {
    const answer = this.game.execute({ ...command, seat: this.seat.id });
    if (answer.ok) this.coach.notice(command);
    const isQuiet = answer.ok || answer.reason === 'blocked' || this.shell.screen !== 'map' || this.party.isWiping;
    this.refusal = isQuiet ? null : { message: answer.message, at: this.now };
    return answer;
  }

  /** Sends a menu's command. A menu hides the log, so a refusal is told in a dialog. */
  attempt(command: Command, title = 'Not now'): Answer {
    const answer = this.perform(command);
    if (!answer.ok && !this.asksToCross(command, answer)) this.shell.tell(title, answer.message);
    return answer;
  }

  /** Sends a command of the driven body's. At turn pace it buys the time that it takes. */
  act(command: Command): Answer {
    if (this.isPaused && command.type === 'step') return refuse('blocked');
    this.closingIn.giveUp();
    if (command.type === 'art' && !this.awaitArt(command.slot)) return refuse('cooling-down');
    const answer = this.guide.follow(command);
    // Exploring may set out as a walk to a landmark, or only point one out.
    if (command.type === 'explore') this.coach.notice(command);
    if (answer.ok && this.pace === 'turn') this.turns.buy(command);
    if (!answer.ok && this.closingIn.takeUp(command, answer)) this.setOut();
    else if (!answer.ok) this.asksToCross(command, answer);
    return answer;
  }

  /** At turn pace in a fight, the key of an art that is cooling down waits for it. Says whether to go on and cast it. */
  private awaitArt(slot: number): boolean {
    const { world } = this.game;
    const art = artsOf(world, this.body)[slot];
    if (
      art === undefined ||
      this.pace !== 'turn' ||
      !this.party.inBattle ||
      this.isScripted ||
      isReady(world, this.body, art)
    )
      return true;
    const isCharged = this.turns.waitFor(art);
    if (!isCharged) this.decline(`${art.name} is not ready yet.`);
    return isCharged;
  }

  private setOut(): void {
    this.refusal = null;
    if (this.pace === 'turn') this.turns.closeIn(this.closingIn);
  }

  /** Starts a trial again. */
  retry(): void {
    const { trial } = this.game.world.state;
    if (trial !== null && !this.isVisitor) this.shell.playTrial(trial.id, 'again');
  }

  /** Says why a key that sends no command does nothing. */
  decline(message: string): void {
    this.refusal = { message, at: this.now };
  }

  pauseOrWait(): void {
    this.coach.notice({ type: 'pause' });
    this.refusal = null;
    if (this.isVisitor) this.decline('Only the host can pause.');
    else if (this.pace === 'real' || this.shell.isPaused) this.shell.screens.send({ type: 'pause' });
    else this.turns.wait();
  }

  /** One twentieth of a second: keys and animations age, and a tick passes if time runs. */
  beat(): void {
    this.controls.switching.age();
    this.controls.routes.age();
    this.motion.age();
    if (this.timeRuns) {
      this.controls.walking.walkOn();
      this.solution?.act();
      const command = this.closingIn.goOn();
      if (command !== undefined) this.perform(command);
      if (!this.isVisitor) this.game.tick();
    }
    this.catchUp();
  }

  /** Does what the last commands and ticks call for, now that they are over. */
  catchUp(): void {
    this.ageBanners();
    this.aftermath.settle();
    // A press that was on its way to a line or a defeat that has gone must not take the stairs instead.
    if (this.speech.age() || this.party.isWiping) this.controls.interacting.spend();
    this.finale.age();
    this.coach.update();
  }

  protected ageBanners(): void {
    this.banners.offer(this.isHeld ? { type: 'hold' } : { type: 'wake', now: this.now });
  }

  autosave(): Answer {
    const answer = this.shell.options.storage.autosave(this.run);
    if (!answer.ok) this.log.write({ text: `Not saved. ${answer.message}`, colour: theme.danger });
    return answer;
  }

  /** Takes over what the player had on screen in the session that this one replaces. */
  carryOn(old: Session): void {
    this.log.lines = [...old.log.lines];
    this.consoleHistory.push(...old.consoleHistory);
    this.pointer = old.pointer;
    this.aftermath.carryOn(old.aftermath);
  }

  /** Gives up a visitor's seat, and hears no more of the game. */
  close(): void {
    this.stopListening();
    this.transitions.close();
    if (this.isVisitor && this.isSeated) this.perform({ type: 'seat.leave' });
  }

  /** A walk that has been refused for a hazard is the player's to choose. Says whether it has asked. */
  private asksToCross(command: Command, { reason, message }: Refusal): boolean {
    const isWalk = command.type === 'goto' || command.type === 'stairs' || command.type === 'order';
    if (reason !== 'hazard' || !isWalk || this.isScripted) return false;
    const cross = (): void => {
      if (this.shell.screen !== 'map') this.shell.go({ type: 'back' });
      this.act({ ...command, crossesHazards: true });
    };
    this.shell.ask({
      title: 'Cross it?',
      text: message,
      answers: [{ label: 'Stay' }, { label: 'Cross it, and be hurt', choose: cross }],
    });
    return true;
  }

  private hear(event: GameEvent): void {
    if (!isNews(this.game, this.seat, event) || this.guide.hear(event)) return;
    const line = logLineFor(this.game, event, this.keys);
    if (!this.speech.hear(event, line) && line !== undefined) this.log.report(line, event.tick);
    this.postmortem.hear(event);
    if (event.type === 'party.wiped' && event.phase === 'defeated')
      for (const text of this.postmortem.lines) this.log.write({ text, colour: theme.warning });
    this.coach.notice(event);
    this.effects.hear(event);
    this.motion.hear(event);
    const banner = bannerFor(this.game.world.content, event);
    if (banner !== undefined) this.banners.send({ type: 'add', banner });
    this.aftermath.hear(event);
    this.finale.hear(event);
    if (this.pace === 'turn') this.turns.hear(event);
    if (ringsBell(this.settings, event)) this.shell.options.onBell?.();
  }
}
