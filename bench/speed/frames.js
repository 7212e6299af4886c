// A frame, beside two other ways of drawing the very same cells.
import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import chalk from 'chalk';
import { Box, render, Text } from 'ink';
import { createElement } from 'react';
import { blueOf, greenOf, redOf, toHex } from '../../src/terminal/colour.ts';
import { costOf, cpuOf, fight } from './fight.js';

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 40 },
  { columns: 200, rows: 60 },
];
const FRAMES = 300;
const FRAMES_FOR_INK = 8;

async function withTerminalKit(frames, { columns, rows }) {
  // Loaded only now, so that it is no part of the measure of memory.
  const { default: kit } = await import('terminal-kit');
  let bytes = 0;
  const stdout = Object.assign(new Writable(), { columns, rows, isTTY: true });
  stdout.write = (text) => {
    bytes += Buffer.byteLength(text);
    return true;
  };
  const terminal = kit.createTerminal({
    stdin: new PassThrough(),
    stdout,
    stderr: stdout,
    generic: 'xterm-truecolor',
    appId: 'xterm-truecolor',
    isTTY: true,
    processSigwinch: false,
  });
  const buffer = new kit.ScreenBufferHD({ dst: terminal, width: columns, height: rows });
  const colour = (rgb) => ({ r: redOf(rgb), g: greenOf(rgb), b: blueOf(rgb), a: 255 });
  const draw = ({ characters, foregrounds, backgrounds }) => {
    characters.forEach((character, index) => {
      const attr = { color: colour(foregrounds[index]), bgColor: colour(backgrounds[index]) };
      buffer.put({ x: index % columns, y: Math.floor(index / columns), attr }, '%s', character);
    });
    buffer.draw({ delta: true });
  };
  frames.forEach(draw);
  bytes = 0;
  return { cpu: cpuOf(() => frames.forEach(draw)) / frames.length, bytes: bytes / frames.length };
}

function withPlainInk(frames, size) {
  const { columns, rows } = size;
  const treeOf = ({ characters, foregrounds, backgrounds }) => {
    const styled = characters.map((character, index) =>
      chalk.hex(toHex(foregrounds[index])).bgHex(toHex(backgrounds[index]))(character),
    );
    const lines = Array.from({ length: rows }, (_, row) => styled.slice(row * columns, (row + 1) * columns).join(''));
    return createElement(Box, { flexDirection: 'column' }, ...lines.map((line) => createElement(Text, null, line)));
  };
  const stdout = Object.assign(new EventEmitter(), size, { write: () => true });
  const ink = render(treeOf(frames[0]), { stdout, stdin: new EventEmitter(), debug: true, patchConsole: false });
  const later = Array.from({ length: FRAMES_FOR_INK }, (_, index) => frames[index + 1]);
  const cpu = cpuOf(() => {
    for (const frame of later) ink.rerender(treeOf(frame));
  });
  ink.unmount();
  return cpu / later.length;
}

export async function frames(report) {
  for (const size of SIZES) {
    const kept = [];
    const own = await costOf(fight({ hasFire: true }), size, FRAMES, ({ characters, foregrounds, backgrounds }) =>
      kept.push({ characters: [...characters], foregrounds: foregrounds.slice(), backgrounds: backgrounds.slice() }),
    );
    const other = await withTerminalKit(kept, size);
    const at = `${size.columns}x${size.rows}`;
    report(`CPU for a frame, ${at}`, own.frame, 'terminal-kit', other.cpu, 'ms', 0.4);
    report(`CPU for a frame, ${at}`, own.frame, 'plain Ink', withPlainInk(kept, size), 'ms', 1 / 40);
    report(`Bytes for a frame, ${at}`, own.bytes / 1000, 'terminal-kit', other.bytes / 1000, 'kB', 0.4);
  }
}

export async function largeMap(report) {
  const [usual, large] = [await costOf(fight(), SIZES[1], FRAMES), await costOf(fight({ area: 10 }), SIZES[1], FRAMES)];
  report('A tick, ten times the cells', large.tick, 'the usual map', usual.tick, 'ms', 1.5);
  report('A frame, ten times the cells', large.frame, 'the usual map', usual.frame, 'ms', 1.5);
}
