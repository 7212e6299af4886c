import { statesOf } from '../machines/diagrams/states.ts';
import { element, fill, part } from './elements.ts';
import type { Actor } from './model.ts';

const GROUPS = ['Your party', 'Members', 'Routes', 'Seats and screens', 'Bands'] as const;

function groupOf({ name, machine }: Actor): (typeof GROUPS)[number] {
  if (machine === 'member') return 'Members';
  if (machine === 'route') return 'Routes';
  if (machine === 'cursor' || machine === 'screens') return 'Seats and screens';
  return name.endsWith(':main') ? 'Your party' : 'Bands';
}

/** Of several regions, the last is the one that says what the actor is doing. */
function summaryOf({ value }: Actor): string {
  const states = statesOf(value);
  return states.length > 1 ? (states.at(-1) ?? '').replace(/^\w+\./, '') : states.join();
}

function linkTo({ name }: Actor): HTMLElement {
  const link = element('a', '', element('span', 'name', name), element('span', 'summary'));
  link.setAttribute('href', `#${encodeURIComponent(name)}`);
  link.dataset.actor = name;
  return link;
}

export function showActors(actors: Actor[], chosen: Actor | undefined): void {
  const list = part('actors');
  const names = actors.map(({ name }) => name);
  fill(list, names, () =>
    GROUPS.flatMap((group) => {
      const links = actors.filter((actor) => groupOf(actor) === group).map(linkTo);
      return links.length === 0 ? [] : [element('h3', '', group), ...links];
    }),
  );
  for (const link of list.querySelectorAll('a')) {
    const actor = actors.find(({ name }) => name === link.dataset.actor);
    if (actor === undefined || link.lastElementChild === null) continue;
    link.ariaCurrent = String(actor === chosen);
    fill(link.lastElementChild, summaryOf(actor), () => [summaryOf(actor)]);
  }
}
