import cliTruncate from 'cli-truncate';
import type { DOMElement } from 'ink';
import wrapAnsi from 'wrap-ansi';

import { BOLD, CellGrid, cellsOfText, UNSET } from './cell-grid.ts';
import { pack } from './colour.ts';

/** An Ink `<Text>` as rows of cells. Most stay the same from frame to frame, so each keeps its last. */

const kept = new WeakMap<DOMElement, { text: string; width: number; rows: CellGrid[] }>();

function styled(element: DOMElement, text: string, index: number): string {
  return text === '' ? text : (element.internal_transform?.(text, index) ?? text);
}

function textIn(element: DOMElement): string {
  let text = '';
  element.childNodes.forEach((child, index) => {
    text += child.nodeName === '#text' ? child.nodeValue : styled(child, textIn(child), index);
  });
  return text;
}

export function rowsOf(element: DOMElement, width: number): CellGrid[] {
  const inner = textIn(element);
  // The element's own style is part of what it shows.
  const text = styled(element, '.', 0) + inner;
  const last = kept.get(element);
  if (last?.text === text && last.width === width) return last.rows;
  const parse = (lines: string): CellGrid[] =>
    lines.split('\n').map((line, index) => parseLine(styled(element, line, index)));
  let rows = parse(inner);
  if (rows.some((row) => row.width > width)) {
    const wraps = (element.style.textWrap ?? 'wrap') === 'wrap';
    rows = parse(wraps ? wrapAnsi(inner, width, { trim: false, hard: true }) : cliTruncate(inner, width));
  }
  kept.set(element, { text, width, rows });
  return rows;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds Ink's colour codes.
const COLOUR_CODE = /\x1b\[([\d;]*)m/;

/** Reads a line of styled text into a grid one row high. Ink is made to write 24-bit colour and no other. */
export function parseLine(line: string): CellGrid {
  const parts = line.split(COLOUR_CODE);
  const runs = parts.map((part, index) => (index % 2 === 0 ? cellsOfText(part) : []));
  const row = new CellGrid(
    runs.reduce((width, run) => width + run.length, 0),
    1,
  );
  let [column, foreground, background, style] = [0, UNSET, UNSET, 0];
  parts.forEach((part, index) => {
    for (const character of runs[index] ?? []) row.set(column++, character, foreground, background, style);
    if (index % 2 === 0) return;
    const [code, , red = 0, green = 0, blue = 0] = part.split(';').map(Number);
    if (code === 38) foreground = pack(red, green, blue);
    if (code === 48) background = pack(red, green, blue);
    if (code === 39 || code === 0) foreground = UNSET;
    if (code === 49 || code === 0) background = UNSET;
    if (code === 1) style = BOLD;
    if (code === 22 || code === 0) style = 0;
  });
  return row;
}
