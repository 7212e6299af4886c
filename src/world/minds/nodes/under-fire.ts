import { pruneAggro } from '../../battle/aggro.ts';
import { isAimed } from '../../battle/areas.ts';
import { artsOf } from '../../battle/arts.ts';
import { isInReach } from '../../battle/shapes.ts';
import { mend } from '../../battle/upkeep.ts';
import { canHit, canSwingNow, swing } from '../../battle/weapons.ts';
import { canStepNow } from '../../bodies/movement.ts';
import { areEnemies, attackOf, reachOf } from '../../bodies/stats.ts';
import { stepsTo } from '../../bodies/walking.ts';
import { nearest, trail } from '../../grid/flood.ts';
import type { Cell } from '../../grid/geometry.ts';
import { cellsAround, stepsBetween } from '../../grid/geometry.ts';
import { hasLineOfFire } from '../../grid/sight.ts';
import type { Body } from '../../state.ts';
import { ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import { keepsToArea } from '../combat/orders.ts';
import { isInPlainView } from '../eyes.ts';
import { isPassable, stride } from '../legs.ts';
import type { Catalogue, Thought } from '../node.ts';
import { action } from '../node.ts';
import { speed } from '../options.ts';

/** What a foe does about an enemy who shoots from where it cannot get at them. */

const FARTHEST_SHELTER = 20;
/** It has been shot if the last blow from afar is at most this old. */
const JUST_SHOT = ticks(2.5);
/** It stands being shot for this long before it throws something back. */
const ENDURANCE = ticks(3);
/** The timer that says since when. No tree can name one that begins with a colon. */
const SHOT_SINCE = ':shot-since';

function shooterOf({ world, self }: Thought): Body | undefined {
  const shooter = world.now - self.hurtAt <= JUST_SHOT ? world.crowd.get(self.hurtBy) : undefined;
  return shooter && shooter.hp > 0 && areEnemies(self, shooter) && !canHit(world, self, shooter) ? shooter : undefined;
}

/** Whether it can walk, without leaving its area, to a cell from which it could strike this enemy. */
function canGetAt({ world, self }: Thought, enemy: Body): boolean {
  if (keepsToArea(self, enemy) && !world.terrain.isCrawlspace(enemy) && Number.isFinite(stepsTo(world, self, enemy)))
    return true;
  const [reach, ways] = [reachOf(world, self), world.distances.to(self)];
  return cellsAround(enemy, reach).some(
    (cell) =>
      Number.isFinite(ways.costFrom(cell)) && keepsToArea(self, cell) && isInReach(world.terrain, cell, enemy, reach),
  );
}

function enemiesNear({ world, self }: Thought): Body[] {
  return world.crowd
    .candidatesFor(self)
    .filter(
      (other) => other.hp > 0 && areEnemies(self, other) && stepsBetween(self, other) <= world.settings.battle.radius,
    );
}

function isInLineOfFire(world: World, cell: Cell, enemy: Body): boolean {
  const range = Math.max(reachOf(world, enemy), ...artsOf(world, enemy).map((art) => (isAimed(art) ? art.range : 0)));
  return isInReach(world.terrain, enemy, cell, range + 1);
}

export const underFireNodes: Catalogue = {
  'get-out-of-fire': action({
    about:
      'Shot by an enemy whom it cannot get at, it turns on one whom it can. With none, it walks out of the line of fire and ' +
      'mends there until that changes. Fails if it is not so shot, or if there is no shelter.',
    options: { speed },
    run: (thought, values, memory) => {
      const { world, self } = thought;
      const shooter = shooterOf(thought);
      if (memory.mendedAt === undefined && (shooter === undefined || canGetAt(thought, shooter))) return 'failure';
      const enemies = enemiesNear(thought);
      const inReach = enemies.filter((enemy) => canGetAt(thought, enemy));
      if (inReach.length > 0 || enemies.length === 0) {
        if (inReach.some(({ id }) => id in self.aggro))
          pruneAggro(self, (id) => inReach.some((enemy) => enemy.id === id));
        return 'failure';
      }
      const isSheltered = (cell: Cell): boolean => !enemies.some((enemy) => isInLineOfFire(world, cell, enemy));
      const enters = (cell: Cell): boolean => isPassable(world, self, cell);
      const shelter = nearest(world.terrain, self, isSheltered, { within: FARTHEST_SHELTER, enters });
      if (shelter === undefined) return 'failure';
      const [next] = trail(shelter);
      if (next === undefined) mend(world, self, world.now - (memory.mendedAt ?? world.now));
      else if (canStepNow(world, self)) stride(thought, next, values.speed);
      memory.mendedAt = world.now;
      return 'running';
    },
  }),

  'throw-back': action({
    about:
      'Throws whatever is at hand at an enemy who is shooting it, once it has neither moved nor struck for three seconds. Otherwise fails.',
    isStateless: true,
    run: (thought) => {
      const { world, self, mind } = thought;
      const shooter = shooterOf(thought);
      if (shooter === undefined) delete mind.timers[SHOT_SINCE];
      else mind.timers[SHOT_SINCE] ??= world.now;
      const stillSince = Math.max(self.movedAt, self.actedAt, mind.timers[SHOT_SINCE] ?? world.now);
      if (shooter === undefined || world.now - stillSince < ENDURANCE || attackOf(world, self) === 0) return 'failure';
      const hasThrow = hasLineOfFire(world.terrain, self, shooter) && isInPlainView(world, self, shooter);
      if (!hasThrow || !canSwingNow(world, self)) return 'failure';
      swing(world, self, shooter);
      return 'success';
    },
  }),
};
