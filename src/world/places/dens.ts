import { featuresOf, isFree } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import { partySees } from '../party/vision.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

/** Brings the foes of hunting fields back, a while after their defeat and while nobody is looking. */
export function refillDens(world: World): void {
  for (const den of featuresOf(world, 'den')) {
    if (den.occupant !== null) {
      if (world.crowd.get(den.occupant) !== undefined) continue;
      den.occupant = null;
      den.refillAt = world.now + ticks(world.settings.battle.refillSeconds);
    } else if (
      den.refillAt <= world.now &&
      isFree(world, den) &&
      !partySees(world, den) &&
      world.level.bodies.length < MOST_BODIES
    ) {
      den.occupant = spawnCreature(world, den.entry, den).id;
    }
  }
}
