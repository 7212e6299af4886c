import { areEnemies } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import { doFirstDeed, isCatchingBreath } from '../gambits/deeds.ts';
import type { Reached } from '../grid/flood.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { quarryOf } from '../party/focus.ts';
import { revive } from '../party/interaction.ts';
import type { Body } from '../state.ts';
import { bark } from './chatter.ts';
import { fightInPlace, takeCover } from './fighting.ts';
import { fairGame } from './focus.ts';
import { type Follower, intend } from './follower.ts';
import { advance, isPlanStale, planWalk } from './spots.ts';

/** The stances in which a companion does not go for a foe. */

const SAFE_DISTANCE = 6;

export function goAndRevive(follower: Follower, patient: Body): void {
  const { world, body } = follower;
  fightInPlace(follower);
  intend(follower, 'reviving', patient);
  if (stepsBetween(body, patient) <= 1) {
    bark(world, body, 'reviving', patient);
    revive(world, body, patient);
    return;
  }
  if (isPlanStale(follower)) {
    const field = world.distances.to(patient, true);
    planWalk(follower, { score: (cell) => -Math.max(1, field.stepsFrom(cell)) * 10 - cell.steps });
  }
  advance(follower);
}

/** Walks to the best cell by a score, striking what it can on the way. */
function keepPosition(follower: Follower, score: (cell: Reached) => number): void {
  if (!takeCover(follower)) {
    if (isPlanStale(follower)) planWalk(follower, { score });
    advance(follower);
  }
  fightInPlace(follower);
}

/** Stands beside an ally, on the side that the danger comes from, and turns on whatever is after them. */
export function guard(follower: Follower, ward: Body): void {
  const { world, body } = follower;
  const foes = fairGame(follower);
  const menace = least(foes, (foe) => stepsBetween(foe, ward) + (foe.target === ward.id ? 0 : 100));
  const field = world.distances.to(ward, true);
  body.target = menace?.id ?? null;
  keepPosition(follower, (cell) => {
    const isTaken = cell.steps > 0 && world.crowd.at(cell) !== undefined;
    return (
      -Math.max(1, field.stepsFrom(cell)) * 20 -
      (menace ? stepsBetween(cell, menace) * 4 : 0) -
      cell.steps -
      (isTaken ? 15 : 0)
    );
  });
  if (!isCatchingBreath(follower)) intend(follower, 'guarding', ward);
}

/** Keeps its distance from one foe, or with a friend for a target from them all. It still shoots. */
export function keepAway(follower: Follower, target: Body): void {
  const { world, body, owner } = follower;
  const isFoe = areEnemies(body, target);
  const foes = isFoe ? [target] : quarryOf(world, body);
  keepPosition(follower, (cell) => {
    const distance = Math.min(SAFE_DISTANCE, ...foes.map((foe) => stepsBetween(foe, cell)));
    const isTaken = cell.steps > 0 && world.crowd.at(cell) !== undefined;
    return distance * 10 - cell.steps - stepsBetween(cell, owner) / 2 - (isTaken ? 15 : 0);
  });
  if (!isCatchingBreath(follower)) intend(follower, 'keeping-away', isFoe ? target : null);
}

/** Stands still, and strikes only to answer a blow. */
export function bideTime(follower: Follower): void {
  const { body } = follower;
  body.target = null;
  takeCover(follower);
  if (body.hurtBy !== null && body.hurtAt >= body.actedAt) fightInPlace(follower);
  else doFirstDeed(follower);
  if (!isCatchingBreath(follower)) intend(follower, 'waiting');
}
