import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '../ui/session/preferences.ts';
import { mixSeed } from '../world/random.ts';
import { colourDepthOf } from './abilities.ts';
import { CellGrid, INVERSE_WITHOUT_COLOUR } from './cell-grid.ts';
import { pack } from './colour.ts';
import { isInWindow, looksAlike, UNSEEN_CHANGE } from './likeness.ts';
import { ScreenWriter } from './screen-writer.ts';
import { parseLine } from './texts.ts';

function frameOf(text) {
  const grid = new CellGrid(12, 1);
  const row = parseLine(`\x1b[38;2;255;64;64m\x1b[48;2;0;0;0m${text}`);
  for (let column = 0; column < row.width; column++) grid.copy(grid.indexOf(column, 0), row, column);
  return grid;
}

test('in 256 colours a dull telegraph stays red, where a dull floor goes grey', () => {
  const written = (style) => {
    const grid = new CellGrid(1, 1);
    grid.set(0, '×', 0xff7058, 0x783838, style);
    return Number(/48;5;(\d+)/.exec(new ScreenWriter('256').changesTo(grid))[1]);
  };
  expect(written(INVERSE_WITHOUT_COLOUR)).toBe(88);
  expect(written(0)).toBeGreaterThanOrEqual(232);
});

test('a terminal shows each frame, wide characters too, from the changes alone', async () => {
  const terminal = new xterm.Terminal({ cols: 12, rows: 1, allowProposedApi: true });
  const writer = new ScreenWriter('true');
  for (const text of ['ab美cd', 'a美e\u0301 d', 'plain']) {
    await new Promise((done) => terminal.write(writer.changesTo(frameOf(text)), done));
    expect(terminal.buffer.active.getLine(0).translateToString().trimEnd()).toBe(text);
  }
});

test('only changed cells are written, in one synchronized write', () => {
  const writer = new ScreenWriter('none');
  writer.changesTo(frameOf('abc'));
  expect(writer.changesTo(frameOf('abc'))).toBe('');
  expect(writer.changesTo(frameOf('axc'))).toBe('\x1b[?2026h\x1b[1;2H\x1b[0mx\x1b[0m\x1b[?2026l');
});

test.each([
  [{ COLORTERM: 'truecolor' }, '38;2;255;64;64'],
  [{ TERM: 'xterm-256color', XTERM_VERSION: 'XTerm(379)' }, '38;2;255;64;64'],
  [{ TERM: 'tmux-256color', XTERM_VERSION: 'XTerm(379)' }, '38;5;203'],
  [{ TERM: 'xterm' }, '0;91;40m'],
  [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, '[0ma'],
])('red in %j is %s', (environment, code) => {
  expect(new ScreenWriter(colourDepthOf(environment)).changesTo(frameOf('a'))).toContain(code);
});

test('--ascii writes no other characters', () => {
  const written = new ScreenWriter('none').changesTo(frameOf('►■é美│'), { ...DEFAULT_PREFERENCES, ascii: true });
  expect(written).toContain('>#e');
  expect(Buffer.from(written).every((byte) => byte < 128)).toBe(true);
});

test('a control code in a cell never reaches the terminal', () => {
  const frame = new CellGrid(3, 1);
  for (const [index, character] of ['\x07', '\x9b2J', '\x1b]0;title'].entries()) frame.set(index, character, 0, 0);
  const written = new ScreenWriter('none').changesTo(frame);
  expect(written.replaceAll('\x1b[', '')).toMatch(/^\P{Cc}+$/u);
});

test('a terminal that scrolls its own cells shows each frame, to within what no eye can see', async () => {
  const [width, height] = [40, 12];
  const frameAt = (x, y, paneWidth) => {
    const frame = new CellGrid(width, height);
    frame.window = { left: 4, top: 1, width: width - 4 - paneWidth, height: height - 3, x, y };
    for (let index = 0; index < width * height; index++) {
      const [column, row] = [index % width, Math.floor(index / width)];
      const luck = (isInWindow(frame, index) ? mixSeed(column + x, row + y) : mixSeed(column, row, 'panel')) >>> 1;
      const light = isInWindow(frame, index) ? (column >> 2) + x + 40 : 0;
      frame.set(
        index,
        ' .#%~'[luck % 5],
        pack(luck % 200, 90, light),
        pack(light, ((luck >> 8) % 3) * 30, 20),
        (luck >> 4) % 2,
      );
    }
    return frame;
  };
  for (const paneWidth of [0, 6]) {
    const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
    const writer = new ScreenWriter('true');
    const sizes = [];
    for (const [x, y] of [
      [0, 0],
      [2, 0],
      [0, 0],
      [0, 1],
      [2, 2],
      [0, 1],
      [-4, -2],
      [-4, 30],
    ]) {
      const frame = frameAt(x, y, paneWidth);
      const changes = writer.changesTo(frame);
      sizes.push(changes.length);
      await new Promise((done) => terminal.write(changes, done));
      const shown = new CellGrid(width, height);
      for (let index = 0; index < width * height; index++) {
        const cell = terminal.buffer.active.getLine(Math.floor(index / width)).getCell(index % width);
        const style = cell.getChars() === ' ' ? frame.styles[index] : Number(cell.isBold() > 0);
        shown.set(index, cell.getChars(), cell.getFgColor(), cell.getBgColor(), style);
      }
      const wrong = frame.characters.flatMap((_, index) =>
        looksAlike(shown, index, frame, index, isInWindow(frame, index) ? UNSEEN_CHANGE : 0) ? [] : index,
      );
      expect(wrong, `at ${x} ${y}`).toEqual([]);
    }
    expect(Math.max(...sizes.slice(1, 4))).toBeLessThan(sizes[0] * 0.4);
  }
});
