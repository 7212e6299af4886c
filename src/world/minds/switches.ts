import type { World } from '../world.ts';
import { readTree } from './grammar.ts';
import { nodesUnder } from './node.ts';

/** The debug menu: every switch that some tree declares or checks, and whether it is on. */
export function switchesOf({ content, state }: World): Record<string, boolean> {
  const defaults: Record<string, boolean> = {};
  for (const node of Object.keys(content.tree).flatMap((id) => nodesUnder(readTree(content.tree, id).root))) {
    const text = String(node.values.text);
    if (node.id === 'debug-menu-link-item') defaults[text] = node.values.default === true;
    if (node.id === 'debug-menu-check') defaults[text] ??= node.values.default === true;
  }
  return Object.fromEntries(Object.entries(defaults).map(([text, isOn]) => [text, state.switches[text] ?? isOn]));
}
