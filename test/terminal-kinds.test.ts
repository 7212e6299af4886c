import { describe, expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { asked, eventually, hosting } from './support/hosting.ts';
import { inTerminal } from './support/program.ts';
import { room, SEVEN, scene } from './support/scene.ts';

const newGame = (variables = {}) => inTerminal(['--saves', folderWith(), '--new', '--seed', '1'], variables);

/** Has an emulator draw every character beyond ASCII two columns wide. */
function widen({ unicode }) {
  const wcwidth = (code) => (code < 128 ? 1 : 2);
  unicode.register({ version: 'wide', wcwidth, charProperties: (code) => wcwidth(code) << 1 });
  unicode.activeVersion = 'wide';
}

function columnOf(terminal, text) {
  for (let row = 0; row < terminal.rows; row++) {
    const line = terminal.buffer.active.getLine(row);
    const cells = Array.from({ length: terminal.cols }, (_, column) => line.getCell(column).getChars() || ' ');
    if (cells.join('').includes(text)) return cells.join('').indexOf(text);
  }
  return undefined;
}

describe('where ambiguous characters are wide', () => {
  test('a terminal that says so gets ASCII, and keeps text that is wide everywhere', async () => {
    const game = newGame();
    widen(game.terminal);
    game.terminal.onData(game.press);
    await game.sees('> @ Kael');
    expect(game.screen()).not.toMatch(/\P{ASCII}/u);
    game.press('.say 日本語\r');
    await game.sees('"日本語"');
  });

  test('one that does not answer still has its text in the right columns', async () => {
    const [narrow, wide] = [newGame(), newGame()];
    widen(wide.terminal);
    narrow.terminal.onData(narrow.press);
    for (const game of [narrow, wide]) await game.sees('? help');
    const columns = ({ terminal }) => ['Kael', 'Mira', '? help'].map((text) => columnOf(terminal, text));
    expect(columns(wide)).toEqual(columns(narrow));
    expect(narrow.screen()).toContain('► @ Kael');
  });
});

test('a locale that is not UTF-8 gets only ASCII', async () => {
  const game = newGame({ LC_ALL: 'en_GB.ISO-8859-1' });
  await game.sees('> @ Kael');
  expect(game.output()).not.toMatch(/\P{ASCII}/u);
});

test('a dumb terminal gets no escape code, even if the screen-reader setting is turned off', async () => {
  const game = inTerminal(['--saves', folderWith()], { TERM: 'dumb' });
  const says = (text) => eventually(game.output).toContain(text);
  await says('Selected: New game');
  game.press('s\r');
  await says('Screen reader');
  while (!game.output().includes('Selected: Screen reader')) {
    const before = game.output();
    game.press('s');
    await eventually(game.output).not.toBe(before);
  }
  game.press('\r\x1b');
  await eventually(() => game.output().split('New game').length).toBeGreaterThan(2);
  game.press('\x03');
  expect(await game.exited).toBe(0);
  expect(game.output()).not.toContain('\x1b');
});

test("the sim's progress bar needs no escape code", async () => {
  const sim = inTerminal(['sim', '--seed', '1', '--floors', '0-0'], { TERM: 'dumb' });
  await sim.exited;
  expect(sim.output()).toContain('1/1 runs');
  expect(sim.output()).not.toContain('\x1b');
});

test('the wheel sends no arrows during the game, and is put back after', async () => {
  const game = newGame();
  await game.sees('PARTY');
  game.press('\x03');
  await game.exited;
  expect(game.output().match(/(?<=\[\?1007)./g)).toEqual(['s', 'l', 'h', 'r']);
});

test('a long unmarked paste does nothing on the map, and is typed into the console', async () => {
  const game = newGame();
  await game.sees('► @ Kael');
  game.press(`${'c?'.repeat(4500)}\x1b[I\x1b`);
  await game.sees('Save and quit');
  game.press('\x1b');
  await game.sees('► @ Kael');
  game.press('.');
  await game.sees('.▏');
  game.press(`${'a'.repeat(4090)}12345${'z'.repeat(5000)}`);
  await game.sees('a12345▏');
});

describe('a visitor', () => {
  async function outputFor(term, env, wanted) {
    const { signIn } = await hosting(scene(room(), { roster: SEVEN }));
    const { client } = await signIn();
    const channel = await asked((done) =>
      client.shell({ term, cols: 80, rows: 24 }, { env: { LANG: 'C.UTF-8', ...env } }, done),
    );
    let output = '';
    channel.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
    await eventually(() => output).toContain(wanted);
    return output;
  }

  test('gets the colours of their TERM, or of their FORCE_COLOR', async () => {
    expect(await outputFor('alacritty', {}, 'Mira')).toContain('38;2;');
    expect(await outputFor('xterm', { FORCE_COLOR: '2' }, 'Mira')).toContain('38;5;');
  });

  test('gets ASCII in a locale that is not UTF-8', async () => {
    expect(await outputFor('xterm', { LANG: 'C' }, 'Mira')).not.toMatch(/\P{ASCII}/u);
  });

  test('gets no escape code on a dumb terminal', async () => {
    expect(await outputFor('dumb', {}, 'Mira')).not.toContain('\x1b');
  });

  test('has the whole of an unmarked paste typed, though it is more keys than a visitor may press', async () => {
    const { channel, sees } = await (await hosting(scene(room(), { roster: SEVEN }))).seated();
    channel.write('.');
    await sees('.▏');
    channel.write(`${'a'.repeat(200)}end`);
    await sees('aend▏');
  });

  test('gets ASCII where ambiguous characters are wide', async () => {
    const { visit } = await hosting(scene(room(), { roster: SEVEN }));
    const { channel, sees, screen } = await visit();
    await sees('►');
    channel.write('\x1b[2;15R');
    await eventually(screen).toMatch(/^\p{ASCII}*Who will you play\?\p{ASCII}*$/u);
  });
});
