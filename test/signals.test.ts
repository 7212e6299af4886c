import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { commandInTerminal, inTerminal, PROGRAM, septet } from './support/program.ts';

/** The flags that have Node run some code before the program. */
const preloading = (code) => ['--require', join(folderWith({ 'first.cjs': code }), 'first.cjs')];

/** A command's first answer becomes work that never ends. */
const BUSY_FOR_EVER = `if (require('node:worker_threads').isMainThread) process.stdout.write = () => {
  require('node:fs').writeSync(1, 'busy');
  for (;;);
};`;

function recording() {
  const file = join(folderWith(), 'run.jsonl');
  septet(['run', '--saves', folderWith(), '--record', file], { input: '.wait 1\n' });
  return file;
}

test.each([
  ['SIGTERM', 'validate', () => []],
  ['SIGTERM', 'run', () => ['--saves', folderWith()]],
  ['SIGINT', 'run', () => ['--saves', folderWith()]],
  ['SIGHUP', 'run', () => ['--saves', folderWith()]],
  ['SIGTERM', 'replay', () => ['--verify', recording()]],
  ['SIGTERM', 'sim', () => ['--seed', '1', '--floors', '0-0']],
  ['SIGTERM', 'charts', () => ['wipe']],
  ['SIGTERM', 'nodes', () => []],
])('%s ends "%s" in the middle of its work', async (signal, command, flags) => {
  const child = spawn(process.execPath, [...preloading(BUSY_FOR_EVER), PROGRAM, command, ...flags()]);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.end('.screen\n');
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
});

/** On Windows a signal that a process sends itself ends it on the spot. SIGPIPE stands in for Ctrl-Break. */
const AS_WINDOWS = `Object.defineProperty(process, 'platform', { value: 'win32' });
  Object.defineProperty(process.versions, 'uv', { value: '1.46.0' });
  const kill = process.kill.bind(process);
  process.kill = (pid) => kill(pid, 'SIGKILL');
  process.on('SIGPIPE', () => process.emit('SIGBREAK'));`;

test.each([
  ['closing the window', 'SIGHUP'],
  ['Ctrl-Break', 'SIGPIPE'],
])('on a simulated Windows, %s saves', async (_name, signal) => {
  const saves = folderWith();
  const game = commandInTerminal(process.execPath, [...preloading(AS_WINDOWS), PROGRAM, '--saves', saves, '--new']);
  await game.sees('PARTY');
  game.signal(signal);
  expect(await game.exited).toBe(0);
  expect(existsSync(join(saves, 'auto-1.json.previous'))).toBe(true);
  expect(game.output()).not.toContain('\x1b[>31u');
});

test.each(['SIGINT', 'SIGUSR2', 'SIGALRM', 'SIGXCPU'])('%s saves and gives the terminal back', async (signal) => {
  const saves = folderWith();
  const game = inTerminal(['--saves', saves, '--new']);
  await game.sees('PARTY');
  game.signal(signal);
  expect([await game.exited, game.terminal.buffer.active.type]).toEqual([0, 'normal']);
  expect(existsSync(join(saves, 'auto-1.json.previous'))).toBe(true);
});

async function underShell() {
  const saves = folderWith();
  const shell = commandInTerminal('bash', ['--norc', '--noprofile', '-i'], { HISTFILE: '' });
  shell.press(`'${process.execPath}' '${PROGRAM}' --new --saves '${saves}'\r`);
  await shell.sees('PARTY');
  const pid = Number(execFileSync('pgrep', ['-P', String(shell.pid)], { encoding: 'utf8' }));
  return { shell, saves, pid };
}

test.each(['Ctrl-Z', 'SIGTSTP', 'SIGSTOP'])('after %s and a resize, fg fills the new window', async (stop) => {
  const { shell, pid } = await underShell();
  if (stop === 'Ctrl-Z') shell.press('\x1a');
  else process.kill(pid, stop);
  await expect.poll(shell.output, { timeout: 30_000 }).toContain('Stopped');
  if (stop !== 'SIGSTOP') await expect.poll(() => shell.terminal.buffer.active.type).toBe('normal');
  shell.resize(120, 40);
  shell.press('fg\r');
  await expect.poll(() => shell.screen().split('\n')[39], { timeout: 30_000 }).toContain('? help');
  shell.press('c');
  await shell.sees('► @ Mira');
});

test('kill ends a suspended game, which saves', async () => {
  const { shell, saves } = await underShell();
  shell.press('\x1a');
  await shell.sees('Stopped');
  shell.press('kill %1\r');
  await shell.sees('Terminated', '\r');
  expect(existsSync(join(saves, 'auto-1.json.previous'))).toBe(true);
});
