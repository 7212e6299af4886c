import { type Cell, stepsBetween } from '../grid/geometry.ts';
import { drivenBody } from '../party/driven.ts';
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
