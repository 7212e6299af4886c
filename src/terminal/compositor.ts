import type { DOMElement } from 'ink';
import { CellGrid, type Rectangle, UNSET } from './cell-grid.ts';
import { DEFAULT_COLOURS, rgbOf } from './colour.ts';
import { paintPanels } from './panels.ts';

/** A box that Ink leaves empty, for cells that are too many and too colourful to go through it. */
export interface Canvas {
  element: DOMElement;
  paint(grid: CellGrid): void;
}

/** Recolours the whole frame, but for one box. */
export interface Filter {
  spared: DOMElement;
  recolour(): ((rgb: number) => number) | undefined;
}

const [TEXT, BACKGROUND] = [rgbOf(DEFAULT_COLOURS.text), rgbOf(DEFAULT_COLOURS.background)];

/** Ink's `measureElement` has no position, so this adds up the layout's own. */
export function rectangleOf(element: DOMElement): Rectangle {
  const rectangle = {
    left: 0,
    top: 0,
    width: element.yogaNode?.getComputedWidth() ?? 0,
    height: element.yogaNode?.getComputedHeight() ?? 0,
  };
  for (let node: DOMElement | undefined = element; node !== undefined; node = node.parentNode) {
    rectangle.left += node.yogaNode?.getComputedLeft() ?? 0;
    rectangle.top += node.yogaNode?.getComputedTop() ?? 0;
  }
  return rectangle;
}

/** Lays Ink's panels over the map. A space with no background is a hole, so whatever floats needs only a background. */
export class Compositor {
  canvas: Canvas | null = null;
  filter: Filter | null = null;
  private root: DOMElement | undefined;
  private arePanelsStale = false;
  private panels = new CellGrid(0, 0);
  private frame = new CellGrid(0, 0);
  private picture = new CellGrid(0, 0);

  /** Takes Ink's tree, newly laid out. It is painted only when a frame is next wanted. */
  take(root: DOMElement): void {
    this.root = root;
    this.arePanelsStale = true;
  }

  compose(width: number, height: number): CellGrid {
    if (this.frame.width !== width || this.frame.height !== height) {
      [this.panels, this.frame] = [new CellGrid(width, height), new CellGrid(width, height)];
      this.arePanelsStale = true;
    }
    const { panels, frame, root } = this;
    if (this.arePanelsStale && root !== undefined) paintPanels(panels, root);
    this.arePanelsStale = false;
    frame.copyAll(panels);
    frame.window = undefined;
    const { foregrounds, backgrounds } = frame;
    for (let index = 0; index < foregrounds.length; index++) {
      if (foregrounds[index] === UNSET) foregrounds[index] = TEXT;
      if (backgrounds[index] === UNSET) backgrounds[index] = BACKGROUND;
    }
    if (this.canvas !== null) this.showThrough(this.canvas);
    if (this.filter !== null) this.recolour(this.filter);
    return frame;
  }

  private showThrough(canvas: Canvas): void {
    const { panels, frame } = this;
    const { left, top, width, height } = rectangleOf(canvas.element);
    if (this.picture.width !== width || this.picture.height !== height) this.picture = new CellGrid(width, height);
    this.picture.window = undefined;
    canvas.paint(this.picture);
    const { window } = this.picture as CellGrid;
    const fits = left >= 0 && top >= 0 && left + width <= frame.width && top + height <= frame.height;
    if (window !== undefined && fits) frame.window = { ...window, left, top };
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const index = frame.indexOf(left + column, top + row);
        if (panels.characters[index] === ' ' && panels.backgrounds[index] === UNSET)
          frame.copy(index, this.picture, row * width + column);
      }
    }
  }

  private recolour(filter: Filter): void {
    const { frame } = this;
    const change = filter.recolour();
    if (change === undefined) return;
    const { left, top, width, height } = rectangleOf(filter.spared);
    for (let index = 0; index < frame.characters.length; index++) {
      const [column, row] = [(index % frame.width) - left, Math.floor(index / frame.width) - top];
      if (column >= 0 && row >= 0 && column < width && row < height) continue;
      const [foreground, background] = [change(frame.foregrounds[index] ?? 0), change(frame.backgrounds[index] ?? 0)];
      // What has faded right out is blanked, so that the fade shows without colour too.
      frame.set(
        index,
        foreground === background ? ' ' : (frame.characters[index] ?? ' '),
        foreground,
        background,
        frame.styles[index],
      );
    }
  }
}
