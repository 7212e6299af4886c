import { BAR, gaugeOf } from '../battle/gauge.ts';
import { isAble, roleOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { revive } from '../party/interaction.ts';
import type { Body } from '../state.ts';
import { bark } from './chatter.ts';
import { type Follower, intend } from './follower.ts';
import { advance, isPlanStale, planWalk } from './spots.ts';

/** The fallen member whom the party should spend a bar on now, if any. */
function worthReviving({ world, body, owner, config }: Follower): Body | undefined {
  const policy = world.settings.battle.companionsRevive;
  const allies = world.partyBodiesOf(body);
  const gauge = allies.some(({ hp }) => hp <= 0) ? gaugeOf(world, body) : 0;
  if (policy === 'none' || gauge < BAR) return undefined;
  const isHealer = (member: Body): boolean => roleOf(world.content, member) === 'healer';
  const fallen = allies.filter(
    (member) =>
      member.hp <= 0 &&
      (policy === 'all' || !world.charts.isDriven(member.id)) &&
      stepsBetween(member, owner) <= config.leashDistance,
  );
  const lastHealer = allies.some((member) => isHealer(member) && member.hp > 0) ? undefined : fallen.find(isHealer);
  // With two bars they save for a chain attack, which only a leader who stands can start.
  return lastHealer ?? (gauge < 2 * BAR ? fallen[0] : fallen.find((member) => member === owner));
}

/** Whom this companion should go and revive: only the nearest able follower goes. */
export function patientOf(follower: Follower): Body | undefined {
  const { world, body, line } = follower;
  const patient = worthReviving(follower);
  if (patient === undefined) return undefined;
  const helpers = line.filter((other) => other.from === 'member' && isAble(world, other));
  // Measured through a wall, the nearest would stop being so as soon as it set off round it.
  const field = world.distances.to(patient, true);
  return least(helpers, (other) => field.stepsFrom(other)) === body ? patient : undefined;
}

export function goAndRevive(follower: Follower, patient: Body): void {
  const { world, body } = follower;
  intend(follower, 'reviving', patient);
  if (stepsBetween(body, patient) <= 1) {
    bark(world, body, 'reviving', patient);
    revive(world, body, patient);
    return;
  }
  if (isPlanStale(follower)) {
    const field = world.distances.to(patient, true);
    planWalk(follower, { score: (cell) => -Math.max(1, field.stepsFrom(cell)) * 10 - cell.steps });
  }
  advance(follower);
}
