import { foeOf } from '../bodies/stats.ts';
import type { Foe } from '../content/cast.ts';
import type { ThreatDefinition } from '../content/threats.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Plain damage answers a threat badly. */

const SHIELDED = 0.2;

export function threatOf({ content }: World, { threat }: Body): ThreatDefinition | undefined {
  return threat === null ? undefined : content.threat[threat.id];
}

/** Its entry in the `parts` of the foe that it belongs to. */
export function partPlanOf(world: World, { partOf }: Body): Foe['parts'][number] | undefined {
  const whole = world.crowd.get(partOf?.whole);
  return whole && foeOf(world.content, whole)?.parts[partOf?.index ?? -1];
}

export function partsOfBody(world: World, whole: Body): Body[] {
  return world.crowd.foes.filter(({ partOf }) => partOf?.whole === whole.id);
}

/** The share of a blow that a body takes, for its own threat, a neighbour's, or the parts that shield it. */
export function guardOf(world: World, body: Body): number {
  if (body.team !== 'foe') return 1;
  let share = 1;
  for (const other of world.crowd.roused) {
    if (other.hp <= 0) continue;
    if (other.partOf?.whole === body.id && partPlanOf(world, other)?.shields) share = Math.min(share, SHIELDED);
    const threat = threatOf(world, other);
    if (threat !== undefined && stepsBetween(other, body) <= threat.covers) share = Math.min(share, threat.damageTaken);
  }
  return share;
}
