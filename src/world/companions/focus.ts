import { isEngaged } from '../battle/aggro.ts';
import { canHit, targetOf } from '../battle/weapons.ts';
import { reachOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { Companion } from './companion.ts';

/** The foes that a companion may go for: those already in the fight, and within its leash. */
export function fairGame({ world, body, owner, config }: Companion): Body[] {
  const limit = config.leashDistance + reachOf(world, body);
  return world.crowd.foes.filter(
    (foe) => isEngaged(foe) && (stepsBetween(foe, owner) <= limit || canHit(world, body, foe)),
  );
}

/** What the leader attacks; else what it was attacking, so that it does not flit; else the closest in the fight. */
export function chooseTarget(companion: Companion): Body | undefined {
  const { world, body, owner } = companion;
  const foes = fairGame(companion);
  const wanted = [owner.drawn && owner.hp > 0 ? targetOf(world, owner) : undefined, targetOf(world, body)];
  return wanted.find((foe) => foe !== undefined && foes.includes(foe)) ?? least(foes, (foe) => stepsBetween(foe, body));
}

/** Whom it can strike from where it stands: its target, or failing that anyone in the fight. */
export function foeInReach({ world, body }: Companion): Body | undefined {
  const target = targetOf(world, body);
  if (target !== undefined && isEngaged(target) && canHit(world, body, target)) return target;
  const reachable = world.crowd.foes.filter((foe) => isEngaged(foe) && canHit(world, body, foe));
  return least(reachable, (foe) => (foe.target === body.id ? 0 : stepsBetween(foe, body)));
}
