import { BAR, gaugeOf } from '../battle/gauge.ts';
import { revive } from '../battle/reviving.ts';
import { isAble, roleOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { bark } from './barks.ts';
import { type Companion, intend } from './companion.ts';
import { advance, isPlanStale, planWalk } from './spots.ts';

/** The fallen member whom the party should spend a bar on now, if any. */
function worthReviving({ world, body, owner, config }: Companion): Body | undefined {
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
export function patientOf(companion: Companion): Body | undefined {
  const { world, body, line } = companion;
  const patient = worthReviving(companion);
  if (patient === undefined) return undefined;
  const helpers = line.filter((other) => other.from === 'member' && isAble(world, other));
  // Measured through a wall, the nearest would stop being so as soon as it set off round it.
  const field = world.distances.to(patient, true);
  return least(helpers, (other) => field.stepsFrom(other)) === body ? patient : undefined;
}

export function goAndRevive(companion: Companion, patient: Body): void {
  const { world, body } = companion;
  intend(companion, 'reviving', patient);
  if (stepsBetween(body, patient) <= 1) {
    bark(world, body, 'reviving', patient);
    revive(world, body, patient);
    return;
  }
  if (isPlanStale(companion)) {
    const field = world.distances.to(patient, true);
    planWalk(companion, { score: (cell) => -Math.max(1, field.stepsFrom(cell)) * 10 - cell.steps });
  }
  advance(companion);
}
