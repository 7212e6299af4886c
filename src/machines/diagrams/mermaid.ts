import type { AnyStateMachine } from 'xstate';
import { type Outline, outlineOf } from './outline.ts';

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function declaration(state: Outline): string[] {
  const heading = `state "${state.name}" as ${state.id}`;
  return state.children.length === 0 ? [heading] : [`${heading} {`, ...indented(inside(state)), '}'];
}

function inside({ type, initial, standIns, children, arrows }: Outline): string[] {
  return [
    ...standIns.map(({ id, name }) => `state "${name}" as ${id}`),
    ...(initial === undefined ? [] : [`[*] --> ${initial}`]),
    ...arrows.map(({ from, to, labels }) => `${from} --> ${to}: ${labels.join(', ')}`),
    ...children.filter((child) => child.type === 'final').map(({ id }) => `${id} --> [*]`),
    // Mermaid draws a state inside whichever box names it last, and an arrow from outside names it too.
    ...children.flatMap((child, index) => [...(type === 'parallel' && index > 0 ? ['--'] : []), ...declaration(child)]),
  ];
}

export function mermaidOf(machine: AnyStateMachine): string {
  const root = outlineOf(machine);
  // Mermaid divides only a named state into regions.
  const lines = root.type === 'parallel' ? declaration(root) : ['direction LR', ...inside(root)];
  return `${['stateDiagram-v2', ...indented(lines)].join('\n')}\n`;
}
