import { artsOf, paintedAgainst } from '../battle/arts.ts';
import { isInReach, type Side, sideOf } from '../battle/shapes.ts';
import { isRestful } from '../bodies/cells.ts';
import { canStepNow, takeStep } from '../bodies/movement.ts';
import { nextStepOn, reserve, rightOfWay } from '../bodies/right-of-way.ts';
import { reachOf, roleOf } from '../bodies/stats.ts';
import { isCutOff } from '../bodies/walking.ts';
import { most } from '../choose.ts';
import { flood, type Reached, trail } from '../grid/flood.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../grid/geometry.ts';
import { leadsIntoBadGround } from '../ground/footing.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import { fairGame, foeInReach, isHelpless } from './focus.ts';
import type { Follower } from './follower.ts';
import { isSomeonesPost } from './line.ts';

/** Where a companion stands in a fight: every cell near it is scored, and it walks to the best. */

const FARTHEST_SPOT = 8;
const REPLAN_TICKS = 12;
const IN_REACH = 100;
const STEP_COST = 1.5;
const FLANKING: Record<Side, number> = { front: 0, side: 15, back: 40 };
/** A new spot has to be clearly better than the one it has. */
const LOYALTY = 6;
/** The ticks that it takes to step onto a telegraph and off again. */
const THERE_AND_BACK = 12;

/** One who cannot answer a blow, or stands on a hazard, swaps with anyone. */
function isInTrouble(follower: Follower): boolean {
  return follower.world.terrain.isHazard(follower.body) || isHelpless(follower);
}

/** A swap puts the other where the step began, so one that begins on a telegraph passes only the fallen. */
function mayCross({ world, body, owner }: Follower, cell: Cell, isCornered: boolean, isFromPaint: boolean): boolean {
  if (leadsIntoBadGround(world, body, cell)) return false;
  const other = world.crowd.at(cell);
  if (world.terrain.isHazard(cell))
    return (
      (isCornered || reachOf(world, body) === 1) &&
      other === undefined &&
      (isCornered || !world.terrain.isHazard(body)) &&
      isCutOff(world, body, owner)
    );
  if (other === undefined) return true;
  const passing = rightOfWay({ world, body, stance: isCornered ? 'cornered' : undefined }, other);
  return other.hp > 0 ? passing === 'swap' && !isFromPaint : passing === 'swap' || passing === 'step-over';
}

/** One who `dares` minds only those that are about to land. */
export function noticedTelegraphs({ world, body, tuning }: Follower, dares = false): Cell[] {
  return paintedAgainst(world, body, ticks(tuning.reactionSeconds), dares ? THERE_AND_BACK : undefined);
}

export function isInDanger(follower: Follower): boolean {
  return noticedTelegraphs(follower).some((cell) => sameCell(cell, follower.body));
}

/** Whether a step would take it from safety onto a telegraph that it has noticed. */
export function isPathPainted(follower: Follower, next: Cell, dares = false): boolean {
  const painted = noticedTelegraphs(follower, dares);
  return painted.some((cell) => sameCell(cell, next)) && !painted.some((cell) => sameCell(cell, follower.body));
}

export function wantedSide({ world, body }: Follower): Side | undefined {
  if (roleOf(world.content, body) === 'defender') return 'front';
  const soonest = most(
    artsOf(world, body).filter((art) => art.from !== undefined),
    (art) => -Math.max(world.now, body.cooldowns[art.id] ?? 0),
  );
  return soonest?.from;
}

interface Scorer {
  score(cell: Reached): number;
  /** No cell farther off than this one scores more, so the search may end once it has as much. */
  ceiling?(cell: Reached): number;
}

function spotScorer(follower: Follower, target: Body): Scorer {
  const { world, body, tuning } = follower;
  const reach = reachOf(world, body);
  const allies = world.partyBodiesOf(body).filter((ally) => ally !== body);
  const foes = fairGame(follower);
  const side = wantedSide(follower);
  const current = body.path.at(-1) ?? body;
  const isHunted = target.target === body.id;
  const isPinned = foes.some((foe) => foe.target === body.id && stepsBetween(foe, body) <= 1);
  const helpless = isHelpless(follower);
  const spots = allies.map((ally) => {
    const { x, y } = ally.path.at(-1) ?? ally;
    return { x, y, at: ally, isRanged: reachOf(world, ally) > 1 };
  });
  const aim = cellOf(target);
  const toTarget = world.distances.to(target, true);

  const placing = (cell: Cell): number => {
    if (reach > 1) {
      // Running from a foe that is already on it would only drag the fight about.
      if (isPinned) return 0;
      const menace = foes.filter((foe) => stepsBetween(foe, cell) <= 1).length;
      return -Math.abs(stepsBetween(cell, target) - Math.min(reach, tuning.range)) * 3 - menace * tuning.dangerWeight;
    }
    if (!isHunted) return sideOf(target, cell) === (side ?? 'side') ? tuning.sideWeight : 0;
    // A foe faces whom it hunts, so a defender on the far side turns its back to the others.
    const apart = allies.reduce((total, ally) => total + stepsBetween(ally, cell) - stepsBetween(ally, target), 0);
    return side === 'front' ? (apart / Math.max(1, allies.length)) * tuning.sideWeight * 0.6 : 0;
  };

  const score = (cell: Reached): number => {
    let score = -cell.steps * STEP_COST;
    const reaches = isInReach(world.terrain, cell, aim, reach);
    score += reaches ? IN_REACH + placing(cell) : -Math.min(60, toTarget.stepsFrom(cell)) * 4;
    // Melee that cannot reach yet presses forward through the ranged, to be next at the front.
    const isQueueing = !reaches && reach === 1;
    for (const spot of spots) {
      const apart = Math.max(Math.abs(spot.x - cell.x), Math.abs(spot.y - cell.y));
      if (apart === 0 && !(isQueueing && spot.isRanged)) score -= sameCell(spot.at, cell) ? 30 : 2 * IN_REACH;
      else if (apart <= 1 && !isQueueing) score -= tuning.spreadWeight;
    }
    if (sameCell(cell, current) && !isQueueing) score += LOYALTY;
    if (reach > 1 && !isRestful(world, cell)) score -= 8;
    if (cell.steps === 0 && helpless) score -= 2 * IN_REACH;
    return score;
  };
  const bestPlacing = reach > 1 ? 0 : tuning.sideWeight * (isHunted && side !== 'front' ? 0 : 1);
  let loyalty = LOYALTY;
  const ceiling = (cell: Reached): number => {
    if (sameCell(cell, current)) loyalty = 0;
    return IN_REACH + bestPlacing + loyalty - cell.steps * STEP_COST;
  };
  return { score, ceiling };
}

/** Plans a walk to the best of the cells it can get to, within its leash and out of any telegraph it has noticed. */
export function planWalk(follower: Follower, scorer: Scorer, dares = false): void {
  const { score, ceiling } = scorer;
  const { world, body, owner, config } = follower;
  const painted = new Set(noticedTelegraphs(follower, dares).map((cell) => world.terrain.indexOf(cell)));
  const isPainted = (cell: Cell): boolean => painted.size > 0 && painted.has(world.terrain.indexOf(cell));
  const mustFlee = isPainted(body);
  const leash = Math.max(config.leashDistance, stepsBetween(body, owner));
  const isCornered = isInTrouble(follower);
  const hasPosts = world.crowd.party.some(({ post }) => post !== null);
  const isUnfit = (cell: Cell): boolean =>
    world.terrain.isHazard(cell) ||
    world.charts.isDriven(world.crowd.at(cell)?.id ?? '') ||
    (hasPosts && isSomeonesPost(follower, cell));
  let best: Reached | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  flood(world.terrain, body, {
    within: FARTHEST_SPOT,
    enters: (cell) =>
      mayCross(follower, cell, isCornered, isPainted(cell.previous ?? body)) &&
      stepsBetween(cell, owner) <= leash &&
      (mustFlee || !isPainted(cell)),
    until: (cell) => {
      const hurry = mustFlee ? cell.steps * 25 : 0;
      const worth = score(cell) - (isPainted(cell) ? 1000 : 0) - (isUnfit(cell) ? 500 : 0) - hurry;
      if (worth > highest) {
        best = cell;
        highest = worth;
      }
      return ceiling !== undefined && highest >= ceiling(cell) - hurry;
    },
  });
  body.path = best === undefined ? [] : trail(best);
  body.plannedAt = world.now;
  // Hemmed in by telegraphs and being hit, it darts onto one while there is time, and does not stand and take it.
  if (body.path.length === 0 && isCornered && painted.size > 0 && !mustFlee && !dares) planWalk(follower, scorer, true);
}

export function isPlanStale(follower: Follower): boolean {
  const { world, body } = follower;
  const age = world.now - body.plannedAt;
  return age >= REPLAN_TICKS || (age >= 4 && body.path.length === 0 && foeInReach(follower) === undefined);
}

/** The same, with a spot behind the foe worth a long walk. */
function flankScorer(follower: Follower, target: Body): Scorer {
  const { score } = spotScorer(follower, target);
  return { score: (cell) => score(cell) + FLANKING[sideOf(target, cell)] };
}

export function planSpot(follower: Follower, target: Body, isFlanking = false): void {
  planWalk(follower, (isFlanking ? flankScorer : spotScorer)(follower, target));
}

/** Takes the next planned step, unless the fight has shut it since. */
export function advance(follower: Follower): void {
  const { world, body, owner, config } = follower;
  if (body.path.length === 0 || !canStepNow(world, body)) return;
  const next = nextStepOn({ world, body }, body.path) ?? body;
  // A swap would throw one who has only just stepped out beyond the leash. A tick later it may have gone on.
  if (world.crowd.at(next)?.movedAt === world.now && stepsBetween(body, owner) > config.leashDistance) return;
  const isCornered = isInTrouble(follower);
  // Beyond its leash it only steps nearer, but one who is being hit may also step aside.
  const farthest = Math.max(config.leashDistance, stepsBetween(body, owner) - (isCornered ? 0 : 1));
  if (
    next === body ||
    stepsBetween(next, owner) > farthest ||
    !mayCross(follower, next, isCornered, isInDanger(follower)) ||
    isPathPainted(follower, next, isCornered)
  ) {
    body.path = [];
    return;
  }
  body.path.splice(0, body.path.indexOf(next) + 1);
  if (isCornered) reserve({ world, body, stance: 'cornered' }, next);
  takeStep(world, body, next, config.walkSpeed);
}
