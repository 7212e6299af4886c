import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSave } from '../src/files/saves/save-file.ts';
import { folderWith } from './support/folder.ts';
import { inTerminal } from './support/program.ts';
import { room } from './support/scene.ts';

const ROOM = JSON.stringify({ kind: 'map', id: 'room', grid: room(41, 21) });

async function inRoom(flags = [], variables = {}) {
  const folder = folderWith({ 'room.yaml': ROOM });
  const start = ['--map', join(folder, 'room.yaml'), '--set', 'party.startingRoster=kael,mira,bryn'];
  const game = inTerminal([...start, '--saves', folder, ...flags], variables);
  await game.sees('PARTY');
  let saves = 0;
  let last = { x: 20, y: 10 };
  /** How far Kael has gone since this was last asked. */
  const walked = async () => {
    const file = join(folder, `look-${++saves}.json`);
    game.press(`.save look-${saves}\r`);
    await expect.poll(() => existsSync(file), { timeout: 30_000 }).toBe(true);
    const { x, y } = readSave(file).game.world.level.bodies.find(({ id }) => id === 'kael');
    const way = [x - last.x, y - last.y];
    last = { x, y };
    return way;
  };
  return { ...game, walked };
}

test('keys walk in any grouping, case, layout and keypad mode, and other input does nothing', async () => {
  const { press, walked } = await inRoom(['--pace', 'turn']);
  for (const [what, bytes, way] of [
    ['three in one read', 'www', [0, -3]],
    ['Caps Lock', 'D', [1, 0]],
    ['Cyrillic, then Latin', 'вd', [2, 0]],
    ['Greek', 'σ', [0, 1]],
    ['the keypad', '\x1b[6~', [1, 1]],
    ['the keypad in application mode', '\x1bOC', [1, 0]],
    ['a kitty press and release', '\x1b[100;1:1u\x1b[100;1:3u', [1, 0]],
    ['pasted text', '\x1b[200~dddd\x1b[201~', [0, 0]],
    ['unknown sequences', '\x1b[25;5~\x1b]11;rgb:0/0/0\x07\x1bP>|dd\x1b\\', [0, 0]],
  ]) {
    press(bytes);
    expect([what, await walked()]).toEqual([what, way]);
  }
});

/** These keys mean what they do by the time between them, which a busy machine can stretch. */
const TIMED = { retry: 2 };

test('with releases, two directions walk diagonally, and losing focus lets go of both', TIMED, async () => {
  const { press, pause, walked } = await inRoom();
  press('\x1b[?11u\x1b[100;1:1u\x1b[115;1:1u');
  await pause(700);
  press('\x1b[O\x1b[I');
  await pause(500);
  const [across, down] = await walked();
  expect(down).toBeGreaterThan(0);
  expect(across - down).toBeLessThanOrEqual(1);
  await pause(500);
  expect(await walked()).toEqual([0, 0]);
});

test('with no releases, a tap that turns out to be held leaves the cursor on the first leader', TIMED, async () => {
  const { press, pause, sees } = await inRoom();
  press('c');
  await pause(350);
  press('cccc');
  await sees(/►\[@\]Kael[\s\S]*2 M Mira[\s\S]*3 B Bryn/);
  press('2');
  await sees('► @ Mira');
});

test.each([
  ['24-bit', { COLORTERM: 'truecolor' }, ['24-bit']],
  ['256', { COLORTERM: '' }, ['256']],
  ['16', { COLORTERM: '', TERM: 'xterm' }, ['16']],
  ['no', { NO_COLOR: '1' }, []],
])('a terminal with %s colours is sent no others, and --ascii sends only ASCII', async (_, variables, wanted) => {
  const game = await inRoom(['--ascii'], variables);
  game.press('?');
  await game.sees('Esc');
  const codes = game
    .output()
    .split('\x1b[')
    .flatMap((part) => /^([\d;]*)m/.exec(part)?.[1] ?? []);
  const depths = codes.flatMap((code) => {
    if (/\b[34]8;2;/.test(code)) return '24-bit';
    if (/\b[34]8;5;/.test(code)) return '256';
    return /\b([349]|10)[0-7]\b/.test(code) ? '16' : [];
  });
  expect([...new Set(depths)]).toEqual(wanted);
  expect(game.output()).not.toMatch(/\P{ASCII}/u);
});
