import { featuresOf } from '../../bodies/cells.ts';
import type { Verbs } from '../../content/script.ts';
import { cellOf } from '../../grid/geometry.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import type { World } from '../../world.ts';
import type { Memory } from '../mind.ts';
import type { NodeStatus, Thought } from '../node.ts';
import { beSeen, forget, goalIn, linger, stroll } from './errands.ts';
import { sayAloud } from './speech.ts';

/** A routine is a script for one body, which takes its time. An interrupted one goes on from the step it was at. */

export function startRoutine(world: World, { who, routine }: Verbs['start-routine']): void {
  for (const { kind, mind } of world.crowd.thinkers) {
    if (kind !== who || mind === null) continue;
    mind.social.routine = { id: routine, step: 0 };
    mind.asleep = false;
  }
}

export function runRoutine(thought: Thought, memory: Memory): NodeStatus {
  const { world, self, mind } = thought;
  const { routine } = mind.social;
  if (routine === null) return 'failure';
  const step = world.content.routine[routine.id]?.steps[routine.step];
  if (step === undefined) {
    mind.social.routine = null;
    return 'success';
  }
  beSeen(thought, 'on an errand');
  if (memory.seconds === undefined) {
    const goal = goalIn(memory, () => featuresOf(world, 'marker').find(({ name }) => name === step.go));
    if (goal !== undefined && stroll(thought, goal, 'slow', 1, memory) === 'running') return 'running';
    const speaking = step.say === undefined ? 0 : sayAloud(world, self, step.say) - world.now;
    memory.seconds = step.wait + speaking / TICKS_PER_SECOND;
  }
  if (linger(thought, memory.seconds, false, memory) === 'running') return 'running';
  if (step.script.length > 0) world.scriptCalls.push({ script: step.script, speaker: self.id, at: cellOf(self) });
  routine.step++;
  forget(memory, 'x', 'y', 'seconds', 'until', 'turnAt');
  return 'running';
}
