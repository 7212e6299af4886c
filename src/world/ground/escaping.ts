import { isFree } from '../bodies/cells.ts';
import { canStepNow, takeStep } from '../bodies/movement.ts';
import { crawls } from '../bodies/walking.ts';
import { nearest, trail } from '../grid/flood.ts';
import type { Cell } from '../grid/geometry.ts';
import { neighbours } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { isOnBadGround } from './footing.ts';

const FARTHEST_ESCAPE = 8;

/** Takes the first step off ground that hurts, for anyone whom no player drives. Says whether that is what it is doing. */
export function leaveBadGround(world: World, body: Body): boolean {
  if (!isOnBadGround(world, body) || body.hp <= 0 || body.from === 'npc' || body.backstage) return false;
  const { terrain } = world;
  const fits = (cell: Cell): boolean => isFree(world, cell) && (crawls(world, body) || !terrain.isCrawlspace(cell));
  // With safe ground beside it, it waits its turn for that and does not run on through the fire.
  const isBesideSafety = neighbours(body).some((cell) => terrain.canStep(body, cell) && !terrain.isHazard(cell));
  const refuge = nearest(terrain, body, (cell) => !terrain.isHazard(cell), {
    within: isBesideSafety ? 1 : FARTHEST_ESCAPE,
    enters: fits,
  });
  const [next] = refuge === undefined ? [] : trail(refuge);
  if (next === undefined) return false;
  if (canStepNow(world, body)) takeStep(world, body, next);
  body.path = [];
  return true;
}
