import type { Game } from '../../game/game.ts';
import type { Camera, FilmLine } from '../../game/replay/recording.ts';
import { TakeWriter } from '../../terminal/film.ts';
import { clamp } from '../../world/choose.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Size } from '../session/shell.ts';
import { Shell, SMALLEST } from '../session/shell.ts';
import { NO_STORAGE } from '../session/storage.ts';
import { Stage } from '../stage.tsx';
import { FOOTER_ROWS, WatchedSession } from './watched-session.ts';

const LARGEST: Size = { columns: 120, rows: 40 };
const TICKS_BETWEEN_REFRESHES = 4;

/**
 * Films a game on a screen of its own, so that no menu, join code or setting of the player's gets into a recording.
 * Its clock is the game's.
 */
export function cameraOn(game: Game, { columns, rows }: Size = SMALLEST): Camera {
  const { state } = game.world;
  const shell = new Shell({
    storage: NO_STORAGE,
    audience: 'script',
    clock: () => (state.tick * 1000) / TICKS_PER_SECOND,
  });
  shell.size = {
    columns: clamp(columns, SMALLEST.columns, LARGEST.columns),
    rows: clamp(rows, SMALLEST.rows, LARGEST.rows),
  };
  shell.screens.send({ type: 'play' });
  const session = new WatchedSession(shell, game);
  shell.session = session;
  let stage: Stage | undefined;
  let take: { writer: TakeWriter; from: number; tick: number } | undefined;
  let refreshedAt = Number.NEGATIVE_INFINITY;

  return {
    shoot: () => {
      const { tick } = state;
      stage ??= new Stage(shell);
      session.motion.age();
      session.catchUp();
      // A second picture of one tick is there to show what a command has done.
      if (tick - refreshedAt >= TICKS_BETWEEN_REFRESHES || tick === take?.tick || take === undefined) {
        stage.flush();
        refreshedAt = tick;
      }
      const frame = stage.frame();
      take ??= { writer: new TakeWriter(frame.width, frame.height - FOOTER_ROWS), from: tick, tick };
      take.writer.add(tick, frame);
      take.tick = tick;
    },
    cut: (): FilmLine | undefined => {
      const line = take && {
        from: take.from,
        tick: take.tick,
        ...(state.outcome && { outcome: state.outcome }),
        film: take.writer.packed(),
      };
      take = undefined;
      return line;
    },
    close: () => {
      session.close();
      stage?.close();
    },
  };
}
