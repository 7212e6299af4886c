import { face } from '../bodies/movement.ts';
import { areEnemies, isAble, reachOf, statusFactor, swingSecondsOf, weaponOf } from '../bodies/stats.ts';
import { stepsTo } from '../bodies/walking.ts';
import { selfLanding } from '../effects/landing.ts';
import { cellOf, stepsBetween } from '../grid/geometry.ts';
import { singe } from '../minds/backstage/fire.ts';
import { foesInSight, isKnown, partySees } from '../party/knowledge.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { isEngaged, isHostile } from './aggro.ts';
import { strike } from './health.ts';
import { isInReach } from './shapes.ts';

export function draw(world: World, body: Body): void {
  body.drawn = true;
  body.hiding = null;
  body.waryAt = world.now;
}

export function sheathe(body: Body): void {
  body.drawn = false;
}

export function targetOf(world: World, body: Body): Body | undefined {
  const target = world.crowd.get(body.target);
  return target !== undefined && target.hp > 0 && !target.backstage && areEnemies(body, target) ? target : undefined;
}

export function canHit(world: World, body: Body, target: Body): boolean {
  return isInReach(world.terrain, body, target, reachOf(world, body));
}

export function canSwingNow(world: World, body: Body): boolean {
  return body.swingAt <= world.now && body.windUp === null && isAble(world, body);
}

export function swing(world: World, body: Body, target: Body): void {
  face(body, target);
  body.swingAt = world.now + (swingSecondsOf(world, body) * TICKS_PER_SECOND) / statusFactor(world, body, 'speed');
  body.actedAt = world.now;
  world.emit({ type: 'body.swung', body: body.id, target: target.id, from: cellOf(body), to: cellOf(target) });
  const { swing: weight = 1, effects = [] } = weaponOf(world.content, body.sheet) ?? {};
  strike(world, body, target, weight);
  if (effects.length > 0)
    world.followUps.push({ ...selfLanding(body, effects, target), recipients: [target], other: target });
  singe(world, body, target);
}

/** A body with its weapon drawn strikes its target whenever it is in reach. */
export function autoAttack(world: World, body: Body): void {
  const target = targetOf(world, body);
  if (body.drawn && target !== undefined && canSwingNow(world, body) && canHit(world, body, target))
    swing(world, body, target);
}

/** For how long a stray blow counts as an attack. */
const STING = 3 * TICKS_PER_SECOND;

const CLOSING_STEPS = 4;
/** After this long with no blow either way, a foe that is not at hand is no longer fighting. */
const STAND_OFF = 12 * TICKS_PER_SECOND;

/** Whether a foe is carrying its fight on: it can strike or be struck, or lately has, or has only just set out. */
function isPressing(world: World, foe: Body, enemy: Body): boolean {
  const lastBlow = Math.max(foe.actedAt, foe.hurtAt);
  if (world.now - lastBlow <= STAND_OFF || canHit(world, foe, enemy)) return true;
  const steps = stepsTo(world, foe, enemy);
  const isOnItsWay = world.now - foe.movedAt <= TICKS_PER_SECOND && steps <= CLOSING_STEPS;
  return Number.isFinite(steps) && (isOnItsWay || world.now - (foe.mind?.unawareAt ?? world.now) <= STAND_OFF);
}

/**
 * Whether a foe within the battle radius of any of these allies is fighting them. One that the party has neither seen
 * nor felt begins no battle, since that would give it away.
 */
export function isUnderAttack(world: World, allies: readonly Body[]): boolean {
  const { radius } = world.settings.battle;
  return world.crowd.foes.some((foe) => {
    if (foe.target === null || !isHostile(foe)) return false;
    const stung = allies.find((member) => world.now - member.hurtAt <= STING && member.hurtBy === foe.id);
    const enemy = stung ?? allies.find(({ id }) => id === foe.target);
    if (enemy === undefined || allies.every((member) => stepsBetween(member, foe) > radius)) return false;
    const party = world.charts.partyOf(enemy.id);
    const isNoticed = party === undefined || party.isBand || party.inBattle || isKnown(world, foe);
    return stung !== undefined || (isNoticed && isPressing(world, foe, enemy));
  });
}

/** Whether a target is no reason to keep a weapon out: it is not fighting, and either has given up or cannot be got at. */
function isStandOff(world: World, body: Body, target: Body): boolean {
  if (canHit(world, body, target)) return false;
  return isEngaged(world, target, body)
    ? !isPressing(world, target, body)
    : !Number.isFinite(stepsTo(world, target, body));
}

/** Keeps a driven body's target alive and in sight, and puts its weapon away a while after the last foe is gone. */
export function updateWeapon(world: World, body: Body): void {
  if (!body.drawn && body.target === null) return;
  const friend = world.crowd.wanderers.find(({ id }) => id === body.target);
  if (!body.drawn && friend !== undefined && partySees(world, friend)) return;
  let target = targetOf(world, body);
  if (target !== undefined && (stepsBetween(body, target) > world.settings.battle.radius || !partySees(world, target)))
    target = undefined;
  if (target === undefined && body.drawn)
    target = foesInSight(world, body).find((other) => isEngaged(world, other, body));
  body.target = target?.id ?? null;
  if (!body.drawn) return;
  if (
    (target !== undefined && body.hp > 0 && !isStandOff(world, body, target)) ||
    isUnderAttack(world, world.partyBodiesOf(body))
  )
    body.waryAt = world.now;
  else if (world.now - body.waryAt >= ticks(world.settings.battle.sheatheSeconds)) sheathe(body);
}
