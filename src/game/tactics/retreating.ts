import { engagedWith, isEngaged } from '../../world/battle/aggro.ts';
import { most } from '../../world/choose.ts';
import { flood } from '../../world/grid/flood.ts';
import { type Cell, stepsBetween } from '../../world/grid/geometry.ts';
import { AREA_RADIUS } from '../../world/party/hunting.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { begin, type Planner, SHUN_TICKS } from './planner.ts';

/** When a party runs from a fight, where to, and how that ends. */

const RETREAT_STEPS = 40;
const LONGEST_RETREAT = 20 * TICKS_PER_SECOND;

/** Somewhere well clear of every foe, by a way that passes none, and toward where it was last at peace. */
export function refugeFor({ world, party, head }: Planner): Cell | undefined {
  const haven = party.tactics.context.haven ?? head;
  const foes = world.crowd.foes.filter((foe) => foe.hp > 0 && stepsBetween(foe, head) <= 2 * RETREAT_STEPS);
  const berths = foes.map((foe) => ({
    foe,
    least: Math.min(stepsBetween(foe, head), isEngaged(world, foe, head) ? 3 : AREA_RADIUS),
  }));
  const keepsClear = (cell: Cell): boolean => berths.every(({ foe, least }) => stepsBetween(foe, cell) >= least);
  const cells = flood(world.terrain, head, {
    within: RETREAT_STEPS,
    enters: (cell) => !world.terrain.isHazard(cell) && !world.terrain.isCrawlspace(cell) && keepsClear(cell),
  });
  const safety = (cell: Cell): number =>
    foes.reduce((nearest, foe) => Math.min(nearest, stepsBetween(foe, cell)), RETREAT_STEPS);
  const best = most(cells, (cell) => safety(cell) * 3 - stepsBetween(cell, haven));
  return best !== undefined && safety(best) > AREA_RADIUS ? best : undefined;
}

/** A party that has only just run, and been caught, stands and fights. */
export function mayRetreat({ world, party }: Planner): boolean {
  const hasJustRun = party.tactics.context.shunned.some(
    ({ until }) => until - SHUN_TICKS + LONGEST_RETREAT * 2 > world.now,
  );
  return party.isDistressed && party.brain === 'fighting' && !hasJustRun && world.now % TICKS_PER_SECOND === 0;
}

/** It runs once, to its refuge, and turns on whatever follows it there. */
export function retreat(planner: Planner): void {
  const { world, party, head } = planner;
  const { goal, since } = party.tactics.context;
  const pursuers = engagedWith(world, head);
  const hasStopped =
    goal === null || stepsBetween(head, goal) <= 1 || world.now - Math.max(since, head.movedAt) > TICKS_PER_SECOND;
  const isAtBay =
    hasStopped && (pursuers.some((foe) => stepsBetween(foe, head) <= 3) || world.now - head.hurtAt < TICKS_PER_SECOND);
  if (isAtBay) begin(planner, 'fight');
  else if (pursuers.length === 0 || world.now - since > LONGEST_RETREAT) begin(planner, 'rest');
}
