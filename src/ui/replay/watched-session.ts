import type { Game } from '../../game/game.ts';
import { Session } from '../session/session.ts';
import type { Shell } from '../session/shell.ts';

/** The rows that a watched run leaves for a viewer's timeline and keys. */
export const FOOTER_ROWS = 2;

/** A run as an onlooker sees it: nothing is saved, asked or paused. */
export class WatchedSession extends Session {
  constructor(shell: Shell, game: Game) {
    super(shell, { game, pace: 'real' });
  }

  override catchUp(): void {
    this.ageBanners();
    this.speech.age();
  }
}
