import { type Actor, GROUPS } from '../net/inspector/model.ts';
import { element, fill, part } from './elements.ts';

function linkTo({ name }: Actor): HTMLElement {
  const link = element('a', '', element('span', 'name', name), element('span', 'summary'));
  link.setAttribute('href', `#${encodeURIComponent(name).replaceAll('%3A', ':')}`);
  link.dataset.actor = name;
  return link;
}

export function showActors(actors: Map<string, Actor>, chosen: string): void {
  const list = part('actors');
  const all = [...actors.values()];
  fill(
    list,
    all.map(({ name, group }) => [name, group]),
    () =>
      GROUPS.flatMap((group) => {
        const links = all.filter((actor) => actor.group === group).map(linkTo);
        return links.length === 0 ? [] : [element('section', '', element('h3', '', group), ...links)];
      }),
  );
  for (const link of list.querySelectorAll('a')) {
    const { name, summary = '' } = actors.get(link.dataset.actor ?? '') ?? {};
    link.ariaCurrent = String(name === chosen);
    if (link.lastElementChild !== null) fill(link.lastElementChild, summary, () => [summary]);
  }
}
