import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { face } from '../bodies/movement.ts';
import { maxHpOf } from '../bodies/stats.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { BAR, changeGauge, gaugeOf } from './gauge.ts';
import { standUp } from './health.ts';

export function downedBeside(world: World, member: Body): Body | undefined {
  return world
    .partyBodiesOf(member)
    .find((other) => other !== member && other.hp <= 0 && stepsBetween(member, other) <= 1);
}

/** Spends one bar of the party gauge on a downed member. */
export function revive(world: World, helper: Body, fallen: Body): Answer {
  if (gaugeOf(world, helper) < BAR) return refuse('gauge-low', 'Reviving takes one full bar of the party gauge.');
  changeGauge(world, helper, -BAR);
  face(helper, fallen);
  helper.actedAt = world.now;
  standUp(world, fallen, maxHpOf(world, fallen) * world.settings.battle.reviveHealth, helper);
  return ACCEPTED;
}
