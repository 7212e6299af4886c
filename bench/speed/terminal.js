// The built program in a pseudo-terminal.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import pty from '@lydell/node-pty';
import { SettingsFile } from '../../src/cli/settings-file.ts';
import { packageRoot } from '../../src/files/locations.ts';
import { encodeSave } from '../../src/files/saves/format.ts';
import { fight, percentile, TICK } from './fight.js';

export const PROGRAM = join(packageRoot(), 'dist', 'septet.cjs');

/** Extra certificates slow every start of Node by the same amount, which would flatter the ratio. */
const { NODE_EXTRA_CA_CERTS: _certificates, ...ENVIRONMENT } = process.env;

function start(flags) {
  const child = pty.spawn(process.execPath, flags, {
    cols: 120,
    rows: 40,
    env: { ...ENVIRONMENT, COLORTERM: 'truecolor' },
  });
  const exited = new Promise((done) => child.onExit(done));
  /** The milliseconds until the program writes something that matches. */
  const until = (pattern) =>
    new Promise((done, fail) => {
      const since = performance.now();
      let text = '';
      const timer = setTimeout(
        () =>
          fail(new Error(`The program never wrote ${pattern}, but:\n${stripVTControlCharacters(text).slice(-2000)}`)),
        20_000,
      );
      const listener = child.onData((data) => {
        text += data;
        if (!pattern.test(text)) return;
        listener.dispose();
        clearTimeout(timer);
        done(performance.now() - since);
      });
    });
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  return { until, exited, stop, press: (key) => child.write(key) };
}

async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'septet-bench-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A newcomer's folder is empty. One who comes back has settings, and saves for the title screen to offer. */
export const startUp = (report) =>
  inFolder(async (folder) => {
    const [empty, used] = [join(folder, 'empty'), join(folder, 'used')];
    mkdirSync(used);
    const save = encodeSave(fight(), { id: null, marks: [], mods: [], overrides: [], pace: 'real' });
    for (let slot = 1; slot <= 10; slot++) writeFileSync(join(used, `auto-${slot}.json`), save);
    new SettingsFile(used).keep({ learned: ['walk', 'talk'] });
    const toTitle = async (saves) => {
      const since = performance.now();
      const game = start([PROGRAM, '--saves', saves]);
      await game.until(/New game/);
      const time = performance.now() - since;
      await game.stop();
      return time;
    };
    const [bare, first, later] = [[], [], []];
    for (let count = 0; count < 21; count++) {
      const since = performance.now();
      await start(['-e', '0']).exited;
      bare.push(performance.now() - since);
      first.push(await toTitle(empty));
      later.push(await toTitle(used));
    }
    report('Start to the title screen', percentile(first, 0.5), 'node -e 0', percentile(bare, 0.5), 'ms', 7);
    report('The same, with ten saves', percentile(later, 0.5), 'node -e 0', percentile(bare, 0.5), 'ms', 7);
  });

/**
 * In real time frames come anyway, so the key is one whose answer can be read: sneaking, which the panels must show.
 * At turn pace it is the wait key, which buys five ticks: a step might meet a wall, and draw nothing.
 */
export const keyToScreen = (report) =>
  inFolder(async (folder) => {
    const [save, mod] = [join(folder, 'fight.json'), join(folder, 'mod')];
    mkdirSync(mod);
    writeFileSync(
      join(mod, 'tough.yaml'),
      ['rat', 'tusker'].map((id) => `- { kind: foe, id: ${id}, hp: 1000000, attack: 0.1 }\n`).join(''),
    );
    for (const [pace, limit] of [
      ['real', 1.2],
      ['turn', 0.4],
    ]) {
      writeFileSync(save, encodeSave(fight(), { id: null, marks: [], mods: [], overrides: [], pace }));
      const game = start([PROGRAM, '--saves', folder, '--mod', mod, '--load', save]);
      await game.until(/Play a copy/);
      game.press('\x1b[B\r');
      await game.until(/PARTY/);
      if (pace === 'real') game.press(' ');
      const times = [];
      for (let count = -10; count < 60; count++) {
        await pause(pace === 'real' ? 130 + Math.random() * TICK : 900);
        const shown = game.until(pace === 'real' ? /sneaking/ : /\?2026l/);
        game.press(pace === 'real' ? 't' : ' ');
        const time = await shown;
        if (count >= 0) times.push(time);
        if (pace === 'real') game.press('t');
      }
      await game.stop();
      report(`Key to screen, 95th percentile, ${pace} pace`, percentile(times, 0.95), 'one tick', TICK, 'ms', limit);
    }
  });
