import { isCoolingDown, startCooldown } from '../bodies/stats.ts';
import type { Bark } from '../events.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';

const EARSHOT = 4;
const LISTENING_TICKS = 2 * TICKS_PER_SECOND;

/** Has the companions near a speaker stop and turn to listen. */
export function drawAttention(world: World, speaker: Body): void {
  for (const body of [...world.crowd.party, speaker]) {
    if (stepsBetween(body, speaker) > EARSHOT || world.charts.isDriven(body.id)) continue;
    const whom = body === speaker ? drivenBody(world) : speaker;
    if (whom !== undefined) body.attention = { whom: whom.id, since: world.now };
  }
}

/** Where a companion's attention is. It lapses in a moment, or as soon as a player walks on or anyone draws. */
export function attentionOf(world: World, body: Body): Cell | undefined {
  const { attention } = body;
  if (attention === null) return undefined;
  const isOver =
    world.now - attention.since > LISTENING_TICKS ||
    world.crowd.party.some(
      (member) => member.drawn || (member.movedAt > attention.since && world.charts.isDriven(member.id)),
    );
  if (isOver) body.attention = null;
  return isOver ? undefined : world.crowd.get(attention.whom);
}

/** The first body on the map that a player drives. */
export function drivenBody(world: World): Body | undefined {
  return world.crowd.party.find(({ id }) => world.charts.isDriven(id));
}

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
