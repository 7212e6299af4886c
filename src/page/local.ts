import type { Drawings } from '../machines/diagrams/states.ts';
import { showActors } from './actor-list.ts';
import { showChart } from './chart-view.ts';
import { element, fill, part } from './elements.ts';
import { type Happening, Model } from './model.ts';
import { readStream } from './stream.ts';

/** The inspector's own page. It asks for nothing but what the relay serves. */

const EVENTS_SHOWN = 60;
const REDRAW_AFTER = 50;

const model = new Model();
const only = part('only') as HTMLInputElement;
let drawings: Drawings = {};
let isDue = false;

function rowOf({ actor, type, facts, entered }: Happening): HTMLElement {
  const heading = [element('span', 'name', actor), element('b', '', type), element('i', '', entered.join(', '))];
  const row = element('li', '', ...heading);
  row.title = JSON.stringify(facts, null, 1);
  return row;
}

function draw(): void {
  isDue = false;
  const actors = [...model.actors.values()];
  const chosen =
    actors.find(({ name }) => `#${encodeURIComponent(name)}` === location.hash) ??
    actors.find(({ machine }) => machine === 'party') ??
    actors[0];
  showActors(actors, chosen);
  showChart(chosen, drawings);
  const { name = 'No actor', context = {} } = chosen ?? {};
  fill(part('name'), name, () => [name]);
  fill(part('context'), context, () =>
    Object.entries(context).flatMap(([key, value]) => [
      element('dt', '', key),
      element('dd', '', JSON.stringify(value, null, 1)),
    ]),
  );
  const events = model.happenings.filter(({ actor }) => !only.checked || actor === name).slice(-EVENTS_SHOWN);
  fill(part('events'), events, () => events.toReversed().map(rowOf));
}

function drawSoon(): void {
  if (!isDue) setTimeout(draw, REDRAW_AFTER);
  isDue = true;
}

function showStatus(className: string, textContent: string): void {
  Object.assign(part('status'), { className, textContent });
}

async function start(): Promise<void> {
  drawings = await (await fetch('drawings.json')).json();
  window.addEventListener('hashchange', draw);
  only.addEventListener('change', draw);
  readStream({
    onOpen: () => {
      model.clear();
      showStatus('live', 'Live');
    },
    onEvent: (event) => {
      model.take(event);
      drawSoon();
    },
    onClose: () => showStatus('gone', 'The game does not answer. This is how it last stood.'),
  });
}

void start();
