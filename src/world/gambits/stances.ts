import { BAR, gaugeOf } from '../battle/gauge.ts';
import { isAble } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { fairGame, isFairGame } from '../companions/focus.ts';
import type { Follower } from '../companions/follower.ts';
import type { Gambit, StanceName } from '../content/gambits.ts';
import { isAboutFoes, isStance } from '../content/gambits.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body, Deliberation, Setback } from '../state.ts';
import type { Activity } from '../world.ts';
import { flawOf, gambitsOf } from './lists.ts';
import { candidatesFor, deliberationOf, firstFit, noteSetback, tallyOf } from './trying.ts';

/** The first lasting gambit that can be carried out is a companion's stance. Only the gambits above it are tried. */

export const TICKS_BETWEEN_THINKS = 4;

export interface Stance {
  row: number;
  name: StanceName;
  target: Body;
}

/** Of those who mean to revive one member, only the nearest goes. */
function isAnotherNearer({ world, body, line }: Follower, patient: Body): boolean {
  // Measured through a wall, the nearest would stop being so as soon as it set off round it.
  const field = world.distances.to(patient, true);
  const rivals = line.filter(
    (other) => other === body || (other.deliberation?.stance?.target === patient.id && isAble(world, other)),
  );
  return (least(rivals, (other) => field.stepsFrom(other)) ?? body) !== body;
}

function whyNotRevive(follower: Follower, patient: Body): Setback | undefined {
  const { world, body, owner, config } = follower;
  const whom = world.settings.battle.companionsRevive;
  if (patient.hp > 0 || whom === 'none' || (whom !== 'all' && world.charts.isDriven(patient.id))) return 'nobody';
  if (gaugeOf(world, body) < BAR) return 'gauge-low';
  if (stepsBetween(patient, owner) > config.leashDistance) return 'out-of-range';
  return isAnotherNearer(follower, patient) ? 'no-use' : undefined;
}

const whyNotStanding = (_follower: Follower, target: Body): Setback | undefined =>
  target.hp > 0 ? undefined : 'nobody';

const WHY_NOT: Record<StanceName, (follower: Follower, target: Body) => Setback | undefined> = {
  attack: whyNotStanding,
  // A foe faces whom it hunts.
  flank: ({ body }, foe) => (foe.target === body.id ? 'no-use' : undefined),
  guard: ({ body }, ward) => (ward.hp > 0 && ward !== body ? undefined : 'nobody'),
  'keep-away': whyNotStanding,
  revive: whyNotRevive,
  wait: whyNotStanding,
};

function chooseStance(follower: Follower, gambits: readonly Gambit[]): Deliberation['stance'] {
  const { world, body } = follower;
  const foes = fairGame(follower);
  for (const [row, gambit] of gambits.entries()) {
    const { do: name } = gambit;
    if (!isStance(name) || flawOf(world.content, body, gambit) !== undefined) continue;
    const outcome = firstFit(candidatesFor(follower, gambit, foes), (target) => WHY_NOT[name](follower, target));
    if (typeof outcome !== 'string') return { row, target: outcome.id };
    noteSetback(body, row, outcome);
  }
  return null;
}

function standing(follower: Follower, gambits: readonly Gambit[]): Stance | undefined {
  const { world, body } = follower;
  const { stance } = deliberationOf(body);
  const [gambit, target] = [stance && gambits[stance.row], world.crowd.get(stance?.target)];
  if (!stance || !gambit || target === undefined || !isStance(gambit.do)) return undefined;
  const holds = isAboutFoes(gambit.target) ? isFairGame(follower, target) : target.hp <= 0 === (gambit.do === 'revive');
  return holds ? { row: stance.row, name: gambit.do, target } : undefined;
}

/** It is chosen anew on each think, and at once when its target is gone. */
export function stanceOf(follower: Follower): Stance | undefined {
  const { world, body } = follower;
  const deliberation = deliberationOf(body);
  const gambits = gambitsOf(world, body);
  const kept = standing(follower, gambits);
  const isFresh = world.now - deliberation.chosenAt < TICKS_BETWEEN_THINKS;
  if (isFresh && (kept !== undefined || deliberation.stance === null)) return kept;
  const [before, stance] = [deliberation.stance, chooseStance(follower, gambits)];
  Object.assign(deliberation, { stance, chosenAt: world.now });
  if (stance !== null && (stance.row !== before?.row || stance.target !== before.target))
    tallyOf(body, stance.row).fired++;
  return standing(follower, gambits);
}

/** The state of the member chart in which each is carried out. */
export const ACTIVITY_OF_STANCE = {
  attack: 'battle.engaging',
  flank: 'battle.engaging',
  guard: 'battle.guarding',
  'keep-away': 'battle.keepingAway',
  revive: 'battle.reviving',
  wait: 'battle.waiting',
} as const satisfies Record<StanceName, Activity>;
