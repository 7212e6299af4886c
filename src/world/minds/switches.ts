import type { World } from '../world.ts';
import { readTree } from './grammar.ts';
import type { TreeNode } from './node.ts';

/** The debug menu: every switch that some tree declares or checks, and whether it is on. */
export function switchesOf({ content, state }: World): Record<string, boolean> {
  const defaults: Record<string, boolean> = {};
  const visit = (node: TreeNode | undefined): void => {
    if (node === undefined) return;
    const text = String(node.values.text);
    if (node.id === 'debug-menu-link-item') defaults[text] = node.values.default === true;
    if (node.id === 'debug-menu-check') defaults[text] ??= node.values.default === true;
    node.children.forEach(visit);
  };
  for (const id of Object.keys(content.tree)) visit(readTree(content.tree, id).root);
  return Object.fromEntries(Object.entries(defaults).map(([text, isOn]) => [text, state.switches[text] ?? isOn]));
}
