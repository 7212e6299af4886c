import { hasGrudge } from '../battle/aggro.ts';
import { targetOf } from '../battle/weapons.ts';
import { healthOf, roleOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { PartyView, World } from '../world.ts';

/** The focus is what a party attacks, and its mode says what it may. */

function preyOf(world: World, party: PartyView | undefined): Body | undefined {
  return party?.mode === 'farm' ? world.crowd.get(party.focus) : undefined;
}

/** Whether this member's party fights a foe in its present mode. */
export function isQuarry(world: World, foe: Body, member: Body): boolean {
  const party = world.charts.partyOf(member.id);
  if (party === undefined) return hasGrudge(foe, [member.id]);
  if (foe === preyOf(world, party)) return foe.hp > 0;
  return hasGrudge(foe, party.active) && (party.mode !== 'follow' || foe.target === party.active[0]);
}

export function quarryOf(world: World, member: Body): Body[] {
  const { foes, roused } = world.crowd;
  const prey = preyOf(world, world.charts.partyOf(member.id));
  return (prey === undefined || roused.includes(prey) ? roused : foes).filter((foe) => isQuarry(world, foe, member));
}

function isAfterTheHealer(world: World, foe: Body): boolean {
  const victim = world.crowd.get(foe.target);
  return victim !== undefined && roleOf(world.content, victim) === 'healer';
}

/**
 * A person's target is the focus. A party that steers itself keeps to one foe until it falls, so that it does not
 * flit. Either turns on whatever is after the healer when it is in distress.
 */
export function chooseFocus(world: World, party: PartyView, head: Body, isPiloted: boolean): Body | undefined {
  const { radius } = world.settings.battle;
  const own = head.hp > 0 && !isPiloted ? targetOf(world, head) : undefined;
  if (!isPiloted && !party.isDistressed) return own;
  const kept = world.crowd.get(party.focus);
  const threats = world.crowd.roused.filter((foe) => stepsBetween(foe, head) <= radius && hasGrudge(foe, party.active));
  const urgent = party.isDistressed ? threats.filter((foe) => isAfterTheHealer(world, foe)) : [];
  if (urgent.length === 0 && !isPiloted) return own;
  const choices = urgent.length > 0 ? urgent : threats;
  if (kept !== undefined && kept.hp > 0 && !kept.backstage && (choices.length === 0 || choices.includes(kept)))
    return kept;
  return least(choices, (foe) => stepsBetween(foe, head) + healthOf(world, foe) * 3);
}
