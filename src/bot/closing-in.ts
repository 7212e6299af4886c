import { isInReach } from '../world/battle/shapes.ts';
import { canHit } from '../world/battle/weapons.ts';
import { canStepNow } from '../world/bodies/movement.ts';
import { reachOf } from '../world/bodies/stats.ts';
import type { Body } from '../world/state.ts';
import type { Player } from './player.ts';

const FARTHEST_CHARGE = 40;

/** Walks to where the driven body can strike a foe, or one of the others if that one is walled in. */
export function closeIn(player: Player, foe: Body, others: readonly Body[]): void {
  const { world, body } = player;
  if (!canStepNow(world, body) || (canHit(world, body, foe) && !world.terrain.isHazard(body))) return;
  const reach = reachOf(world, body);
  const spotFor = (foes: readonly Body[]) =>
    player.find((cell) => foes.some((each) => isInReach(world.terrain, cell, each, reach)), FARTHEST_CHARGE);
  player.stepToward(spotFor([foe]) ?? spotFor(others));
}
