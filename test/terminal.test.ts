import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { inTerminal, septet } from './support/program.ts';

const RIGHT = '\x1b[C';
const UP = '\x1b[A';

test('new game, walk, recruit, see the banner, switch, fight, quit, continue', async () => {
  const saves = folderWith();
  const game = inTerminal(['--saves', saves, '--seed', '1']);
  await game.sees('► New game');
  game.press('\r');
  await game.sees('Difficulty');
  game.press('\r');
  await game.sees(/► @ Kael[\s\S]*M Mira/);

  await game.sees('Bryn joined the party', RIGHT);
  game.press('c');
  await game.sees(/► @ Mira[\s\S]*B Bryn[\s\S]*K Kael/);

  // The road leads east to the field, where the rats are.
  await game.sees('Tab target', RIGHT);
  await game.sees('R fall back', RIGHT);
  await game.sees(/Rat +Lv/, `\t${RIGHT}`);
  await game.sees('Rat falls');

  game.press('\x1b');
  await game.sees('Save and quit');
  game.press(`${UP}\r`);
  expect(await game.exited).toBe(0);

  const again = inTerminal(['--saves', saves]);
  await again.sees('► Continue');
  again.press('\r');
  await again.sees(/@.Mira[\s\S]*B.Bryn[\s\S]*K.Kael/);
  expect(again.screen()).not.toContain('joined the party');
});

test.each([
  ['Ctrl-C', (game) => game.press('\x03')],
  ['SIGTERM', (game) => game.signal('SIGTERM')],
  ['SIGHUP', (game) => game.signal('SIGHUP')],
  ['SIGQUIT', (game) => game.signal('SIGQUIT')],
])('%s leaves a save, and the terminal as it was', async (_name, end) => {
  const saves = folderWith();
  const game = inTerminal(['--saves', saves, '--new']);
  await game.sees('PARTY');
  expect(game.terminal.buffer.active.type).toBe('alternate');
  game.press('\x1b[<0;6;4M\x1b[<0;6;4m');
  await game.sees('► @ Mira');
  expect(game.terminal.modes.mouseTrackingMode).toBe('vt200');
  end(game);
  expect(await game.exited).toBe(0);
  expect(game.terminal.buffer.active.type).toBe('normal');
  expect(game.terminal.modes).toMatchObject({
    bracketedPasteMode: false,
    sendFocusMode: false,
    wraparoundMode: true,
    mouseTrackingMode: 'none',
  });
  const farewell = game.output().slice(game.output().lastIndexOf('\x1b[<u'));
  expect(farewell).toContain('\x1b[?25h');
  expect(readdirSync(saves).sort()).toEqual(['auto-1.json', 'auto-1.json.previous', 'recordings', 'settings.yaml']);

  const again = inTerminal(['--saves', saves]);
  await again.sees('► Continue');
  again.press('\r');
  await again.sees('► @ Mira');
});

test('a terminal that is closed leaves a save, and the program ends without a crash', async () => {
  const saves = folderWith();
  const game = inTerminal(['--saves', saves, '--new']);
  await game.sees('PARTY');
  game.hangUp();
  expect(await game.exited).toBe(0);
  expect(readdirSync(saves)).toContain('auto-1.json.previous');
});

test('a mistake in the settings is told with its line, the rest is used, and a finished hint stays gone', async () => {
  const saves = folderWith({ 'settings.yaml': 'format: 1\nkeyPreset: numpad\nmouse: maybe\n' });
  const game = inTerminal(['--saves', saves, '--new']);
  await game.sees('settings.yaml:3: mouse cannot be "maybe"');
  game.press('x');
  await game.sees('Walk with 8 4 2 6');
  await game.sees('Bryn joined the party', '6');
  // C, on a Russian layout.
  game.press('с');
  await game.sees('► @ Mira');
  game.press('\x03');
  await game.exited;

  const again = inTerminal(['--saves', saves, '--new']);
  await again.sees('PARTY');
  expect(again.screen()).not.toContain('Walk with');
});

test('resizing redraws, too small a terminal says what it needs, and a paused game writes nothing', async () => {
  const game = inTerminal(['--saves', folderWith(), '--new']);
  await game.sees('PARTY');
  game.press(' ');
  await game.sees('PAUSED');
  game.resize(50, 12);
  await game.sees('needs 80x24');
  game.resize(1, 1);
  game.resize(120, 40);
  await game.sees(/PARTY.{28}│[\s\S]*\? help/);
  expect(game.screen().split('\n').at(-1)).toContain('? help');
  await game.pause(1500);
  const written = game.output().length;
  await game.pause(700);
  expect(game.output().length).toBe(written);
});

test('--screen-reader writes plain lines from the title into a run, and never moves the cursor', async () => {
  const game = inTerminal(['--saves', folderWith(), '--seed', '1', '--screen-reader']);
  await game.sees('Selected: New game');
  game.press('\r');
  await game.sees('Selected: Pace');
  game.press('\r');
  await expect.poll(game.output, { timeout: 20_000 }).toContain('You, Kael:');
  game.press('\x03');
  expect(await game.exited).toBe(0);
  expect(game.output()).not.toMatch(/\[\?1049|\[[\d;]*[Hm]|[\u2500-\u25ff]/);
});

test('run --ascii answers .screen in ASCII', () => {
  const [{ screen }] = septet(['run', '--ascii'], { input: '.screen\n' }).answers();
  expect(screen.join('')).toMatch(/^[ -~]{1920}$/);
});

test('the screen-reader setting takes effect at once, both ways', async () => {
  const game = inTerminal(['--saves', folderWith()]);
  await game.sees('► New game');
  game.press('\x1b[B\r');
  await game.sees('Screen reader');
  // A key at a time, so that the cursor cannot run past the row.
  while (!game.screen().includes('► Screen reader')) {
    const before = game.screen();
    game.press('\x1b[B');
    while (game.screen() === before) await game.pause(30);
  }
  game.press('\r');
  await game.sees('Selected: Screen reader');
  expect(game.terminal.buffer.active.type).toBe('normal');
  game.press('\r');
  await game.sees('► Screen reader');
  expect(game.terminal.buffer.active.type).toBe('alternate');
});

test('a new game offers the pace and difficulty chosen last time, unless a flag names others', async () => {
  const saves = ['--saves', folderWith()];
  const first = inTerminal(saves);
  await first.sees('► New game');
  first.press('\rdsd');
  await first.sees('‹ hard ›');
  first.press('\r');
  await first.sees('PARTY');
  first.press('\x03');
  await first.exited;
  for (const [flags, difficulty] of [
    [[], 'hard'],
    [['--difficulty', 'easy'], 'easy'],
  ]) {
    const game = inTerminal([...saves, ...flags]);
    await game.sees('► Continue');
    game.press('s\r');
    await game.sees(new RegExp(`‹ turns ›\\s+Difficulty +‹ ${difficulty} ›`));
  }
});

test.runIf(process.platform === 'linux')("V8's helper threads make way for the one that answers keys", async () => {
  const game = inTerminal(['--saves', folderWith()]);
  await game.sees('New game');
  const helpers = readdirSync(`/proc/${game.pid}/task`).filter((thread) => Number(thread) !== game.pid);
  expect(getPriority(game.pid)).toBe(getPriority());
  expect(helpers.filter((thread) => getPriority(Number(thread)) === 19).length).toBeGreaterThanOrEqual(4);
});
