import type { StateValue } from 'xstate';
import { classOfState, type Drawings, statesOf } from '../machines/diagrams/states.ts';
import { element } from './elements.ts';

/** The drawings are made from the machines alone, and hold nothing of content. */
export function figureOfRegion({ svg }: Drawings[string][number]): HTMLElement {
  return element('div', 'chart', new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
}

/** Lights a chart's states, and all that they are inside. */
export function lightStates(figure: Element, value: StateValue | undefined): void {
  const lit = statesOf(value).flatMap((path) =>
    path.split('.').map((_, depth, keys) => classOfState(keys.slice(0, depth + 1).join('.'))),
  );
  for (const { classList } of figure.querySelectorAll('.state'))
    classList.toggle(
      'lit',
      lit.some((name) => classList.contains(name)),
    );
}
