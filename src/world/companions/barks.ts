import { isCoolingDown, startCooldown } from '../bodies/cooldowns.ts';
import type { Bark } from '../events.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** The seconds of quiet that the whole party keeps after each kind of call, so that the log is not noise. */
const QUIET_SECONDS: Record<Bark, number> = {
  opening: 10,
  allyDown: 4,
  reviving: 4,
  hurt: 20,
  shutOut: 20,
  lost: 10,
  victory: 60,
  idle: 45,
};

export function bark(world: World, member: Body, kind: Bark, about: Body | null = null, next?: string): void {
  const key = `:${kind}`;
  if (member.from !== 'member' || world.partyBodiesOf(member).some((other) => isCoolingDown(world, other, key))) return;
  startCooldown(world, member, key, QUIET_SECONDS[kind]);
  world.emit({ type: 'member.barked', member: member.id, bark: kind, about: about?.id ?? null, ...(next && { next }) });
}
