import { canStepNow, face } from '../../bodies/movement.ts';
import { most } from '../../choose.ts';
import { type Cell, squaredDistance } from '../../grid/geometry.ts';
import { openNeighbours, type Pace, stride } from '../legs.ts';
import type { Thought } from '../node.ts';

/** Steps away from something while facing it. Says whether there was anywhere to go. */
export function backAway(thought: Thought, from: Cell, pace: Pace): boolean {
  const { world, self } = thought;
  const away = most(openNeighbours(thought), (cell) => squaredDistance(cell, from));
  if (away === undefined || squaredDistance(away, from) <= squaredDistance(self, from)) return false;
  if (canStepNow(world, self)) stride(thought, away, pace);
  face(self, from);
  return true;
}
