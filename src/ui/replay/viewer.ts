import type { Game } from '../../game/game.ts';
import { Playback } from '../../game/replay/playback.ts';
import { clamp } from '../../world/choose.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Shell } from '../session/shell.ts';
import type { Reel } from './reel.ts';
import { WatchedSession } from './watched-session.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** The milliseconds of each beat that go to the rules, so that keys are still heard during a long seek. */
const WORK_A_BEAT = 35;

/** The player of a recording: pause, speed and seek. */
export class Viewer {
  /** The pictures that it holds, or else its commands played through the rules. */
  readonly playback: Reel | Playback;
  speed = 1;
  isPaused = false;
  /** The tick that a seek is on its way to. */
  goal: number | null = null;
  /** Counts the sessions that seeks have begun. */
  cuts = 0;
  private readonly shell: Shell;
  private ticksOwed = 0;

  constructor(shell: Shell, playback: Reel | Playback) {
    this.shell = shell;
    this.playback = playback;
    shell.screens.send({ type: 'play' });
    this.cut();
  }

  get isLively(): boolean {
    return this.isRunning;
  }

  get isRunning(): boolean {
    return this.goal !== null || !(this.isPaused || this.playback.isOver || this.shell.isTooSmall);
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  seekBy(seconds: number): void {
    this.seek((this.goal ?? this.playback.tick) + Math.round(seconds * TICKS_PER_SECOND));
  }

  seek(tick: number): void {
    this.goal = clamp(tick, this.playback.firstTick, this.playback.lastTick);
    this.playback.approach(this.goal);
    // What is skipped raises no banners, numbers or speech.
    this.shell.session?.close();
  }

  /** One tick on, with all that it shows, and then a pause. */
  step(): void {
    this.isPaused = true;
    if (this.goal === null) this.playUntil(this.playback.tick + 1);
  }

  beat(): void {
    const { playback, goal } = this;
    if (goal !== null) {
      this.playUntil(goal);
      if (playback.tick < goal && !playback.isOver) return;
      this.goal = null;
      this.cut();
    } else if (this.isRunning) {
      this.ticksOwed += this.speed;
      this.playUntil(playback.tick + Math.floor(this.ticksOwed));
      this.ticksOwed %= 1;
    }
  }

  private playUntil(tick: number): void {
    const { playback, shell } = this;
    if (playback.isOver) return;
    const deadline = shell.options.clock() + WORK_A_BEAT;
    // The last tick has commands and a hash of its own.
    const isDue = (): boolean => playback.tick < tick || playback.tick === playback.lastTick;
    while (isDue() && !playback.isOver && shell.options.clock() < deadline) {
      playback.advance();
      if (playback instanceof Playback) playback.remember();
    }
    if (playback.difference !== null) shell.tell('The replay stops here', playback.difference.message);
  }

  private cut(): void {
    this.cuts++;
    const { shell, playback } = this;
    if (playback instanceof Playback) shell.session = new ReplaySession(shell, this, playback.game);
    else shell.film = this;
  }
}

/** A run that is only watched. The recording gives every command, and the viewer says when time passes. */
export class ReplaySession extends WatchedSession {
  readonly viewer: Viewer;

  constructor(shell: Shell, viewer: Viewer, game: Game) {
    super(shell, game);
    this.viewer = viewer;
  }

  override get timeRuns(): boolean {
    return this.viewer.isRunning;
  }

  override beat(): void {
    this.viewer.beat();
    this.catchUp();
  }
}
