import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { shippedContent } from '../files/content/loading.ts';
import { newGame } from '../game/new-game.ts';
import { KeyDecoder } from '../terminal/keys/decoder.ts';
import type { KeyEvent } from '../terminal/keys/key-event.ts';
import { keyEvent } from '../terminal/keys/key-event.ts';
import { App } from '../ui/app.tsx';
import type { Size } from '../ui/session/shell.ts';
import { Shell, SMALLEST } from '../ui/session/shell.ts';
import type { Pace, SlotSummary, Storage } from '../ui/session/storage.ts';
import { ACCEPTED } from '../world/answer.ts';
import type { Content } from '../world/content/content.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { Play } from './play.ts';

export interface ScreenOptions {
  pace?: Pace;
  size?: Size;
  /** What the title screen shows and starts a run on, where there is no scene. */
  content?: Content;
  /** A scene that is already a fight begins paused, as a loaded one does. Without this it is set going. */
  staysPaused?: boolean;
  /** Whether a newcomer's hints are shown. */
  teaches?: boolean;
  /** The saves that the title screen finds. */
  slots?: SlotSummary[];
}

export interface Screen {
  shell: Shell;
  /** Taps each key in turn. Keys are named as for `.key`. */
  key(...keys: string[]): void;
  down(key: string): void;
  up(key: string): void;
  /** One read from a terminal, which reports no releases unless the bytes say so. */
  bytes(text: string): void;
  /** Moves the test's own clock, with a beat every 50 ms. */
  wait(seconds: number): void;
  text(): string;
  /** The same with its colour codes. */
  coloured(): string;
}

const BEAT = 1000 / TICKS_PER_SECOND;

/** The real Ink tree of any shell. `pass` moves its clock by some milliseconds, and gives the time. */
export function screenOn(shell: Shell, pass = (_by: number): number => shell.options.clock()): Screen {
  // A snapshot must not depend on the terminal that the tests run in.
  chalk.level = 3;
  const ink = render(<App shell={shell} />);
  // The library's terminal is 100 columns wide, and Ink pads nothing beyond that.
  Object.defineProperty(ink.stdout, 'columns', { get: () => Math.max(100, shell.size.columns) });
  const decoder = new KeyDecoder();
  const coloured = (): string => {
    shell.session?.catchUp();
    shell.refresh();
    ink.rerender(<App shell={shell} />);
    return ink.lastFrame() ?? '';
  };
  const send = (event: KeyEvent): void => {
    shell.press(event);
    coloured();
  };

  return {
    shell,
    coloured,
    text: () => stripVTControlCharacters(coloured()).replace(/ +$/gm, ''),
    down: (key) => send(keyEvent(key, 'down')),
    up: (key) => send(keyEvent(key, 'up')),
    key: (...keys) => {
      for (const key of keys) for (const phase of ['down', 'up'] as const) send(keyEvent(key, phase));
    },
    bytes: (text) => decoder.feed(text, pass(0)).forEach(send),
    wait: (seconds) => {
      for (let left = Math.round(seconds * 1000); left > 0; left--) if (pass(1) % BEAT === 0) shell.session?.beat();
    },
  };
}

/** The screens over a scene, or with none the title, under ink-testing-library. No file is read or written. */
export function screenOf(
  scene?: Pick<Play, 'game'>,
  options: ScreenOptions = {},
): Screen & { counts: { bells: number; autosaves: number } } {
  const { pace = 'real', size = SMALLEST, staysPaused = false, teaches = false, slots = [] } = options;
  const { content = scene?.game.world.content ?? shippedContent() } = options;
  let now = 0;
  const counts = { bells: 0, autosaves: 0 };
  const storage: Storage = {
    defaults: { pace, difficulty: 'normal', seed: undefined },
    begin: ({ pace, ...choices }) => ({ game: newGame(content, choices), pace }),
    mods: () => Object.values(content.mod),
    slots: () => slots,
    remove: () => ACCEPTED,
    open: () => ({ ok: false, reason: 'storage', message: 'The save "auto-1" is damaged, and was kept aside.' }),
    autosave: () => {
      counts.autosaves++;
      return ACCEPTED;
    },
    save: (_run, name = 'auto-1') => ({ ok: true, file: name }),
  };
  const shell = new Shell({ storage, audience: 'player', teaches, clock: () => now, onBell: () => counts.bells++ });
  shell.size = size;
  if (scene !== undefined) shell.play({ game: scene.game, pace });
  if (shell.isPaused && !staysPaused) shell.go({ type: 'pause' });
  return { counts, ...screenOn(shell, (by) => (now += by)) };
}
