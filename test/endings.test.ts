import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { monkey } from './support/monkey.ts';
import { commandInTerminal, inTerminal, PROGRAM } from './support/program.ts';
import { content } from './support/scene.ts';

function expectRestored({ terminal }) {
  expect(terminal.buffer.active.type).toBe('normal');
  expect(terminal.modes).toMatchObject({ bracketedPasteMode: false, mouseTrackingMode: 'none', wraparoundMode: true });
}

test('an exception leaves the terminal as it was, and says where the recording is', async () => {
  const folder = folderWith({ 'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('A planted fault.'); });" });
  const game = commandInTerminal(process.execPath, [
    '--require',
    join(folder, 'fault.cjs'),
    PROGRAM,
    '--saves',
    folder,
    '--new',
  ]);
  await game.sees('PARTY');
  game.signal('SIGUSR2');
  expect(await game.exited).toBe(1);
  expectRestored(game);
  const [, recording] = /recorded in (\S+)/.exec(game.output());
  expect([game.output().includes('A planted fault.'), existsSync(recording)]).toEqual([true, true]);
});

test.skipIf(process.platform === 'win32')('Ctrl-Z gives the shell its terminal back, and fg goes on', async () => {
  const game = commandInTerminal('bash', ['--norc', '-i']);
  game.press(`"${process.execPath}" "${PROGRAM}" --new --saves "${folderWith()}"\r`);
  await game.sees('PARTY');
  game.press('\x1a');
  await game.sees('Stopped');
  expect(game.terminal.buffer.active.type).toBe('normal');
  game.press('fg; exit\r');
  await game.sees('PARTY');
  game.press('c');
  await game.sees('► @ Mira');
  game.press('\x03');
  expect(await game.exited).toBe(0);
});

test('a storm of resizes down to 1x1 leaves a game that plays', async () => {
  const game = inTerminal(['--saves', folderWith(), '--new']);
  await game.sees('PARTY');
  for (let count = 0; count < 120; count++) {
    game.resize(
      1 + ((count * 37) % 200) * (count % 7 === 0 ? 0 : 1),
      1 + ((count * 11) % 60) * (count % 7 === 0 ? 0 : 1),
    );
    await game.pause(5);
  }
  game.resize(80, 24);
  await game.sees('? help');
  game.press('c');
  await game.sees('► @ Mira');
});

/** Each resize is a whole frame, and these are far more than the system will hold for a terminal. */
async function stalledGame(folder) {
  const game = inTerminal(['--saves', folder, '--new', '--stakes', 'story'], { COLORTERM: 'truecolor' });
  await game.sees('PARTY');
  game.stall();
  for (let count = 0; count < 20; count++) {
    game.resize(200 + count, 60);
    await game.pause(100);
  }
  return game;
}

test('a terminal that stops reading does not stop the game, and is shown the present when it goes on', async () => {
  const folder = folderWith();
  const game = await stalledGame(folder);
  game.press('c.save camp\r');
  await expect.poll(() => existsSync(join(folder, 'camp.json')), { timeout: 20_000 }).toBe(true);
  game.recover();
  await game.sees('► @ Mira');
  game.press('\x03');
  expect(await game.exited).toBe(0);
  expectRestored(game);
});

test('a game that is told to end behind a stalled terminal saves, and ends', async () => {
  const folder = folderWith();
  const game = await stalledGame(folder);
  game.signal('SIGTERM');
  await expect.poll(() => existsSync(join(folder, 'auto-1.json.previous')), { timeout: 20_000 }).toBe(true);
  expect(await game.exited).toBe(0);
});

test('random keys cause no crash, and no screen that Esc cannot leave', () => {
  expect(Object.keys(monkey(content, 1, 600)).length).toBeGreaterThan(5);
  expect(Object.keys(monkey(content, 1, 200, 'visitor'))).toEqual(expect.arrayContaining(['lobby', 'map']));
});
