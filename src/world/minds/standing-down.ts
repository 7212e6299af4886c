import { nearestFreeCell } from '../bodies/cells.ts';
import { creatureOf, maxHpOf } from '../bodies/stats.ts';
import { sameCell } from '../grid/geometry.ts';
import type { World } from '../world.ts';
import { freshMind } from './mind.ts';

/** Foes lose interest, heal fully and return to their posts. A boss's phases begin again. */
export function standFoesDown(world: World): void {
  for (const foe of [...world.crowd.foes, ...world.crowd.backstage]) {
    if (foe.hp <= 0 || foe.mind === null) continue;
    world.crowd.setClaims(foe, []);
    const { placement, thinkAt, tree } = foe.mind;
    foe.mind = freshMind(creatureOf(world.content, foe), placement, thinkAt);
    foe.mind.tree = tree;
    Object.assign(foe, {
      hp: maxHpOf(world, foe),
      target: null,
      aggro: {},
      statuses: [],
      windUp: null,
      cooldowns: {},
      path: [],
      drawn: false,
    });
    // Those called up by a script have no post, and leave with the fight that called them.
    if (foe.post === null) world.crowd.remove(foe);
    else if (!sameCell(foe, foe.post)) world.crowd.put(foe, nearestFreeCell(world, foe.post) ?? foe);
  }
}
