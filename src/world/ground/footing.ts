import { isCoolingDown, startCooldown } from '../bodies/stats.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { LAYERS } from './ground-map.ts';

/** What the ground does to whoever stands on it. */

const SECONDS_BETWEEN_TOUCHES = 1;

/** Townsfolk are spared, since a quest may need them. */
export function touchGround(world: World, body: Body): void {
  if (!world.ground.isCovered(body) || body.hp <= 0 || body.backstage || body.from === 'npc') return;
  for (const { id, layer, effects } of world.ground.at(body)) {
    const wait = `:ground:${id}`;
    if (effects.length === 0 || isCoolingDown(world, body, wait)) continue;
    startCooldown(world, body, wait, SECONDS_BETWEEN_TOUCHES);
    const instigator = world.crowd.get(world.ground.patchAt(body, layer)?.by);
    world.followUps.push({
      effects,
      instigator,
      aim: cellOf(body),
      cells: [],
      side: 'everyone',
      recipients: [body],
      source: id,
    });
  }
}

/** Ground that hurts for a while. Unlike a hazard that lasts, it can be waited out. */
export function isOnBadGround({ ground }: World, cell: Cell): boolean {
  return (
    ground.isCovered(cell) &&
    LAYERS.some((layer) => {
      const laid = ground.laidAt(cell, layer);
      return laid?.harmful === true && laid.seconds > 0;
    })
  );
}

/** Whether a step would take a body from safety into such ground. Only a player takes one. */
export function leadsIntoBadGround(world: World, body: Body, cell: Cell): boolean {
  return isOnBadGround(world, cell) && !isOnBadGround(world, body);
}
