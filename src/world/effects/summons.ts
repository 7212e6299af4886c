import { nearestFreeCell } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import { areEnemies, maxHpOf } from '../bodies/stats.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import { learnOf } from '../minds/senses.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

/** Creatures that fight on the side of whoever called them, for a while. */

const MOST_AT_ONCE = 8;

export function summonsOf(world: World, caller: Body): Body[] {
  return world.crowd.thinkers.filter(({ summoned }) => summoned?.by === caller.id);
}

/** A summoned creature cannot summon, or they would fill the map. */
export function summon(world: World, caller: Body, foe: string, seconds: number, near: Cell): void {
  const isFull = summonsOf(world, caller).length >= MOST_AT_ONCE || world.level.bodies.length >= MOST_BODIES;
  const cell = isFull || caller.summoned !== null ? undefined : nearestFreeCell(world, near);
  if (cell === undefined) return;
  const body = spawnCreature(world, { foe, level: caller.sheet.level }, cell);
  body.summoned = { by: caller.id, until: world.now + ticks(seconds) };
  Object.assign(body, { post: null, alliance: caller.alliance, hunts: [...caller.hunts] });
  world.crowd.setTeam(body, caller.team);
  if (caller.team !== 'foe') {
    delete body.sheet.strength;
    body.hp = maxHpOf(world, body);
  }
  if (body.mind !== null) body.mind.alertness = 'aggressive';
  world.emit({ type: 'body.summoned', body: body.id, by: caller.id });
}

/** It goes when its time is up, and meanwhile is told of its caller's foe. Says whether it is still here. */
export function attendCaller(world: World, body: Body, { by, until }: NonNullable<Body['summoned']>): boolean {
  const caller = world.crowd.get(by);
  if (body.hp <= 0 || until <= world.now) {
    world.emit({ type: 'body.vanished', body: body.id, kind: body.kind, at: cellOf(body) });
    delete world.level.lastSeen[body.id];
    world.crowd.remove(body);
    return false;
  }
  const enemy = world.crowd.get(caller?.target);
  if (body.target === null && enemy !== undefined && areEnemies(body, enemy)) learnOf(world, body, enemy, enemy);
  return true;
}
