import type { Branch } from '../net/inspector/model.ts';
import { element } from './elements.ts';

/** A tree of hundreds of nodes is readable only as an outline, one node to a line. */

function itemOf({ index, kind, role, label, children }: Branch): HTMLElement {
  const node = element('span', `node ${kind}`, kind === 'condition' && children.length > 0 ? `if ${label}` : label);
  node.dataset.index = String(index);
  const below = children.length === 0 ? [] : [element('ul', '', ...children.map(itemOf))];
  return element('li', '', ...(role === undefined ? [] : [element('span', 'role', role)]), node, ...below);
}

export function figureOfTree(root: Branch): HTMLElement {
  return element('ul', 'tree', itemOf(root));
}

export function lightBranch(figure: Element, running: readonly number[] = []): void {
  const nodes = [...figure.querySelectorAll<HTMLElement>('.node')];
  const last = nodes.findLast(({ dataset }) => running.includes(Number(dataset.index)));
  for (const node of nodes) {
    node.classList.toggle('lit', running.includes(Number(node.dataset.index)));
    node.classList.toggle('leaf', node === last);
  }
}

/** The running branch in one line, for its top may be far out of view. */
export function branchInWords(figure: Element): string {
  const wordsOf = ({ previousElementSibling: role, textContent }: Element): string =>
    role?.textContent === 'else' ? `else ${textContent}` : `${textContent}`;
  return [...figure.querySelectorAll('.node.lit')]
    .filter((node) => node.matches('.role + *, :not(.selector, .sequence)'))
    .map(wordsOf)
    .join(' › ');
}
