import { strike } from '../../battle/health.ts';
import { isInReach } from '../../battle/shapes.ts';
import { canSwingNow, targetOf } from '../../battle/weapons.ts';
import { face } from '../../bodies/movement.ts';
import { areEnemies } from '../../bodies/stats.ts';
import type { Display } from '../../events.ts';
import { cellOf } from '../../grid/geometry.ts';
import { partySees } from '../../party/knowledge.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { claim, holdsClaim } from '../claims.ts';
import { isHiddenFrom } from '../eyes.ts';
import type { Memory, Mind, Spring } from '../mind.ts';
import type { NodeStatus, Thought } from '../node.ts';
import { stimulate } from '../senses.ts';
import { dropOut, sound } from './ducts.ts';
import { isVent } from './vents.ts';

/** Killtraps, and the blows that come from a vent's mouth or from lying still. The striker always shows itself first. */

export const LUNGE = 2;
/** The claim of one who waits at a vent's mouth to grab. */
export const KILLTRAP = 'killtrap';
const SPRINGING = 'springing';
const POWER: Record<Spring, number> = { vent: 1.6, trap: 3 };
const WIND_UP = ticks(0.7);
const RECOVERY = ticks(1.2);
const LYING_STILL = ticks(3);
const BETWEEN_SPRINGS = ticks(8);
/** It drips for this long before it will grab, so that there is always a warning. */
const ARMING = ticks(2);

/** Reports what a foe is seen to do. */
export function display(world: World, body: Body, what: Display): void {
  if (partySees(world, body)) world.emit({ type: 'foe.displayed', body: body.id, what, at: cellOf(body) });
}

/** One think of waiting at a vent's mouth. One who sneaks is noticed only right beneath it. */
export function lurk(thought: Thought, since: number): void {
  const { world, self } = thought;
  claim(thought, KILLTRAP);
  sound(thought, 'drip');
  if (world.now - since < ARMING) return;
  const isBeneath = (body: Body): boolean =>
    body.hp > 0 &&
    areEnemies(self, body) &&
    !isHiddenFrom(body, self) &&
    isInReach(world.terrain, self, body, body.sneaking ? 0 : LUNGE);
  const victim = world.crowd.candidatesFor(self).find(isBeneath);
  if (victim !== undefined) stimulate(world, self, 'touched', victim, 1);
}

function isPoised(thought: Thought, kind: Spring): boolean {
  const { world, self } = thought;
  if (kind === 'vent') return isVent(world, self);
  return self.backstage
    ? holdsClaim(thought, KILLTRAP)
    : world.now - Math.max(self.movedAt, self.actedAt) >= LYING_STILL;
}

export function canSpring(thought: Thought, kind: Spring): boolean {
  const { world, self, mind, target } = thought;
  if (target === undefined || !canSwingNow(world, self) || (mind.timers[SPRINGING] ?? 0) > world.now) return false;
  return isPoised(thought, kind) && isInReach(world.terrain, self, target, LUNGE);
}

export function spring(thought: Thought, kind: Spring, memory: Memory): NodeStatus {
  const { world, self, mind, target } = thought;
  if (memory.begun === 1) return mind.lunge === null ? 'success' : 'running';
  if (target === undefined || !canSpring(thought, kind) || (self.backstage && !dropOut(thought))) return 'failure';
  memory.begun = 1;
  mind.lunge = { kind, landsAt: world.now + WIND_UP };
  mind.timers[SPRINGING] = world.now + BETWEEN_SPRINGS;
  face(self, target);
  display(world, self, 'sprang');
  return 'running';
}

/** Lands a lunge once its time has come. A target that has got out of reach is missed. */
export function finishLunge(world: World, self: Body, mind: Mind): void {
  const { lunge } = mind;
  if (lunge === null || lunge.landsAt > world.now) return;
  mind.lunge = null;
  self.actedAt = world.now;
  self.swingAt = world.now + RECOVERY;
  const target = targetOf(world, self);
  if (target === undefined || !isInReach(world.terrain, self, target, LUNGE)) return;
  face(self, target);
  world.emit({ type: 'body.swung', body: self.id, target: target.id, from: cellOf(self), to: cellOf(target) });
  strike(world, self, target, POWER[lunge.kind]);
}
