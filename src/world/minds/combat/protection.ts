import { foeOf } from '../../bodies/stats.ts';
import { degreesOff, line, OFFSETS, sameCell, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import type { Slot } from './state.ts';

/** What cover does to a blow. */

/** Degrees to either side of the side that a slot protects. */
export const PROTECTED_ARC = 60;
export const DAMAGE_TAKEN = { open: 1, covered: 0.4, flanked: 1.4 };

export type Exposure = keyof typeof DAMAGE_TAKEN;

/** The slot that it is crouched in, if it has got there. */
export function slotHeldBy(body: Body): Slot | undefined {
  const slot = body.mind?.tactics.slot;
  return slot && sameCell(slot, body) ? slot : undefined;
}

/** Those without a mind claim no slots: against guns, it is enough for them to stand right behind low cover. */
export function exposureOf(world: World, victim: Body, attacker: Body): Exposure {
  const isAdjacent = stepsBetween(victim, attacker) <= 1;
  if (victim.mind === null) {
    const isGunfire = !isAdjacent && foeOf(world.content, attacker)?.gun !== undefined;
    return isGunfire && line(victim, attacker, 1).some((cell) => world.terrain.tileAt(cell) === '%')
      ? 'covered'
      : 'open';
  }
  const slot = slotHeldBy(victim);
  if (slot === undefined) return 'open';
  if (degreesOff(slot, OFFSETS[slot.side], attacker) > PROTECTED_ARC) return 'flanked';
  return isAdjacent ? 'open' : 'covered';
}

export function noteShot(world: World, victim: Body, attacker: Body): void {
  if (victim.mind !== null && stepsBetween(victim, attacker) > 1) victim.mind.tactics.shotAt[attacker.id] = world.now;
}
