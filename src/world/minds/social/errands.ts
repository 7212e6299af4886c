import { face } from '../../bodies/movement.ts';
import { type Cell, stepsBetween, turned } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { TICKS_PER_SECOND, ticks } from '../../time.ts';
import { type Pace, walk } from '../legs.ts';
import type { Memory } from '../mind.ts';
import type { NodeStatus, Thought } from '../node.ts';

/** The small parts that unhurried jobs are made of. */

const PATIENCE = 3 * TICKS_PER_SECOND;

export function matesOf({ world, self, mind }: Thought): Body[] {
  return world.crowd.squad(mind.squad).filter((mate) => mate !== self && mate.hp > 0);
}

/** Names what it is about, for whoever looks at it. */
export function beSeen({ world, mind }: Thought, text: string): void {
  mind.social.doing = { text, at: world.now };
}

/** Walks, and waits a while for a shut way to clear. Townsfolk pause by a player, who may want a word. */
export function stroll(thought: Thought, goal: Cell, pace: Pace, within: number, memory: Memory): NodeStatus {
  const { world, self } = thought;
  const caller =
    self.from === 'npc' && stepsBetween(self, goal) > within
      ? world.crowd.party.find((member) => stepsBetween(member, self) <= 1 && world.charts.isDriven(member.id))
      : undefined;
  if (caller === undefined) delete memory.metAt;
  else memory.metAt ??= world.now;
  if (caller !== undefined && world.now - (memory.metAt ?? 0) < PATIENCE) {
    face(self, caller);
    return 'running';
  }
  const status = walk(thought, goal, pace, within);
  if (status !== 'failure') {
    delete memory.blockedAt;
    return status;
  }
  memory.blockedAt ??= world.now;
  if (world.now - memory.blockedAt < PATIENCE) return 'running';
  delete memory.blockedAt;
  return 'failure';
}

/** Stands for a time, and if `looksAbout` turns a quarter now and then. */
export function linger({ world, self }: Thought, seconds: number, looksAbout: boolean, memory: Memory): NodeStatus {
  memory.until ??= world.now + ticks(seconds);
  memory.turnAt ??= world.now + TICKS_PER_SECOND;
  if (looksAbout && world.now >= memory.turnAt) {
    self.facing = turned(self.facing, world.random.getUniform() < 0.5 ? 2 : -2);
    memory.turnAt = world.now + ticks(1.5);
  }
  return world.now < memory.until ? 'running' : 'success';
}

/** The cell that a running node chose when it began. */
export function goalIn(memory: Memory, choose: () => Cell | undefined): Cell | undefined {
  if (memory.x !== undefined && memory.y !== undefined) return { x: memory.x, y: memory.y };
  const goal = choose();
  if (goal !== undefined) Object.assign(memory, { x: goal.x, y: goal.y });
  return goal;
}

export function forget(memory: Memory, ...keys: string[]): void {
  for (const key of keys) delete memory[key];
}
