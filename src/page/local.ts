import type { Drawings } from '../machines/diagrams/states.ts';
import { type Actor, type Entry, type Message, Model } from '../net/inspector/model.ts';
import { showActors } from './actor-list.ts';
import { showDrawing } from './drawing.ts';
import { element, fill, part } from './elements.ts';
import { readStream } from './stream.ts';

/** The inspector's own page. It asks for nothing but what the relay serves. */

const REDRAW_AFTER = 50;

const model = new Model();
let drawings: Drawings = {};
/** The chosen actor as it was last known, which stays on show after it has gone. */
let shown: { actor: Actor; history: Entry[] } | undefined;
/** The entry that is looked at, in place of the present. The list stands still meanwhile. */
let past: { entry: Entry; history: Entry[] } | undefined;
let isDue = false;

/** An address may be typed by hand, so it is read with or without escapes. */
function chosenName(): string {
  return new URLSearchParams(`name=${location.hash.slice(1)}`).get('name') || 'party:main';
}

function rowOf(entry: Entry, _index: number, history: Entry[]): HTMLElement {
  const button = element(
    'button',
    '',
    element('span', 'tick', String(entry.tick)),
    element('b', '', entry.event),
    element('i', '', entry.ledTo),
  );
  button.ariaPressed = String(entry === past?.entry);
  const choose = (): void => {
    past = { entry, history };
    draw();
  };
  // A running game may redraw the list between a press and its release. The click is for the keyboard.
  button.addEventListener('pointerdown', choose);
  button.addEventListener('click', choose);
  return element('li', '', button);
}

function noteOn(name: string): string {
  if (past !== undefined) return `As it was at tick ${past.entry.tick}, after ${past.entry.event}.`;
  if (model.actors.has(name)) return '';
  if (model.actors.size === 0) return 'No game is being played. Start or load one.';
  return shown === undefined ? `There is no ${name} in this game.` : `${name} has gone. This is how it last stood.`;
}

function showDetails(actor: Actor | undefined, history: Entry[]): void {
  const { gambits = [], context = {}, lit } = actor ?? {};
  const { gambit } = past?.entry.lit ?? lit ?? {};
  fill(part('gambits'), [gambits, gambit], () =>
    gambits.map((text, row) => element('li', row === gambit ? 'lit' : '', text)),
  );
  const facts = past?.entry.facts ?? context;
  part('facts-title').textContent = past === undefined ? 'Context' : 'The event carried';
  fill(part('context'), facts, () =>
    Object.entries(facts).flatMap(([key, value]) => [
      element('dt', '', key),
      element('dd', '', JSON.stringify(value, null, 1)),
    ]),
  );
  fill(part('events'), [history, past && history.indexOf(past.entry)], () => history.map(rowOf).reverse());
}

function draw(): void {
  isDue = false;
  const name = chosenName();
  const actor = model.actors.get(name);
  if (actor !== undefined) shown = { actor, history: model.histories.get(name) ?? [] };
  const note = noteOn(name);
  showActors(model.actors, name);
  fill(part('name'), name, () => [name]);
  fill(part('note'), note, () => [note]);
  part('present').hidden = past === undefined;
  showDrawing(shown?.actor, past?.entry.lit ?? shown?.actor.lit ?? {}, drawings, model.trees);
  showDetails(shown?.actor, past?.history ?? shown?.history ?? []);
}

function forget(): void {
  shown = undefined;
  past = undefined;
}

function hear(message: Message): void {
  model.note(message);
  if (message.type === 'game') forget();
  if (!isDue) setTimeout(draw, REDRAW_AFTER);
  isDue = true;
}

function showStatus(className: string, textContent: string): void {
  Object.assign(part('status'), { className, textContent });
}

async function start(): Promise<void> {
  const response = await fetch('drawings.json');
  if (!response.ok) throw new Error(`the game answered ${response.status}`);
  drawings = await response.json();
  window.addEventListener('hashchange', () => {
    forget();
    draw();
  });
  part('present').addEventListener('click', () => {
    past = undefined;
    draw();
  });
  part('menu').addEventListener('click', () => part('actors').classList.toggle('open'));
  part('actors').addEventListener('click', () => part('actors').classList.remove('open'));
  readStream<Message>({
    onOpen: () => showStatus('live', 'Live'),
    onEvent: hear,
    onClose: () => showStatus('gone', 'The game does not answer. This is how it last stood.'),
  });
}

start().catch((error: Error) =>
  showStatus('gone', `drawings.json could not be loaded (${error.message}). Reload to try again.`),
);
