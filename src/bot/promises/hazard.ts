import { nearest } from '../../world/grid/flood.ts';
import { type Cell, sameCell } from '../../world/grid/geometry.ts';
import type { World } from '../../world/world.ts';
import type { Counter } from './moment.ts';

function hasSafeWay({ terrain }: World, from: Cell, goal: Cell): boolean {
  const enters = (cell: Cell): boolean => !terrain.isHazard(cell) || sameCell(cell, goal);
  return nearest(terrain, from, (cell) => sameCell(cell, goal), { enters }) !== undefined;
}

/** None steps on a hazard while there is another way, or is spawned or swapped onto one. */
export const hazard: Counter =
  (report) =>
  ({ game, world, leader, companions, moves }) => {
    for (const body of companions) {
      const move = moves.get(body);
      if (move === undefined || !world.terrain.isHazard(body)) continue;
      const goal = game.companions.instance(body.id)?.state.target ?? body.post ?? leader;
      if (move.from === null) report(body, 'appeared on a hazard');
      else if (!move.walked) report(body, 'was put on a hazard');
      else if (!sameCell(body, goal) && hasSafeWay(world, move.from, goal))
        report(body, 'stepped on a hazard while there was another way');
    }
  };
