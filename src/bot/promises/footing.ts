import { isRoutePoint } from '../../world/bodies/cells.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { nearest } from '../../world/grid/flood.ts';
import { type Cell, OFFSETS, sameCell, shifted } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import { type Counter, type Moment, Stopwatches } from './moment.ts';

const THOROUGHFARES = "+'<>";
const LONGEST_PAUSE = 2 * TICKS_PER_SECOND;

/** The cell that the player has just tried to step on, if the body was ready to. */
function attempted(moment: Moment, waitingFor: Cell | undefined): Cell | undefined {
  const { game, world, leader, command, events } = moment;
  if (!isAble(world, leader) || game.party.isWiped || game.party.isChaining) return undefined;
  if (command?.type === 'step')
    return game.host.waitingStep === null ? shifted(leader, OFFSETS[command.direction]) : undefined;
  return events.some((event) => event.type === 'journey.ended' && event.why === 'blocked') ? waitingFor : undefined;
}

/** Foes and the leader are not to be swapped with. */
function hasWayToPost({ world, leader }: Moment, body: Body): boolean {
  const enters = (cell: Cell): boolean => !sameCell(cell, leader) && world.crowd.at(cell)?.team !== 'foe';
  return nearest(world.terrain, body, (cell) => sameCell(cell, body.post ?? body), { enters }) !== undefined;
}

/** A companion never costs the player a step, goes back to its post, and does not rest in the way. */
export const blocked: Counter = (report) => {
  const resting = new Stopwatches(LONGEST_PAUSE);
  const offPost = new Stopwatches(LONGEST_PAUSE);
  let nextOnJourney: Cell | undefined;
  return (moment) => {
    const { game, world, leader, companions, followers, moves, events } = moment;
    const { terrain } = world;
    const { inBattle } = game.party;
    const move = moves.get(leader);
    const cell = move === undefined ? attempted(moment, nextOnJourney) : undefined;
    const fits =
      cell !== undefined && terrain.canStep(leader, cell) && (leader.sneaking || !terrain.isCrawlspace(cell));
    // A step into a locker may follow another on one tick, and then does not show as a step.
    const hasOwnCause = events.some(
      (event) => event.type === 'art.landed' || (event.type === 'body.hid' && event.body === leader.id),
    );
    nextOnJourney = leader.path[0];
    for (const body of companions) {
      if (fits && sameCell(body, cell)) report(body, 'did not give way to the leader');
      if (move?.from && !move.walked && !hasOwnCause && sameCell(body, move.from))
        report(body, 'moved the leader aside');
      const isStill = !moves.has(body);
      const isOnPoint = !inBattle && isRoutePoint(world, body);
      const isInTheWay = !inBattle && (isOnPoint || THOROUGHFARES.includes(terrain.tileAt(body)));
      if (resting.runsOut(body, isStill && isInTheWay && followers.includes(body), world.now))
        report(body, isOnPoint ? 'rested on a route point' : 'rested in a doorway or on stairs');
      const isAway =
        body.post !== null &&
        !world.charts.isStationed(body.id) &&
        world.crowd.at(body.post) === undefined &&
        isAble(world, body);
      if (offPost.runsOut(body, isStill && isAway, world.now) && hasWayToPost(moment, body))
        report(body, 'did not go back to its post');
    }
  };
};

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
      const goal = game.companions.get(body.id)?.state.target ?? body.post ?? leader;
      if (move.from === null) report(body, 'appeared on a hazard');
      else if (!move.walked) report(body, 'was put on a hazard');
      else if (!sameCell(body, goal) && hasSafeWay(world, move.from, goal))
        report(body, 'stepped on a hazard while there was another way');
    }
  };
