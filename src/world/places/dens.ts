import { featuresOf, nearestFreeCell } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import { cellOf } from '../grid/geometry.ts';
import { partySees } from '../party/knowledge.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

/** Brings the foes of hunting fields back a while after their defeat: out of sight, unless the party is there to farm. */
export function refillDens(world: World, isFarming: boolean): void {
  for (const den of featuresOf(world, 'den')) {
    if (den.occupant !== null) {
      if (world.crowd.get(den.occupant) !== undefined) continue;
      den.occupant = null;
      den.refillAt = world.now + ticks(world.settings.battle.refillSeconds);
    } else if (
      den.refillAt <= world.now &&
      (isFarming || !partySees(world, den)) &&
      world.level.bodies.length < MOST_BODIES
    ) {
      const cell = nearestFreeCell(world, den);
      if (cell === undefined) continue;
      const body = spawnCreature(world, den.entry, cell);
      body.post = cellOf(den);
      den.occupant = body.id;
    }
  }
}
