import { targetOf } from '../../battle/weapons.ts';
import { creatureOf } from '../../bodies/stats.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import type { Mind } from '../mind.ts';
import { findSlot } from './cover.ts';
import { hasClearShot } from './guns.ts';
import { readOrders } from './orders.ts';

/** What a mind keeps up to date on every think, whichever branch of its tree is running. */
export function reviewTactics(world: World, self: Body, mind: Mind): void {
  const { tactics, gauges } = mind;
  tactics.orders ??= readOrders(world, self, mind);
  if (tactics.request !== null && tactics.request.answerAt <= world.now) {
    tactics.slot = findSlot(world, self, mind, tactics.request) ?? tactics.slot;
    tactics.request = null;
  }
  const target = targetOf(world, self);
  if (target !== undefined && hasClearShot(world, self, target)) tactics.clearShotAt = world.now;

  // Each loss in a fight weighs more on the people who are left.
  const size = world.crowd.squad(mind.squad).length;
  if (size < tactics.squadSize && target !== undefined && creatureOf(world.content, self).class === 'human')
    gauges.retreat = Math.min(1, gauges.retreat + (tactics.squadSize - size) / size);
  tactics.squadSize = size;
}
