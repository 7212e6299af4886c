import { areEnemies } from '../bodies/stats.ts';
import type { Cell } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** The cells about to be struck by this body's enemies, of those painted at least `delay` ticks ago that land `within` so many. */
export function paintedAgainst(world: World, body: Body, delay = 0, within = Number.POSITIVE_INFINITY): Cell[] {
  const cells: Cell[] = [];
  for (const foe of world.crowd.foes) {
    const { windUp } = foe;
    if (!windUp?.cells || !areEnemies(foe, body)) continue;
    if (world.now - windUp.since >= delay && windUp.landsAt - world.now <= within) cells.push(...windUp.cells);
  }
  return cells;
}
