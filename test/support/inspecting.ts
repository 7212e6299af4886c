import { onTestFinished } from 'vitest';
import { inspect } from '../../src/cli/inspect.ts';
import { Shell } from '../../src/ui/session/shell.ts';
import { scene } from './scene.ts';

export const hall = (options = {}) =>
  scene(
    `
    ##############
    #@L......#...#
    #........G...#
    #...M.B..#...#
    ##############`,
    {
      legend: { L: { route: 'lift', capacity: 2 }, G: { gate: 'portcullis' } },
      map: { routes: { lift: { participants: 2, actions: [{ open: 'portcullis' }] } } },
      ...options,
    },
  );

/** A player in a game, with no screen. `play` puts them in another. */
export function playerOf(game) {
  const shell = new Shell({ storage: {}, audience: 'script', clock: () => 0 });
  const play = (next) => {
    shell.play({ game: next, pace: 'real' });
    shell.refresh();
  };
  play(game);
  return { shell, play };
}

/** The same under `--inspect`, for one test. */
export async function inspected(game, page = 'local') {
  const player = playerOf(game);
  onTestFinished(await inspect(player.shell, page));
  return { ...player, address: player.shell.inspectorAddress };
}
