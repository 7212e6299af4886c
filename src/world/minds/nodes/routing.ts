import { stepsTo } from '../../bodies/walking.ts';
import { type Cell, cellsAround, squaredDistance } from '../../grid/geometry.ts';
import { walk, withHalt } from '../legs.ts';
import { action, type Catalogue, condition, type Thought } from '../node.ts';
import { cells, speed, word, yesOrNo } from '../options.ts';

/** It looks close to the target first, since few crawlspaces or pools are wider. */
const STANDS = { near: 6, far: 32 };

/** The length of its way to the target, which is infinite if there is none. */
function routeLength({ world, self, target }: Thought): number {
  if (target === undefined || world.terrain.isCrawlspace(target)) return Number.POSITIVE_INFINITY;
  return stepsTo(world, self, target);
}

/** The nearest cell to the target that it can walk to. */
function standPoint(thought: Thought, within: number): Cell | undefined {
  const { world, self, target } = thought;
  if (target === undefined || Number.isFinite(routeLength(thought))) return target;
  const { terrain } = world;
  // Ways run in both directions, so a field round its post tells where it can get to, and lasts from think to think.
  const anchor = self.post !== null && Number.isFinite(stepsTo(world, self, self.post)) ? self.post : self;
  const field = world.distances.to(anchor);
  const nearestWithin = (radius: number): Cell | undefined =>
    cellsAround(target, radius)
      .filter((cell) => terrain.isWalkable(cell) && !terrain.isCrawlspace(cell))
      .sort((first, second) => squaredDistance(first, target) - squaredDistance(second, target))
      .find((cell) => Number.isFinite(field.costFrom(cell)));
  const radius = Math.floor(Math.min(within, STANDS.far));
  return (radius > STANDS.near ? nearestWithin(STANDS.near) : undefined) ?? nearestWithin(radius);
}

function canStandWithin(thought: Thought, { distance }: { distance: number }): boolean {
  return standPoint(thought, distance) !== undefined;
}

export const routingNodes: Catalogue = {
  'has-valid-route-to-target': condition({
    about: 'A path leads to the target.',
    holds: (thought) => Number.isFinite(routeLength(thought)),
  }),
  'target-is-within-routing-distance': condition({
    about: 'The path to the target is no longer than that.',
    options: { distance: cells },
    holds: (thought, { distance }) => routeLength(thought) <= distance,
  }),
  'has-valid-route-to-nearby-target': condition({
    about: `A path leads to within that distance of the target, looking no farther than ${STANDS.far} cells.`,
    options: { distance: cells },
    holds: canStandWithin,
  }),
  'target-nearest-stand-point-is-within-distance': condition({
    about: 'The nearest cell to the target that it can stand on is within that distance of the target.',
    options: { distance: cells },
    holds: canStandWithin,
  }),
  'target-is-only-accessible-by-crouching': condition({
    about: 'There is a path to the target within that distance, and every such path goes through a crawlspace.',
    options: { distance: cells },
    holds: (thought, { distance }) => {
      const { world, self, target } = thought;
      if (target === undefined || routeLength(thought) <= distance) return false;
      return world.distances.to(target, true).stepsFrom(self) <= distance;
    },
  }),
  'is-in-crawl-space': condition({
    about: 'It or its target is in a crawlspace.',
    options: { who: word(['self', 'target']).default('self') },
    holds: (thought, { who }) => {
      const body = thought[who];
      return body !== undefined && thought.world.terrain.isCrawlspace(body);
    },
  }),
  'move-to-nearest-standing-point-to-target': action({
    about: 'Walks as near as it can stand to a target that it cannot reach, such as one in a crawlspace.',
    options: { speed, stoppingDistance: cells.default(0), stoppingAnimation: yesOrNo },
    run: (thought, values, memory) => {
      const point = standPoint(thought, STANDS.far);
      if (point === undefined) return 'failure';
      const isTaken = !thought.world.crowd.isVacantFor(thought.self, point);
      const within = Math.max(values.stoppingDistance, Number(isTaken));
      return withHalt(thought, walk(thought, point, values.speed, within), values.stoppingAnimation, memory);
    },
  }),
};
