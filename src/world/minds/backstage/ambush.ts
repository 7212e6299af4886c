import { featuresOf, isRestful } from '../../bodies/cells.ts';
import { stepsTo } from '../../bodies/walking.ts';
import { least } from '../../choose.ts';
import { flood } from '../../grid/flood.ts';
import { type Cell, cellOf, neighbours, OFFSETS, shifted, squaredDistance } from '../../grid/geometry.ts';
import { hasLineOfSight } from '../../grid/sight.ts';
import { rivalsFor } from '../claims.ts';
import type { Thought } from '../node.ts';

const NEAREST = 4;
const FARTHEST = 12;

export const ambushAt = ({ x, y }: Cell): string => `ambush:${x},${y}`;

/**
 * A nook out of sight of where it last sensed its target, on the way that the target is likely to take: to the stairs
 * down, or with none straight on.
 */
export function ambushPoint(thought: Thought): Cell | undefined {
  const { world, self, mind, target } = thought;
  const { terrain } = world;
  const from = mind.lastSensed;
  if (from === null || self.backstage) return undefined;
  const stairs = featuresOf(world, 'stairs').find((each) => terrain.tileAt(each) === '>');
  const ahead = target === undefined ? from : shifted(from, OFFSETS[target.facing], FARTHEST);
  const nooks = flood(terrain, from, { within: FARTHEST, enters: (cell) => !terrain.isCrawlspace(cell) }).filter(
    (cell) =>
      cell.steps >= NEAREST &&
      isRestful(world, cell) &&
      world.crowd.isVacantFor(self, cell) &&
      neighbours(cell).some((next) => !terrain.isWalkable(next)) &&
      rivalsFor(thought, ambushAt(cell)).length === 0 &&
      !hasLineOfSight(terrain, from, cell),
  );
  const point = least(nooks, (cell) =>
    stairs === undefined ? squaredDistance(cell, ahead) : world.distances.to(stairs).stepsFrom(cell),
  );
  return point !== undefined && Number.isFinite(stepsTo(world, self, point)) ? cellOf(point) : undefined;
}
