import type { Drawings } from '../machines/diagrams/states.ts';
import { classOfState, statesOf } from '../machines/diagrams/states.ts';
import { element, fill, part } from './elements.ts';
import type { Actor } from './model.ts';

/** The drawings are made from the machines alone, and hold nothing of content. */
function figureOf({ region, svg }: Drawings[string][number]): HTMLElement {
  const { documentElement } = new DOMParser().parseFromString(svg, 'image/svg+xml');
  for (const title of documentElement.querySelectorAll('title')) title.remove();
  // Graphviz draws a state's box after its name, which a filled box would hide.
  for (const name of documentElement.querySelectorAll('.node text')) name.parentNode?.append(name);
  const figure = element('figure', '', element('figcaption', '', region), documentElement);
  figure.addEventListener('click', () => figure.classList.toggle('enlarged'));
  return figure;
}

/** Draws an actor's chart, with its states lit, and all that they are inside. The largest region comes first. */
export function showChart(actor: Actor | undefined, drawings: Drawings): void {
  const chart = part('chart');
  const machine = actor?.machine ?? '';
  fill(chart, machine, () =>
    (drawings[machine] ?? []).toSorted((first, second) => second.svg.length - first.svg.length).map(figureOf),
  );
  const lit = statesOf(actor?.value).flatMap((path) =>
    path.split('.').map((_, depth, keys) => classOfState(keys.slice(0, depth + 1).join('.'))),
  );
  for (const { classList } of chart.querySelectorAll('.state')) {
    classList.toggle(
      'lit',
      lit.some((name) => classList.contains(name)),
    );
  }
}
