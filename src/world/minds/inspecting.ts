import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { readTree } from './grammar.ts';
import type { Mind } from './mind.ts';
import type { TreeNode } from './node.ts';
import { nodesUnder } from './node.ts';
import { treeOf } from './runner.ts';

/** A foe's or NPC's mind, or that of a member who fights by a tree. */
export function treeMindOf(body: Body): Mind | null {
  return body.mind ?? body.deliberation?.mind ?? null;
}

/** The nodes that a body's last think left running, from the root down. Selectors and sequences are left out. */
export function runningBranch(world: World, body: Body): string[] {
  const mind = treeMindOf(body);
  if (mind === null) return [];
  const { root, shape } = treeOf(world, mind.tree);
  const isRunning = (node: TreeNode | undefined): node is TreeNode =>
    mind.running.some(({ index }) => index === node?.index);
  const below = (node: TreeNode): string[] => [...wordsFor(node), ...node.children.filter(isRunning).flatMap(below)];
  const wordsFor = ({ id, values, definition, children }: TreeNode): string[] => {
    if (definition.kind === 'selector' || definition.kind === 'sequence') return [];
    if (id === 'subtree' || id === 'branch') return [String(values.id ?? values.branch)];
    return [definition.kind === 'condition' && isRunning(children[1]) ? `not ${id}` : id];
  };
  return mind.shape === shape && isRunning(root) ? below(root) : [];
}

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
