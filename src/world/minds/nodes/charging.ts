import { rearCell, sideOf } from '../../battle/shapes.ts';
import { canHit } from '../../battle/weapons.ts';
import { isFreeAndSafe } from '../../bodies/cells.ts';
import { canStepNow, face } from '../../bodies/movement.ts';
import { foeOf } from '../../bodies/stats.ts';
import { crawls } from '../../bodies/walking.ts';
import { least } from '../../choose.ts';
import {
  CARDINALS,
  type Cell,
  degreesOff,
  directionTo,
  OFFSETS,
  shifted,
  squaredDistance,
  stepsBetween,
} from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { canEnter, openNeighbours, type Pace, pressOn, stoppingRange, stride, walk, withHalt } from '../legs.ts';
import { action, type Catalogue, type NodeStatus, type Thought } from '../node.ts';
import { cells, speed, word, yesOrNo } from '../options.ts';

/** A body that has stepped within this many ticks is taken to be still walking. */
const STILL_WALKING = 6;
const FURTHEST_LEAD = 3;

function isDistracted({ world, self }: Thought, target: Body): boolean {
  const faced = world.crowd.at(shifted(target, OFFSETS[target.facing]));
  return world.now - target.movedAt > STILL_WALKING && faced?.team === self.team && faced !== self;
}

/** Ahead of a target that is on the move; behind one that stands and faces somebody else. */
function aimFor(thought: Thought, target: Body): Cell {
  const { world, self } = thought;
  if (world.now - target.movedAt > STILL_WALKING) return isDistracted(thought, target) ? rearCell(target) : target;
  return shifted(target, OFFSETS[target.facing], Math.min(FURTHEST_LEAD, stepsBetween(self, target) >> 1));
}

/** Each step closes in, or circles at two cells toward the target's back, so it never doubles back. */
function charge(thought: Thought, target: Body, pace: Pace, within: number): NodeStatus {
  const { world, self } = thought;
  if (stepsBetween(self, target) > within && canStepNow(world, self) && self.windUp === null) {
    const aim = aimFor(thought, target);
    const field = world.distances.to(target, crawls(world, self));
    const here = field.costFrom(self);
    const roundFromFront = (cell: Cell): number => degreesOff(target, OFFSETS[target.facing], cell);
    const circles = (cell: Cell): boolean =>
      here === 2 && field.costFrom(cell) === 2 && roundFromFront(cell) > roundFromFront(self);
    const open = openNeighbours(thought);
    const closing = open.filter((cell) => field.costFrom(cell) < here);
    const mustGoRound = isDistracted(thought, target) && !closing.some((cell) => sideOf(target, cell) === 'back');
    const steps = mustGoRound && open.some(circles) ? open.filter(circles) : closing;
    const step = self.path.length === 0 ? least(steps, (cell) => squaredDistance(cell, aim)) : undefined;
    if (step !== undefined) {
      stride(thought, step, pace);
      return 'running';
    }
  }
  return walk(thought, target, pace, within);
}

export const chargingNodes: Catalogue = {
  'move-to-attack-target': action({
    about:
      'Charges to striking distance, aiming at where the target will be, or behind it if a packmate holds its eye.',
    options: { speed, stoppingDistance: cells.default(1), stoppingAnimation: yesOrNo },
    run: (thought, values, memory) => {
      const { self, target } = thought;
      if (target === undefined) return 'failure';
      const within = stoppingRange(thought, target, values.stoppingDistance);
      const status = charge(thought, target, values.speed, within);
      if (status === 'success') face(self, target);
      if (status === 'failure') return pressOn(thought, target);
      return withHalt(thought, status, values.stoppingAnimation, memory);
    },
  }),
  'move-through-target': action({
    about: "Runs at the target's cell and on past it, pushing through. Fails if there is no room beyond.",
    options: { speed },
    run: (thought, values, memory) => {
      const { world, self, target } = thought;
      if (target === undefined) return 'failure';
      if (!canStepNow(world, self)) return 'running';
      if (memory.x !== undefined && memory.y !== undefined) {
        const beyond = { x: memory.x, y: memory.y };
        if (stepsBetween(self, beyond) === 1 && canEnter(thought, beyond)) stride(thought, beyond, values.speed);
        return 'success';
      }
      if (stepsBetween(self, target) > 1 || !canHit(world, self, target))
        return walk(thought, target, values.speed, 1) === 'running' ? 'running' : 'failure';
      const beyond = shifted(target, OFFSETS[directionTo(self, target)]);
      const isLow = [target, beyond].some((cell) => world.terrain.isCrawlspace(cell));
      const isOpen = world.terrain.canStep(self, target) && world.terrain.canStep(target, beyond);
      const standsFirm = target.hiding !== null || foeOf(world.content, target)?.boss;
      if (isLow || standsFirm || !isOpen || !isFreeAndSafe(world, beyond)) return 'failure';
      Object.assign(memory, beyond);
      stride(thought, target, values.speed);
      return 'running';
    },
  }),
  'move-in-direction': action({
    about: 'Walks that many cells that way. Fails if blocked.',
    options: { direction: word(CARDINALS), speed, distance: cells.default(1) },
    run: (thought, values, memory) => {
      const { world, self } = thought;
      memory.steps ??= 0;
      if (memory.steps >= values.distance) return 'success';
      if (!canStepNow(world, self)) return 'running';
      const next = shifted(self, OFFSETS[values.direction]);
      if (!canEnter(thought, next)) return 'failure';
      stride(thought, next, values.speed);
      memory.steps++;
      return 'running';
    },
  }),
};
