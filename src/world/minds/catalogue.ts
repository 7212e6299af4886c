import type { Catalogue } from './node.ts';
import { fightingNodes } from './nodes/fighting.ts';
import { livingNodes } from './nodes/living.ts';
import { memoryNodes } from './nodes/memory.ts';
import { movingNodes } from './nodes/moving.ts';
import { sensingNodes } from './nodes/sensing.ts';
import { structureNodes } from './nodes/structure.ts';

/** Every node that a tree can name. */
export const NODES: Catalogue = {
  ...structureNodes,
  ...livingNodes,
  ...memoryNodes,
  ...sensingNodes,
  ...movingNodes,
  ...fightingNodes,
};
