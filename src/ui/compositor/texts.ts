import cliTruncate from 'cli-truncate';
import type { DOMElement } from 'ink';
import wrapAnsi from 'wrap-ansi';
import type { CellGrid } from './cell-grid.ts';
import { parseLine } from './parsing.ts';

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
