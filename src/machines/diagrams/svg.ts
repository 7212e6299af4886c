import type { ElkExtendedEdge, ElkLabel } from 'elkjs';
import { FONT, layOut, type StateBox } from './layout.ts';
import type { Outline } from './outline.ts';

/** The drawings are black on white, and a page restyles them by class. They hold only the machines' own words. */

const ARROWHEAD =
  '<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>';

const boxesIn = ({ children = [] }: StateBox): StateBox[] => children.flatMap((child) => [child, ...boxesIn(child)]);

function boxSvg({ className, name, x = 0, y = 0, width = 0, height = 0 }: StateBox): string {
  const paint = name === '' ? '' : ' fill="white" stroke="black"';
  const shape = `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="7"${paint}/>`;
  return `<g class="${className}">${shape}<text x="${x + 12}" y="${y + 21}">${name}</text></g>`;
}

function labelSvg({ text = '', x = 0, y = 0 }: ElkLabel): string {
  return text
    .split('\n')
    .map((line, row) => `<text x="${x}" y="${y + (row + 0.8) * FONT.height}">${line}</text>`)
    .join('');
}

function edgeSvg({ sections = [], labels = [] }: ElkExtendedEdge): string {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]);
  const line = `<polyline points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}" fill="none" stroke="black" marker-end="url(#head)"/>`;
  return `<g class="edge">${line}${labels.map(labelSvg).join('')}</g>`;
}

/** Draws what is inside a state: a whole chart, or one region. */
export async function svgOf(outline: Outline): Promise<string> {
  const root = await layOut(outline);
  const boxes = boxesIn(root);
  const edges = [root, ...boxes].flatMap(({ edges = [] }) => edges);
  const size = `width="${root.width}" height="${root.height}" font-family="monospace" font-size="${FONT.size}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>`,
    ARROWHEAD,
    ...boxes.map(boxSvg),
    ...edges.map(edgeSvg),
    '</svg>\n',
  ].join('\n');
}
