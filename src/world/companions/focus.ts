import { isInReach } from '../battle/shapes.ts';
import { canHit, targetOf } from '../battle/weapons.ts';
import { reachOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { isQuarry, quarryOf } from '../party/focus.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import type { Follower } from './follower.ts';

const GRUDGE_TICKS = 3 * TICKS_PER_SECOND;

const LOITERING_TICKS = 8 * TICKS_PER_SECOND;

/** One that has long been roused, but neither strikes nor is struck. Pacing at the leash's end, it would set others pacing. */
function isLoitering({ now }: World, { actedAt, hurtAt, mind }: Body): boolean {
  return now - Math.max(actedAt, hurtAt, mind?.unawareAt ?? now) > LOITERING_TICKS;
}

function isWithinLeash({ world, body, owner, config }: Follower, foe: Body): boolean {
  const distance = stepsBetween(foe, owner);
  if (distance <= config.leashDistance) return true;
  const reach = reachOf(world, body);
  // It shoots on from the end of its leash, but does not set out after what is beyond the battle.
  const farthest = Math.min(config.leashDistance + reach, world.settings.battle.radius);
  return (distance <= farthest && !isLoitering(world, foe)) || isInReach(world.terrain, body, foe, reach);
}

/** The foes that a companion may go for: those already in the fight, and within its leash. */
export function fairGame(follower: Follower): Body[] {
  return quarryOf(follower.world, follower.body).filter((foe) => isFairGame(follower, foe));
}

export function isFairGame(follower: Follower, foe: Body | undefined): foe is Body {
  const { world, body } = follower;
  return (
    foe?.team === 'foe' &&
    !foe.backstage &&
    foe.from !== 'npc' &&
    isQuarry(world, foe, body) &&
    isWithinLeash(follower, foe)
  );
}

/** One who is shot at while it cannot get at its target turns on the attacker, for as long as the blows keep coming. */
function tormentorOf(follower: Follower): Body | undefined {
  const { world, body } = follower;
  if (world.now - body.hurtAt > GRUDGE_TICKS) return undefined;
  const attacker = world.crowd.get(body.hurtBy);
  const isStuck = body.path.length === 0 && isHelpless(follower);
  return attacker?.id === body.target || isStuck ? attacker : undefined;
}

/** The foe that it has chosen, unless it must answer one who is shooting at it: that is a promise, and comes first. */
export function foeToEngage(follower: Follower, chosen: Body | undefined): Body | undefined {
  const { world, body } = follower;
  const attacker = tormentorOf(follower);
  const turnsOnAttacker = isFairGame(follower, attacker) && reachOf(world, attacker) > 1;
  return turnsOnAttacker && (chosen === undefined || !canHit(world, body, chosen)) ? attacker : chosen;
}

/** Whom it can strike from where it stands: its target, or failing that anyone in the fight. */
export function foeInReach({ world, body }: Follower): Body | undefined {
  const reach = reachOf(world, body);
  const target = targetOf(world, body);
  if (target !== undefined && isInReach(world.terrain, body, target, reach) && isQuarry(world, target, body))
    return target;
  const reachable = quarryOf(world, body).filter((foe) => isInReach(world.terrain, body, foe, reach));
  return least(reachable, (foe) => (foe.target === body.id ? 0 : stepsBetween(foe, body)));
}

/** Hit a moment ago, with no blow of its own since and none to give from here. */
export function isHelpless(follower: Follower): boolean {
  const { world, body } = follower;
  return (
    body.hurtBy !== null &&
    world.now - body.hurtAt < TICKS_PER_SECOND &&
    body.hurtAt > Math.max(body.movedAt, body.actedAt) - 1 &&
    foeInReach(follower) === undefined
  );
}
