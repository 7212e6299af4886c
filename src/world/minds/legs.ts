import { isHostile } from '../battle/aggro.ts';
import { canHit, canSwingNow, swing } from '../battle/weapons.ts';
import { isFreeAndSafe } from '../bodies/cells.ts';
import { canStepNow, face, takeStep } from '../bodies/movement.ts';
import { physiqueOf } from '../bodies/stats.ts';
import { nextCellToward, stepsTo } from '../bodies/walking.ts';
import { most } from '../choose.ts';
import { type Cell, neighbours, sameCell, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { keepsToArea } from './combat/orders.ts';
import type { Memory } from './mind.ts';
import type { NodeStatus, Thought } from './node.ts';
import { askForRoom } from './social/making-room.ts';

/** How nodes move a body. */

const PACES = { slowest: 0.3, slow: 0.5, fast: 1, fastest: 1.35 } as const;

export type Pace = keyof typeof PACES;

export function stride({ world, self }: Thought, to: Cell, pace: Pace): void {
  takeStep(world, self, to, physiqueOf(world.content, self).speed * PACES[pace]);
}

export function isOpenGround(world: World, cell: Cell): boolean {
  return isFreeAndSafe(world, cell) && !world.terrain.isCrawlspace(cell);
}

export function isPassable(world: World, self: Body, cell: Cell): boolean {
  return isOpenGround(world, cell) && keepsToArea(self, cell);
}

/** Whether it could step on a neighbouring cell now. */
export function canEnter({ world, self }: Thought, cell: Cell): boolean {
  return world.terrain.canStep(self, cell) && isPassable(world, self, cell);
}

export function openNeighbours(thought: Thought): Cell[] {
  return neighbours(thought.self).filter((cell) => canEnter(thought, cell));
}

const HALT_TICKS = 6;
/** The farther back in a crush, the longer between looks for a way round. */
const QUEUE_TICKS_A_CELL = 10;

/** Draws the end of a walk out by a visible beat, if `halts`. */
export function withHalt({ world, self }: Thought, status: NodeStatus, halts: boolean, memory: Memory): NodeStatus {
  if (status === 'running' && halts) memory.haltsAt = Math.max(world.now, self.stepAt) + HALT_TICKS;
  return status === 'success' && world.now < (memory.haltsAt ?? 0) ? 'running' : status;
}

/** A foe that cannot get at its target bites whoever is in the way. */
function fightThrough({ world, self }: Thought): void {
  if (self.team !== 'foe' || !isHostile(self) || !canSwingNow(world, self)) return;
  const blocker = world.crowd.party.find(
    (member) =>
      member.hp > 0 && member.hiding === null && stepsBetween(self, member) === 1 && canHit(world, self, member),
  );
  if (blocker !== undefined) swing(world, self, blocker);
}

/** One think's worth of walking to within a distance of a goal. It fails where the way is shut. */
export function walk(thought: Thought, goal: Cell, pace: Pace, within = 0): NodeStatus {
  const { world, self } = thought;
  const distance = stepsBetween(self, goal);
  const isRoundACorner = within === 1 && distance === 1 && !world.terrain.canStep(self, goal);
  if (sameCell(self, goal) || (distance <= within && !isRoundACorner)) return 'success';
  if (!canStepNow(world, self) || self.windUp !== null) return 'running';
  // In the crush of a fight, looking for a way round on every think would cost more than all else together.
  const isFighting = thought.target !== undefined;
  const queues =
    isFighting && world.now - self.plannedAt < QUEUE_TICKS_A_CELL * (goal === thought.target ? distance : 1);
  const next = nextCellToward({ world, body: self }, goal, { queues });
  if (self.target === null && (next === undefined || self.path.length > 0)) askForRoom(world, self, goal);
  if (next === undefined && isFighting && !queues) self.plannedAt = world.now;
  if (next === undefined || !keepsToArea(self, next)) return 'failure';
  stride(thought, next, pace);
  return 'running';
}

/** How near a chase has to get. Without a line of fire, that is right beside the target. */
export function stoppingRange({ world, self }: Thought, target: Body, wanted: number): number {
  return hasLineOfFire(world.terrain, self, target) ? Math.max(1, wanted) : 1;
}

/** A chase whose way is shut goes on for as long as only bodies are in the way. */
export function pressOn(thought: Thought, target: Body): NodeStatus {
  fightThrough(thought);
  return Number.isFinite(stepsTo(thought.world, thought.self, target)) ? 'running' : 'failure';
}

/** Steps away from something while facing it. Says whether there was anywhere to go. */
export function backAway(thought: Thought, from: Cell, pace: Pace): boolean {
  const { world, self } = thought;
  const away = most(openNeighbours(thought), (cell) => squaredDistance(cell, from));
  if (away === undefined || squaredDistance(away, from) <= squaredDistance(self, from)) return false;
  if (canStepNow(world, self)) stride(thought, away, pace);
  face(self, from);
  return true;
}
