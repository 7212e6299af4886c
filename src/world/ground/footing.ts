import { isCoolingDown, startCooldown } from '../bodies/stats.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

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

/** On a ground that hurts, as against a hazard that is part of the map. */
export function isOnBadGround({ ground, terrain }: World, cell: Cell): boolean {
  return ground.isCovered(cell) && terrain.isHazard(cell) && terrain.tileAt(cell) !== '^';
}
