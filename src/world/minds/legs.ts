import { isFreeAndSafe } from '../bodies/cells.ts';
import { canStepNow, takeStep } from '../bodies/movement.ts';
import { physiqueOf } from '../bodies/stats.ts';
import { nextCellToward } from '../bodies/walking.ts';
import { type Cell, neighbours, sameCell, stepsBetween } from '../grid/geometry.ts';
import type { NodeStatus, Thought } from './node.ts';

/** How nodes move a body. */

const PACES = { slowest: 0.3, slow: 0.5, fast: 1, fastest: 1.35 } as const;

export type Pace = keyof typeof PACES;

export function stride({ world, self }: Thought, to: Cell, pace: Pace): void {
  takeStep(world, self, to, physiqueOf(world.content, self).speed * PACES[pace]);
}

/** The neighbouring cells that it could step on now. */
export function openNeighbours({ world, self }: Thought): Cell[] {
  const { terrain } = world;
  return neighbours(self).filter(
    (cell) => terrain.canStep(self, cell) && isFreeAndSafe(world, cell) && terrain.tileAt(cell) !== '_',
  );
}

/** One think's worth of walking to within a distance of a goal. It fails where the way is shut. */
export function walk(thought: Thought, goal: Cell, pace: Pace, within = 0): NodeStatus {
  const { world, self } = thought;
  const distance = stepsBetween(self, goal);
  const isRoundACorner = within === 1 && distance === 1 && !world.terrain.canStep(self, goal);
  if (sameCell(self, goal) || (distance <= within && !isRoundACorner)) return 'success';
  if (!canStepNow(world, self) || self.windUp !== null) return 'running';
  // The fallen are shoved aside, or one would plug a passage for the rest to shoot over.
  const next = nextCellToward(world, self, goal, {
    passes: (other) => self.team === 'foe' && other.team !== 'foe' && other.hp <= 0,
  });
  if (next === undefined) return 'failure';
  stride(thought, next, pace);
  return 'running';
}
