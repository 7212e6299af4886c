import { canHit } from '../../battle/weapons.ts';
import { face } from '../../bodies/movement.ts';
import { creatureOf } from '../../bodies/stats.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { claim } from '../claims.ts';
import { isHiddenFrom, isInPlainView } from '../eyes.ts';
import type { Memory } from '../mind.ts';
import type { Thought } from '../node.ts';

/** What it is doing with its gun is a claim, so the aim line goes out by itself when it is interrupted. */
type Handling = 'aiming' | 'reloading';

export function isHandlingGun({ id, mind }: Body, handling: Handling): boolean {
  return mind?.claims.includes(`${handling}:${id}`) === true;
}

export function hasClearShot(world: World, self: Body, target: Body): boolean {
  return canHit(world, self, target) && !isHiddenFrom(target, self) && isInPlainView(world, self, target);
}

export function needsReloading(world: World, self: Body): boolean {
  const { gun } = creatureOf(world.content, self);
  return gun !== undefined && (self.mind?.tactics.spent ?? 0) >= gun.magazine;
}

export function keepAimOn(thought: Thought, target: Body): void {
  face(thought.self, target);
  claim(thought, `aiming:${thought.self.id}`);
}

/** One think's worth of reloading. Says whether it is done. */
export function reload(thought: Thought, memory: Memory): boolean {
  const { world, self, mind } = thought;
  memory.loadedAt ??= world.now + ticks(creatureOf(world.content, self).gun?.reloadSeconds ?? 0);
  if (world.now < memory.loadedAt) {
    claim(thought, `reloading:${self.id}`);
    return false;
  }
  mind.tactics.spent = 0;
  return true;
}
