import { isFreeAndSafe, isRoutePoint } from '../../world/bodies/cells.ts';
import { isAble, statusDefinition } from '../../world/bodies/stats.ts';
import { definition } from '../../world/content/content.ts';
import { nearest } from '../../world/grid/flood.ts';
import { type Cell, neighbours, OFFSETS, sameCell, shifted } from '../../world/grid/geometry.ts';
import { isOnBadGround } from '../../world/ground/footing.ts';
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
    // A step into a locker may follow another on one tick, and then does not show as a step. A threat or a thing may throw the leader.
    const hasOwnCause = events.some(
      (event) =>
        event.type === 'art.landed' ||
        (event.type === 'body.hid' && event.body === leader.id) ||
        (event.type === 'body.moved' && event.body === leader.id && !companions.some(({ id }) => id === event.by)),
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

const TIME_TO_GET_OFF = TICKS_PER_SECOND;

function canStepToSafety(world: World, body: Body): boolean {
  const isRooted = body.statuses.some(({ id }) => statusDefinition(world, id).roots);
  return (
    isAble(world, body) &&
    !isRooted &&
    neighbours(body).some((cell) => world.terrain.canStep(body, cell) && isFreeAndSafe(world, cell))
  );
}

/**
 * None steps on a hazard while there is another way, or is spawned or swapped onto one. None stays on ground that has
 * turned bad, or turns it bad under a friend. It is no fault of theirs to be thrown onto it, to have it catch as they step, or to cross it on their way out.
 */
export const hazard: Counter = (report) => {
  const burning = new Stopwatches(TIME_TO_GET_OFF);
  return ({ game, world, leader, companions, moves, events }) => {
    const hasJustTurned = (cell: Cell): boolean =>
      events.some(
        (event) =>
          (event.type === 'ground.laid' || event.type === 'ground.reacted') &&
          event.cells.some((each) => sameCell(each, cell)),
      ) || (world.ground.patchAt(cell, 'floor')?.since ?? world.ground.patchAt(cell, 'gas')?.since) === world.now;
    const wasThrown = ({ id }: Body): boolean =>
      events.some(
        (event) => event.type === 'body.moved' && event.body === id && !game.party.active.includes(event.by ?? ''),
      );
    for (const body of companions) {
      const move = moves.get(body);
      if (burning.runsOut(body, isOnBadGround(world, body) && canStepToSafety(world, body), world.now))
        report(body, 'stayed on ground that hurts');
      if (move === undefined || !world.terrain.isHazard(body) || wasThrown(body) || hasJustTurned(body)) continue;
      const goal = game.companions.get(body.id)?.state.target ?? body.post ?? leader;
      if (move.from === null) report(body, 'appeared on a hazard');
      else if (!move.walked) report(body, 'was put on a hazard');
      else if (!sameCell(body, goal) && !isOnBadGround(world, move.from) && hasSafeWay(world, move.from, goal))
        report(body, 'stepped on a hazard while there was another way');
    }
    for (const event of events) {
      if (event.type !== 'ground.laid' && event.type !== 'ground.reacted') continue;
      const maker = companions.find(({ id }) => id === event.by);
      const hasActed = events.some((other) => other.type === 'art.landed' && other.body === maker?.id);
      const ground = definition(world.content, 'ground', event.ground);
      const reaction = event.type === 'ground.reacted' ? ground.meets[event.with] : undefined;
      const hurts =
        reaction === undefined
          ? ground.harmful
          : reaction.effects.length > 0 || world.content.ground[reaction.becomes ?? '']?.harmful;
      const friend = game.party.bodies.find(
        (body) => body.hp > 0 && !moves.has(body) && event.cells.some((cell) => sameCell(cell, body)),
      );
      if (maker && hasActed && hurts && friend) report(maker, `turned the ground bad under ${friend.id}`);
    }
  };
};
