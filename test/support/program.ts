import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';

export const PROGRAM = resolve('dist/septet.cjs');

const { FORCE_COLOR: _forced, ...inherited } = process.env;
const env = { ...inherited, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' };

/** Runs the built program with no terminal. */
export function septet(flags, { input = '', cwd = undefined } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...flags], {
    input,
    cwd,
    env,
    encoding: 'utf8',
  });
  const answers = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, answers };
}

/** Starts the built program in a pseudo-terminal, and reads its screen back through a terminal emulator. */
export function inTerminal(flags, variables = {}) {
  return commandInTerminal(process.execPath, [PROGRAM, ...flags], variables);
}

export function commandInTerminal(command, words, variables = {}) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });

  const child = pty.spawn(command, words, { cols: 80, rows: 24, env: { ...env, ...variables } });
  let output = '';
  let isRunning = true;
  child.onData((data) => {
    output += data;
    terminal.write(data);
  });
  const exited = new Promise((done) =>
    child.onExit(({ exitCode, signal }) => {
      isRunning = false;
      terminal.write('', () => done(signal ? 128 + signal : exitCode));
    }),
  );
  onTestFinished(() => {
    if (isRunning) child.kill('SIGKILL');
  });
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const screen = () =>
    Array.from({ length: terminal.rows }, (_, row) =>
      terminal.buffer.active.getLine(row)?.translateToString(true),
    ).join('\n');
  return {
    terminal,
    exited,
    pid: child.pid,
    screen,
    pause,
    output: () => output,
    press: (bytes) => child.write(bytes),
    /** A terminal that has stopped reading, and one that goes on. */
    stall: () => child.pause(),
    recover: () => child.resume(),
    /** As when its window is closed. */
    hangUp: () => child.destroy(),
    signal: (name) => child.kill(name),
    resize: (columns, rows) => {
      terminal.resize(columns, rows);
      child.resize(columns, rows);
    },
    /** Waits for the screen to show something, pressing `key` meanwhile if one is given. */
    sees: async (pattern, key = '') => {
      for (let tries = 0; tries < 300; tries++) {
        if (typeof pattern === 'string' ? screen().includes(pattern) : pattern.test(screen())) return;
        if (key !== '') child.write(key);
        await pause(key === '' ? 60 : 170);
      }
      throw new Error(`The screen never showed ${pattern}:\n${screen()}`);
    },
  };
}
