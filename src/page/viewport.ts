import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { part } from './elements.ts';

/** Pans and zooms the drawing, and brings what is lit back into view when that changes. */

const MARGIN = 24;
const ZOOM_STEP = 1.25;
const NOTCH = 16;

const frame = part('viewport');
const sheet = part('sheet');
const view = select(frame);
const zooming = zoom<HTMLElement, unknown>()
  .scaleExtent([0.02, 4])
  // A pinch comes in small steps, and a notch of a mouse wheel in one of a hundred.
  .wheelDelta(({ deltaY }) => -Math.max(-NOTCH, Math.min(NOTCH, deltaY)) * (Math.log2(ZOOM_STEP) / NOTCH))
  // A pinch arrives as a wheel with Ctrl. The plain wheel scrolls, as it does on any page.
  .filter((event) => (event.type === 'wheel' ? event.ctrlKey : !event.button))
  .on('zoom', ({ transform: { x, y, k } }) => {
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  });

let followed: Element | null = null;

function panBy(x: number, y: number): void {
  const { k } = zoomTransform(frame);
  zooming.translateBy(view, x / k, y / k);
}

/** How far to move a span so that it is inside another. One that is outside goes to the middle. */
function shiftInto(start: number, size: number, outerStart: number, outerSize: number): number {
  const offset = start - outerStart;
  if (offset >= 0 && offset + size <= outerSize) return 0;
  return Math.max(MARGIN, (outerSize - size) / 2) - offset;
}

/** As much of a shift as leaves no blank on one side of the drawing while the other is cut off. */
function withinEdges(shift: number, offset: number, slack: number): number {
  return Math.max(Math.min(0, slack), Math.min(Math.max(0, slack), offset + shift)) - offset;
}

function reveal(): void {
  if (followed === null) return;
  const [lit, whole, outer] = [
    followed.getBoundingClientRect(),
    sheet.getBoundingClientRect(),
    frame.getBoundingClientRect(),
  ];
  const along = (at: 'x' | 'y', size: 'width' | 'height'): number =>
    withinEdges(
      shiftInto(lit[at], lit[size], outer[at], outer[size]),
      whole[at] - outer[at],
      outer[size] - whole[size],
    );
  panBy(along('x', 'width'), along('y', 'height'));
}

function placeAt(scale: number): void {
  const left = Math.max(0, (frame.clientWidth - sheet.offsetWidth * scale) / 2);
  zooming.transform(view, zoomIdentity.translate(left, 0).scale(scale));
}

function zoomBy(factor: number): void {
  zooming.scaleBy(view, factor);
  reveal();
}

/** Shows another drawing, at the size at which it is meant to be read. */
export function showFigure(figure: HTMLElement | undefined): void {
  sheet.replaceChildren(figure ?? '');
  followed = null;
  placeAt(1);
}

export function follow(lit: Element | null): void {
  if (lit === followed) return;
  followed = lit;
  reveal();
}

view.call(zooming);
frame.addEventListener('wheel', (event) => event.ctrlKey || panBy(-event.deltaX, -event.deltaY), { passive: true });
part('closer').addEventListener('click', () => zoomBy(ZOOM_STEP));
part('farther').addEventListener('click', () => zoomBy(1 / ZOOM_STEP));
part('fit').addEventListener('click', () =>
  placeAt(Math.min(1, frame.clientWidth / sheet.offsetWidth, frame.clientHeight / sheet.offsetHeight)),
);
part('find').addEventListener('click', () => {
  placeAt(1);
  reveal();
});
new ResizeObserver(reveal).observe(frame);
