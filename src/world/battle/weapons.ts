import { face } from '../bodies/movement.ts';
import { areEnemies, creatureOf, isAble, physiqueOf, reachOf, statusFactor } from '../bodies/stats.ts';
import { cellOf, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import { singe } from '../minds/backstage/fire.ts';
import { isPlayingDead } from '../minds/tactics/corpse-trap.ts';
import { partySees } from '../party/vision.ts';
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
  body.swingAt =
    world.now + (physiqueOf(world.content, body).swingSeconds * TICKS_PER_SECOND) / statusFactor(world, body, 'speed');
  body.actedAt = world.now;
  world.emit({ type: 'body.swung', body: body.id, target: target.id, from: cellOf(body), to: cellOf(target) });
  strike(world, body, target, 1);
  singe(world, body, target);
}

/** A body with its weapon drawn strikes its target whenever it is in reach. */
export function autoAttack(world: World, body: Body): void {
  const target = targetOf(world, body);
  if (body.drawn && target !== undefined && canSwingNow(world, body) && canHit(world, body, target))
    swing(world, body, target);
}

/** The foes that the party can see, nearest to this member first. */
export function foesInSight(world: World, member: Body, among = world.crowd.foes): Body[] {
  const { radius } = world.settings.battle;
  const seen = among.filter(
    (foe) => foe.hp > 0 && stepsBetween(foe, member) <= radius && partySees(world, foe) && !isPlayingDead(world, foe),
  );
  if (seen.length > 1) seen.sort((first, second) => squaredDistance(first, member) - squaredDistance(second, member));
  return seen;
}

/** Those of them that could ever strike. */
export function threatsInSight(world: World, member: Body): Body[] {
  return foesInSight(world, member).filter((foe) => !creatureOf(world.content, foe).oblivious);
}

/** For how long a stray blow counts as an attack. */
const STING = 3 * TICKS_PER_SECOND;

/** Whether a foe within the battle radius of any of these allies is fighting them. */
export function isUnderAttack(world: World, allies: readonly Body[]): boolean {
  const { radius } = world.settings.battle;
  for (const foe of world.crowd.foes) {
    if (foe.target === null || !isHostile(foe)) continue;
    let isFought = false;
    let isNear = false;
    for (const member of allies) {
      isFought ||= member.id === foe.target || (world.now - member.hurtAt <= STING && member.hurtBy === foe.id);
    }
    if (isFought) for (const member of allies) isNear ||= stepsBetween(member, foe) <= radius;
    if (isNear) return true;
  }
  return false;
}

/** Keeps a driven body's target alive and in sight, and puts its weapon away a while after the last foe is gone. */
export function tendWeapon(world: World, body: Body): void {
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
  if ((target !== undefined && body.hp > 0) || isUnderAttack(world, world.partyBodiesOf(body))) body.waryAt = world.now;
  else if (world.now - body.waryAt >= ticks(world.settings.battle.sheatheSeconds)) sheathe(body);
}
