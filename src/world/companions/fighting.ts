import { huntersOf } from '../battle/aggro.ts';
import { isInReach } from '../battle/shapes.ts';
import { comboOn } from '../battle/statuses.ts';
import { canSwingNow, draw, swing, targetOf } from '../battle/weapons.ts';
import { healthOf, reachOf } from '../bodies/stats.ts';
import { doFirstDeed, isCatchingBreath } from '../gambits/deeds.ts';
import { type Cell, sameCell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { bark } from './chatter.ts';
import { foeInReach, isHelpless } from './focus.ts';
import { type Follower, intend } from './follower.ts';
import { backUp } from './shuffling.ts';
import { advance, isPlanStale, noticedTelegraphs, planSpot, planWalk, wantedSide } from './spots.ts';

/** What a companion does on one tick of a fight. Its chart says which of these applies. */

const TICKS_BEFORE_ASKING = 3 * TICKS_PER_SECOND;

function callOut({ world, body }: Follower): void {
  const fallen = world.partyBodiesOf(body).find((ally) => ally.hp <= 0 && world.now - ally.hurtAt <= 2);
  if (fallen !== undefined) bark(world, body, 'allyDown', fallen);
  if (world.now - body.hurtAt <= 1 && healthOf(world, body) < 0.3) bark(world, body, 'hurt');
  const target = targetOf(world, body);
  const open = target && comboOn(world, target);
  if (target === undefined || open === undefined || open.source !== body.id || world.now - open.since > 1) return;
  const next = Object.values(world.content.status).find((status) => status.after === open.id);
  if (next !== undefined) bark(world, body, 'opening', target, next.id);
}

/** Uses arts and strikes what is in reach, without moving. */
export function fightInPlace(follower: Follower): void {
  const { world, body } = follower;
  if (!body.drawn) draw(world, body);
  callOut(follower);
  doFirstDeed(follower);
  if (!canSwingNow(world, body)) return;
  const foe = foeInReach(follower);
  if (foe !== undefined) swing(world, body, foe);
}

function whyThisTarget({ world, body, owner }: Follower, target: Body): string {
  if (owner.target === target.id) return 'leaders-target';
  return huntersOf(world, body).includes(target) ? 'hunting-me' : 'closest';
}

/** No companion moves the leader, so one whose way to a foe is plugged by a leader who hangs back has to ask. */
function isShutOut(follower: Follower, target: Body): boolean {
  const { world, body, owner } = follower;
  if (body.path.length > 0 || world.now - Math.max(body.movedAt, body.actedAt, owner.movedAt) < TICKS_BEFORE_ASKING)
    return false;
  if (owner.hp <= 0 || !world.charts.isDriven(owner.id)) return false;
  if (stepsBetween(body, owner) > 1 || stepsBetween(owner, target) <= 1) return false;
  const ways = world.distances.to(target, true).stepsDown(body);
  return ways.some((cell) => sameCell(cell, owner)) && foeInReach(follower) === undefined;
}

export function engage(follower: Follower, target: Body, isFlanking: boolean): void {
  const { world, body } = follower;
  if (body.target !== target.id || isPlanStale(follower)) {
    body.target = target.id;
    planSpot(follower, target, isFlanking);
  }
  // One that is shot from where it cannot get to does not stand and take it.
  if (body.path.length > 0 || isShutOut(follower, target) || !takeCover(follower)) advance(follower);
  fightInPlace(follower);
  if (isShutOut(follower, target)) bark(world, body, 'shutOut', follower.owner);
  // The reason for its last art stays on show.
  if (isCatchingBreath(follower) && body.intent !== null) return;
  if (body.path.length === 0) intend(follower, 'attacking', target, whyThisTarget(follower, target));
  else
    intend(
      follower,
      'positioning',
      target,
      isFlanking ? 'back' : reachOf(world, body) > 1 ? 'range' : (wantedSide(follower) ?? 'side'),
    );
}

/** Struck by a foe that its leash will not let it go for, it gets out of that foe's reach. Says whether it is moving. */
export function takeCover(follower: Follower): boolean {
  const { world, body, owner } = follower;
  const attacker = world.crowd.get(body.hurtBy);
  if (attacker !== undefined && body.path.length === 0 && isHelpless(follower)) {
    const isExposed = (cell: Cell): boolean => isInReach(world.terrain, attacker, cell, reachOf(world, attacker));
    planWalk(follower, {
      score: (cell) =>
        (cell.steps === 0 ? -100 : isExposed(cell) ? -50 : 0) - cell.steps - stepsBetween(cell, owner) * 2,
    });
  }
  if (body.path.length === 0 || world.now - body.plannedAt > TICKS_PER_SECOND) return false;
  advance(follower);
  return true;
}

export function dodge(follower: Follower): void {
  const { world, body } = follower;
  const target = targetOf(world, body);
  if (body.path.length === 0 && world.now - body.plannedAt >= 2) {
    if (target === undefined) planWalk(follower, { score: () => 0, ceiling: () => 0 });
    else planSpot(follower, target);
    const painted = noticedTelegraphs(follower);
    if (painted.some((cell) => sameCell(cell, body.path.at(-1) ?? body))) backUp(follower, painted);
  }
  advance(follower);
  fightInPlace(follower);
  intend(follower, 'dodging');
}
