import { isInReach } from '../battle/shapes.ts';
import { canHit, targetOf } from '../battle/weapons.ts';
import { reachOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { quarryTest } from '../tactics/focus.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import type { Companion } from './companion.ts';

const GRUDGE_TICKS = 3 * TICKS_PER_SECOND;

const LOITERING_TICKS = 8 * TICKS_PER_SECOND;

/** One that has long been roused, but neither strikes nor is struck. Pacing at the leash's end, it would set others pacing. */
function isLoitering({ now }: World, { actedAt, hurtAt, mind }: Body): boolean {
  return now - Math.max(actedAt, hurtAt, mind?.unawareAt ?? now) > LOITERING_TICKS;
}

/** Gives a test for the foes that a companion may go for: those already in the fight, and within its leash. */
function fairGameTest({ world, body, owner, config }: Companion): (foe: Body) => boolean {
  const reach = reachOf(world, body);
  const { leashDistance } = config;
  // It shoots on from the end of its leash, but does not set out after what is beyond the battle.
  const farthest = Math.max(leashDistance, Math.min(leashDistance + reach, world.settings.battle.radius));
  const isQuarry = quarryTest(world, body);
  return (foe) =>
    isQuarry(foe) &&
    (stepsBetween(foe, owner) <= (isLoitering(world, foe) ? leashDistance : farthest) ||
      isInReach(world.terrain, body, foe, reach));
}

export function fairGame(companion: Companion): Body[] {
  return companion.world.crowd.foes.filter(fairGameTest(companion));
}

/** One who is shot at while it cannot get at its target turns on the attacker, for as long as the blows keep coming. */
function tormentorOf(companion: Companion): Body | undefined {
  const { world, body } = companion;
  if (world.now - body.hurtAt > GRUDGE_TICKS) return undefined;
  const attacker = world.crowd.get(body.hurtBy);
  const isStuck = body.path.length === 0 && isHelpless(companion);
  return attacker?.id === body.target || isStuck ? attacker : undefined;
}

/** The party's focus, which is what the leader attacks; else what it was attacking, so that it does not flit; else the closest in the fight. */
export function chooseTarget(companion: Companion): Body | undefined {
  const { world, body } = companion;
  const { foes } = world.crowd;
  const isFairGame = fairGameTest(companion);
  const mayGoFor = (foe: Body | undefined): foe is Body => foe !== undefined && isFairGame(foe) && foes.includes(foe);
  const leaders = world.crowd.get(world.charts.partyOf(body.id)?.focus);
  const attacker = leaders !== undefined && canHit(world, body, leaders) ? undefined : tormentorOf(companion);
  if (mayGoFor(attacker) && reachOf(world, attacker) > 1) return attacker;
  if (mayGoFor(leaders)) return leaders;
  const own = targetOf(world, body);
  return mayGoFor(own) ? own : least(foes.filter(isFairGame), (foe) => stepsBetween(foe, body));
}

/** Whom it can strike from where it stands: its target, or failing that anyone in the fight. */
export function foeInReach({ world, body }: Companion): Body | undefined {
  const isQuarry = quarryTest(world, body);
  const target = targetOf(world, body);
  if (target !== undefined && canHit(world, body, target) && isQuarry(target)) return target;
  const reach = reachOf(world, body);
  const reachable = world.crowd.foes.filter((foe) => isQuarry(foe) && isInReach(world.terrain, body, foe, reach));
  return least(reachable, (foe) => (foe.target === body.id ? 0 : stepsBetween(foe, body)));
}

/** Hit a moment ago, with no blow of its own since and none to give from here. */
export function isHelpless(companion: Companion): boolean {
  const { world, body } = companion;
  return (
    body.hurtBy !== null &&
    world.now - body.hurtAt < TICKS_PER_SECOND &&
    body.hurtAt > Math.max(body.movedAt, body.actedAt) - 1 &&
    foeInReach(companion) === undefined
  );
}
