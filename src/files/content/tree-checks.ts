import type { Foe } from '../../world/content/cast.ts';
import type { Catalogues } from '../../world/content/content.ts';
import { NODES } from '../../world/minds/catalogue.ts';
import { readTree } from '../../world/minds/grammar.ts';
import { nodesUnder, type TreeNode } from '../../world/minds/node.ts';
import { type Suggest, suggesting } from '../problems.ts';
import { OVER } from './limits.ts';
import type { Report } from './source.ts';

/** A subtree is laid out afresh wherever it is used, so a few lines can stand for millions of nodes. */
const MOST_NODES = 300_000;

/** A warning for each node of a tree that is not meant for that class. */
export type Misfits = (tree: string, kind: Foe['class']) => string[];

export interface Trees {
  misfitsIn: Misfits;
  /** Each tree's nodes, with those of its subtrees. */
  nodes: Map<string, TreeNode[]>;
}

/** Reads each tree once, and reports its faults and those of the creatures that it does not suit. */
export function checkTrees(content: Catalogues, report: Report): Trees {
  const all = new Map<string, TreeNode[]>();
  const nodesOf = new Map<string, string[]>();
  const suggestions = new Map<readonly string[], Suggest>();
  let nodes = 0;
  for (const id of Object.keys(content.tree)) {
    const { root, faults, nodeIds } = readTree(content.tree, id);
    for (const { path, message, near } of faults) {
      const suggest = near && (suggestions.get(near.among) ?? suggesting(near.among));
      if (near && suggest) suggestions.set(near.among, suggest);
      report(`tree/${id}`, path, message + (suggest?.(near?.word ?? '') ?? ''));
    }
    nodesOf.set(id, [...new Set(nodeIds)]);
    all.set(id, nodesUnder(root));
    nodes += nodeIds.length;
    if (nodes <= MOST_NODES) continue;
    report(`tree/${id}`, ['root'], `with this the trees are ${OVER} 300,000 nodes in all, subtrees included`);
    break;
  }
  const misfitsIn: Misfits = (tree, kind) =>
    (nodesOf.get(tree) ?? []).flatMap((node) => {
      const classes = NODES[node]?.classes ?? [];
      if (classes.length === 0 || classes.includes(kind)) return [];
      return `its tree uses "${node}", which is meant for ${classes.join(' or ')} and not ${kind}`;
    });
  for (const kind of ['foe', 'npc'] as const) {
    for (const creature of Object.values(content[kind])) {
      for (const misfit of misfitsIn(creature.tree, creature.class))
        report(`${kind}/${creature.id}`, ['tree'], misfit, 'warning');
    }
  }
  return { misfitsIn, nodes: all };
}
