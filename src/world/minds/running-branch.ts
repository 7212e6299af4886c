import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import type { TreeNode } from './node.ts';
import { treeOf } from './runner.ts';

/** The nodes that a body's last think left running, from the root down. Selectors and sequences are left out. */
export function runningBranch(world: World, { mind }: Body): string[] {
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
