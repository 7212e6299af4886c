import { Session } from '../session/session.ts';
import type { Shell } from '../session/shell.ts';
import type { Viewer } from './viewer.ts';

/** A run that is only watched. The recording gives every command, and the viewer says when time passes. */
export class ReplaySession extends Session {
  readonly viewer: Viewer;

  constructor(shell: Shell, viewer: Viewer) {
    super(shell, { game: viewer.playback.game, pace: 'real' });
    this.viewer = viewer;
  }

  override get timeRuns(): boolean {
    return this.viewer.isRunning;
  }

  override beat(): void {
    this.viewer.beat();
    this.catchUp();
  }

  override catchUp(): void {
    this.banners.age(this.now, this.isHeld);
    this.speech.age();
  }
}
