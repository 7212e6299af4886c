import { newGame } from '../../src/machines/new-game.ts';
import { ScreenWriter } from '../../src/ui/compositor/screen-writer.ts';
import { keyEvent } from '../../src/ui/input/key-event.ts';
import { Shell } from '../../src/ui/session/shell.ts';
import { Stage } from '../../src/ui/stage.tsx';
import { streamFrom } from '../../src/world/random.ts';

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789./?<>-é字',
  ...['up', 'down', 'left', 'right', 'enter'].flatMap((key) => [key, key, key, key]),
  ...['escape', 'escape', 'tab', 'space', 'backspace', 'home', 'end', 'pageup', 'pagedown', 'f2'],
];
const KEYS_BETWEEN_ESCAPES = 60;
const DEEPEST_MENU = 6;

/**
 * Presses random keys on the real Ink tree, from the title on, and now and then makes sure that Esc leads back to the
 * map or the title. It throws on a crash or a trap, and gives how many keys each screen had.
 */
export function monkey(content, seed, count) {
  const random = streamFrom(seed, 'monkey');
  let now = 0;
  const begin = ({ pace }) => {
    const game = newGame(content, { seed: random.getUniformInt(1, 1000), ironman: random.getUniform() < 0.3 });
    for (const member of ['bryn', 'tala', 'ferro']) game.execute({ type: 'recruit', member });
    for (const item of random.shuffle(Object.keys(content.item)).slice(0, 8)) game.execute({ type: 'give', item });
    game.execute({ type: 'floor', depth: random.getUniformInt(0, 5) });
    // An ironman's wipe leads to the summary, which random keys would never reach.
    if (game.world.state.ironman) game.execute({ type: 'wipe' });
    return { game, pace };
  };
  const records = [];
  const storage = {
    defaults: { pace: 'real', difficulty: 'normal', seed: undefined },
    begin,
    slots: () => [{ slot: 'camp', about: 'A saved run', isOver: false }],
    open: () => ({ ok: true, run: begin({ pace: 'turn' }) }),
    autosave: () => ({ ok: true }),
    keepRun: (record, summary) => ({ ok: records.push({ ...record, summary }) > 0, file: 'run.txt' }),
    pastRuns: () => ({ records, unreadable: [] }),
    save: (_run, file) => ({ ok: true, file }),
  };
  const shell = new Shell({ storage, audience: 'developer', clock: () => now });
  const stage = new Stage(shell);
  const writer = new ScreenWriter('256', false);
  const screens = {};
  const press = (key) => {
    const releases = random.getUniform() < 0.5;
    stage.press({ ...keyEvent(key, 'down'), releases });
    if (releases) stage.press(keyEvent(key, 'up'));
    now += 50;
    shell.session?.beat();
  };
  const isHome = () => shell.notice === null && (shell.screen === 'map' || shell.screen === 'title');
  try {
    for (let index = 1; index <= count; index++) {
      screens[shell.screen] = (screens[shell.screen] ?? 0) + 1;
      press(random.getItem(KEYS));
      if (index % KEYS_BETWEEN_ESCAPES !== 0) continue;
      stage.flush();
      writer.changesTo(stage.frame());
      for (let left = DEEPEST_MENU; left > 0 && !isHome(); left--) press('escape');
      if (!isHome()) throw new Error(`Seed ${seed}, key ${index}: Esc does not leave the screen "${shell.screen}".`);
    }
  } finally {
    stage.close();
  }
  return screens;
}
