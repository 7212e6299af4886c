import type { ElkExtendedEdge, ElkLabel, ElkNode } from 'elkjs';
import type { Outline } from './outline.ts';
import { classOfState } from './states.ts';

/** Lays a chart out with ELK, which keeps arrows and their labels apart, even between states that hold others. */

/** Of the monospaced font that a drawing is set in. */
export const FONT = { size: 13, width: 7.9, height: 16 };

const SPACING = {
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.edgeLabel': '3',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

export interface StateBox extends ElkNode {
  className: string;
  name: string;
  children?: StateBox[];
}

function labelOf(lines: string[]): ElkLabel {
  const width = Math.max(...lines.map(({ length }) => length)) * FONT.width;
  return { text: lines.join('\n'), width, height: lines.length * FONT.height };
}

const leaf = (id: string, name: string, className: string): StateBox => ({
  id,
  name,
  className,
  width: name.length * FONT.width + 24,
  height: 32,
});

function boxOf({ id, name, path, initial, standIns, children, arrows }: Outline, isRoot = false): StateBox {
  const className = `state ${classOfState(path)}`;
  if (children.length === 0) return leaf(id, name, `leaf ${className}`);
  const start = `${id}_start`;
  const left = isRoot ? 14 : name.length * FONT.width + 20;
  const edges: ElkExtendedEdge[] = [
    ...(initial === undefined ? [] : [{ from: start, to: initial, labels: [] }]),
    ...arrows,
  ].map(({ from, to, labels }, index) => ({
    id: `${id}_${index}`,
    sources: [from],
    targets: [to],
    labels: labels.length === 0 ? [] : [labelOf(labels)],
  }));
  return {
    id,
    name,
    className,
    edges,
    // Arrows come in from above, so the name has the left margin to itself.
    layoutOptions: { ...SPACING, 'elk.padding': `[top=14,left=${left},bottom=14,right=14]` },
    children: [
      ...(initial === undefined ? [] : [{ id: start, name: '', className: 'initial', width: 12, height: 12 }]),
      ...children.map((child) => boxOf(child)),
      ...standIns.map((standIn) => leaf(standIn.id, standIn.name, 'leaf any')),
    ],
  };
}

/** Every position in the result is from the drawing's own corner. */
export async function layOut(outline: Outline): Promise<StateBox> {
  const { default: Elk } = (await import('elkjs')).default;
  const layoutOptions = {
    'elk.direction': 'DOWN',
    'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
    'elk.json.shapeCoords': 'ROOT',
    'elk.json.edgeCoords': 'ROOT',
  };
  return (await new Elk().layout(boxOf(outline, true), { layoutOptions })) as StateBox;
}
