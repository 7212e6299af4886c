import boxes from 'cli-boxes';
import type { DOMElement } from 'ink';
import { type CellGrid, type Rectangle, UNSET } from './cell-grid.ts';
import { rgbOf } from './colour.ts';
import { rowsOf } from './texts.ts';

/**
 * Copies a tree that Ink has laid out into cells. Ink's own writer would make one string of it, at ten times the cost,
 * for us to parse back. `panels.test.tsx` holds the two to the same picture.
 */

type Style = DOMElement['style'];

/** The part of the grid that may be painted. It ends before `right` and `bottom`. */
interface Clip {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const colourOf = (colour: string | undefined): number => (colour === undefined ? UNSET : rgbOf(colour));

function indexIn(grid: CellGrid, clip: Clip, column: number, row: number): number {
  return column < clip.left || column >= clip.right || row < clip.top || row >= clip.bottom
    ? -1
    : row * grid.width + column;
}

/** What is left of a box within its border. */
function insideOf({ left, top, width, height }: Rectangle, style: Style): Clip {
  const thickness = (side: boolean | undefined): number => Number(style.borderStyle !== undefined && side !== false);
  return {
    left: left + thickness(style.borderLeft),
    top: top + thickness(style.borderTop),
    right: left + width - thickness(style.borderRight),
    bottom: top + height - thickness(style.borderBottom),
  };
}

function paintBox(grid: CellGrid, clip: Clip, box: Rectangle, style: Style): void {
  const { borderStyle } = style;
  const lines = typeof borderStyle === 'string' ? boxes[borderStyle] : borderStyle;
  const [ink, ground] = [colourOf(style.borderColor), colourOf(style.backgroundColor)];
  const inside = insideOf(box, style);
  for (let row = box.top; row < box.top + box.height; row++) {
    const [start, middle, end] =
      row < inside.top
        ? [lines?.topLeft, lines?.top, lines?.topRight]
        : row >= inside.bottom
          ? [lines?.bottomLeft, lines?.bottom, lines?.bottomRight]
          : [lines?.left, undefined, lines?.right];
    for (let column = box.left; column < box.left + box.width; column++) {
      const line = column < inside.left ? start : column >= inside.right ? end : middle;
      if (line !== undefined) grid.set(indexIn(grid, clip, column, row), line, ink, UNSET);
      else if (ground !== UNSET) grid.set(indexIn(grid, clip, column, row), ' ', UNSET, ground);
    }
  }
}

function paintText(grid: CellGrid, clip: Clip, { left, top, width }: Rectangle, element: DOMElement): void {
  rowsOf(element, width).forEach((cells, row) => {
    for (let column = 0; column < cells.width; column++)
      grid.copy(indexIn(grid, clip, left + column, top + row), cells, column);
  });
}

function clipFor(clip: Clip, box: Rectangle, style: Style): Clip {
  const across = style.overflowX === 'hidden' || style.overflow === 'hidden';
  const down = style.overflowY === 'hidden' || style.overflow === 'hidden';
  if (!across && !down) return clip;
  const inside = insideOf(box, style);
  return {
    left: across ? Math.max(clip.left, inside.left) : clip.left,
    right: across ? Math.min(clip.right, inside.right) : clip.right,
    top: down ? Math.max(clip.top, inside.top) : clip.top,
    bottom: down ? Math.min(clip.bottom, inside.bottom) : clip.bottom,
  };
}

function paintElement(grid: CellGrid, clip: Clip, left: number, top: number, element: DOMElement): void {
  const { yogaNode, style } = element;
  if (yogaNode === undefined || style.display === 'none') return;
  const layout = yogaNode.getComputedLayout();
  const box = { left: left + layout.left, top: top + layout.top, width: layout.width, height: layout.height };
  if (element.nodeName === 'ink-text') {
    paintText(grid, clip, box, element);
    return;
  }
  if (style.borderStyle !== undefined || style.backgroundColor !== undefined) paintBox(grid, clip, box, style);
  const within = clipFor(clip, box, style);
  for (const child of element.childNodes) {
    if (child.nodeName !== '#text') paintElement(grid, within, box.left, box.top, child);
  }
}

export function paintPanels(grid: CellGrid, root: DOMElement): void {
  grid.clear();
  paintElement(grid, { left: 0, top: 0, right: grid.width, bottom: grid.height }, 0, 0, root);
}
