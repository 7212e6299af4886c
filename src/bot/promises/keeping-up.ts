import { isRoutePoint } from '../../world/bodies/cells.ts';
import type { DistanceField } from '../../world/grid/distances.ts';
import { nearest } from '../../world/grid/flood.ts';
import { type Cell, cellOf, sameCell } from '../../world/grid/geometry.ts';
import { isOnBadGround } from '../../world/ground/footing.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import { type Counter, configOf, type Moment, Stopwatches } from './moment.ts';

const LONGEST_STALL = TICKS_PER_SECOND;
const TIME_TO_FORM_UP = 5 * TICKS_PER_SECOND;
const FRESH_STARTS = ['party.changed', 'battle.ended', 'companion.ordered', 'route.completed', 'route.left'];
const NO_STANDING = "+'<>^_";

/** The cells on the way to the leader where nobody may stand, each of which makes the line one longer. */
function gapsInLine(world: World, field: DistanceField, start: Cell): number {
  const { terrain } = world;
  let gaps = 0;
  let cell = start;
  for (let left = field.stepsFrom(start); left > 1; left--) {
    cell = field.stepsDown(cell)[0] ?? cell;
    if (NO_STANDING.includes(terrain.tileAt(cell)) || isRoutePoint(world, cell)) gaps++;
  }
  return gaps;
}

function isOutOfLine(moment: Moment, body: Body, field: DistanceField): boolean {
  const { followDistance, perSlotSpacing, followStartDistance, followOffset } = configOf(moment, body);
  const offset = Math.abs(followOffset.aside) + Math.abs(followOffset.behind);
  const place = followDistance + perSlotSpacing * moment.companions.indexOf(body) + offset;
  const beyond = field.stepsFrom(body) - place - followStartDistance;
  return beyond > 0 && Number.isFinite(beyond) && beyond > gapsInLine(moment.world, field, body);
}

/** The steps to the leader round any foes, whom a companion cannot swap with, and any fire or the like. Infinite if they shut every way. */
function stepsRoundFoes({ world, leader }: Moment, start: Cell): number {
  const field = world.distances.to(leader, true);
  // A companion may only take to hazards where the map itself leaves no other way.
  const bravesHazards = field.costFrom(start) > field.stepsFrom(start);
  const enters = (cell: Cell): boolean =>
    world.crowd.at(cell)?.team !== 'foe' &&
    !isOnBadGround(world, cell) &&
    (bravesHazards || !world.terrain.isHazard(cell) || sameCell(cell, leader));
  return nearest(world.terrain, start, (cell) => sameCell(cell, leader), { enters })?.steps ?? Number.POSITIVE_INFINITY;
}

/** Out of battle, one who is out of line keeps getting nearer, and all are in line 5 s after the leader stops. */
export const lost: Counter = (report) => {
  const stalled = new Stopwatches(LONGEST_STALL);
  const late = new Stopwatches(0);
  /** Where each was when it last got nearer. */
  const marks = new WeakMap<Body, Cell>();
  /** Those who have been in line since the last fight, fall or order, whose travel is therefore unbroken. */
  const travelling = new WeakSet<Body>();
  let stoppedAt = 0;
  return (moment) => {
    const { game, world, leader, companions, followers, moves, events } = moment;
    const isTravel = !game.party.inBattle && !game.party.isWiping && leader.hp > 0;
    if (moves.has(leader) || events.some(({ type }) => FRESH_STARTS.includes(type))) stoppedAt = world.now;
    marks.delete(leader);
    for (const body of companions) {
      const field = isTravel && followers.includes(body) ? world.distances.to(leader, true) : undefined;
      const isOut = field !== undefined && isOutOfLine(moment, body, field);
      const mark = marks.get(body) ?? body;
      const isNearer =
        !isOut ||
        field.costFrom(body) < field.costFrom(mark) ||
        (moves.has(body) && stepsRoundFoes(moment, body) < stepsRoundFoes(moment, mark));
      const hasPath = (): boolean => Number.isFinite(stepsRoundFoes(moment, body));
      // Being swapped back moves the mark, but does not stop the clock.
      if (isNearer || !marks.has(body) || moves.get(body)?.walked === false) marks.set(body, cellOf(body));
      if (field === undefined) travelling.delete(body);
      else if (!isOut) travelling.add(body);
      if (stalled.runsOut(body, !isNearer, world.now) && hasPath())
        report(body, 'was out of line and got no nearer for a second');
      const isLate = isOut && travelling.has(body) && world.now - stoppedAt >= TIME_TO_FORM_UP;
      if (late.runsOut(body, isLate, world.now) && hasPath())
        report(body, 'was out of line 5 s after the leader stopped');
    }
  };
};

/** Room for six in a corridor, and a doorway or two between them. */
const FARTHEST_ARRIVAL = 10;

/** Every active member arrives with the leader, by stairs or respawn. */
export const leftBehind: Counter =
  (report) =>
  ({ game, world, leader, events }) => {
    const hasArrived = events.some(
      (event) => event.type === 'floor.entered' || (event.type === 'party.wiped' && event.phase === 'respawned'),
    );
    if (!hasArrived) return;
    for (const member of game.party.active) {
      const body = world.crowd.get(member);
      if (body === undefined || world.distances.to(leader, true).stepsFrom(body) > FARTHEST_ARRIVAL)
        report(member, 'did not arrive with the leader');
    }
  };
