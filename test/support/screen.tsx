import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { KeyDecoder } from '../../src/terminal/keys/decoder.ts';
import { keyEvent } from '../../src/terminal/keys/key-event.ts';
import { App } from '../../src/ui/app.tsx';
import { Shell } from '../../src/ui/session/shell.ts';

/** The real Ink tree under ink-testing-library, over a scene or at the title, on a clock that the test moves. */
export function screenOf(
  scene = undefined,
  { pace = 'real', staysPaused = false, teaches = false, slots = [], size = { columns: 80, rows: 24 } } = {},
) {
  let now = 0;
  const counts = { bells: 0, autosaves: 0 };
  const storage = {
    defaults: { pace, difficulty: 'normal', seed: undefined },
    slots: () => slots,
    remove: () => ({ ok: true }),
    open: () => ({ ok: false, reason: 'storage', message: 'The save "auto-1" is damaged, and was kept aside.' }),
    autosave: () => ({ ok: ++counts.autosaves > 0 }),
    save: (_run, name) => ({ ok: true, file: name }),
  };
  const shell = new Shell({ storage, audience: 'player', teaches, clock: () => now, onBell: () => counts.bells++ });
  shell.size = size;
  if (scene !== undefined) shell.play({ game: scene.game, pace });
  // A scene that is already a fight would begin paused, as a loaded one does.
  if (shell.isPaused && !staysPaused) shell.go({ type: 'pause' });
  return { counts, ...screenOn(shell, (by) => (now += by)) };
}

/** The same over any shell. `pass` moves its clock by some milliseconds, and gives the time. */
export function screenOn(shell, pass = (_by) => shell.options.clock()) {
  const ink = render(<App shell={shell} />);
  // The library's terminal is 100 columns wide, and Ink pads nothing beyond that.
  Object.defineProperty(ink.stdout, 'columns', { get: () => Math.max(100, shell.size.columns) });
  const flush = () => {
    shell.session?.catchUp();
    shell.refresh();
    ink.rerender(<App shell={shell} />);
  };
  const send = (event) => {
    shell.press(event);
    flush();
  };
  const decoder = new KeyDecoder();
  return {
    shell,
    down: (key) => send(keyEvent(key, 'down')),
    up: (key) => send(keyEvent(key, 'up')),
    key: (...keys) => {
      for (const key of keys) {
        send(keyEvent(key, 'down'));
        send(keyEvent(key, 'up'));
      }
    },
    /** One read from a terminal, which reports no releases unless the bytes say so. */
    bytes: (text) => decoder.feed(text, pass(0)).forEach(send),
    /** Moves the clock, with a beat every 50 ms. */
    wait: (seconds) => {
      for (let left = Math.round(seconds * 1000); left > 0; left--) {
        if (pass(1) % 50 === 0) shell.session?.beat();
      }
    },
    coloured: () => {
      flush();
      return ink.lastFrame();
    },
    text: () => {
      flush();
      return stripVTControlCharacters(ink.lastFrame()).replace(/ +$/gm, '');
    },
  };
}
