import { type Drawings, statesOf } from '../machines/diagrams/states.ts';
import type { Actor, Branch, Lit } from '../net/inspector/model.ts';
import { figureOfRegion, lightStates } from './chart-view.ts';
import { element, fill, part } from './elements.ts';
import { branchInWords, figureOfTree, lightBranch } from './tree-view.ts';
import { follow, showFigure } from './viewport.ts';

/** An actor's drawings, one at a time: a tab for each region of its chart, and one for its tree. */

interface Tab {
  name: string;
  /** What is lit in it, which can be read without opening it. */
  state: string;
  /** What it is drawn from. */
  source: object;
  draw(): HTMLElement;
}

let chosen = '';
let drawn: object | undefined;

/** The largest region comes first. */
function tabsOf({ machine = '' }: Actor, lit: Lit, drawings: Drawings, trees: Map<string, Branch>): Tab[] {
  const regions = (drawings[machine] ?? [])
    .toSorted((first, second) => second.svg.length - first.svg.length)
    .map((source): Tab => {
      const prefix = source.region && `${source.region}.`;
      const states = statesOf(lit.value).filter((state) => state.startsWith(prefix));
      return {
        name: source.region || 'chart',
        state: states.map((state) => state.slice(prefix.length)).join(' '),
        source,
        draw: () => figureOfRegion(source),
      };
    });
  const root = trees.get(lit.tree ?? '');
  return root === undefined
    ? regions
    : [...regions, { name: 'tree', state: lit.tree ?? '', source: root, draw: () => figureOfTree(root) }];
}

export function showDrawing(actor: Actor | undefined, lit: Lit, drawings: Drawings, trees: Map<string, Branch>): void {
  const tabs = actor === undefined ? [] : tabsOf(actor, lit, drawings, trees);
  const open = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  const bar = part('tabs');
  fill(
    bar,
    tabs.map(({ name }) => name),
    () => tabs.map(({ name }) => element('button', '', `${name} `, element('i', ''))),
  );
  for (const [index, button] of [...bar.querySelectorAll('button')].entries()) {
    const { name = '', state = '' } = tabs[index] ?? {};
    button.ariaPressed = String(name === open?.name);
    button.onclick = () => {
      chosen = name;
      showDrawing(actor, lit, drawings, trees);
    };
    if (button.lastElementChild !== null) fill(button.lastElementChild, state, () => [state]);
  }

  if (open?.source !== drawn) showFigure(open?.draw());
  drawn = open?.source;
  const sheet = part('sheet');
  lightStates(sheet, lit.value);
  lightBranch(sheet, lit.running);
  const branch = branchInWords(sheet) || 'Nothing is running: it is asleep, or between two thoughts.';
  fill(part('branch'), branch, () => [branch]);
  // Its end is what the body is doing.
  part('branch').scrollTop = part('branch').scrollHeight;
  part('branch').hidden = open?.name !== 'tree';
  follow(sheet.querySelector('.lit.leaf'));
}
