import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { autoAttack, draw } from '../../world/battle/weapons.ts';
import { canStepNow, face, takeStep } from '../../world/bodies/movement.ts';
import { whyNotAble } from '../../world/bodies/stats.ts';
import { type Cell, type Direction, OFFSETS, shifted } from '../../world/grid/geometry.ts';
import { breakThing, thingAt } from '../../world/ground/things.ts';
import type { Seat } from '../../world/state.ts';
import type { GameState } from '../state.ts';
import { arriveAt } from '../story/triggers.ts';

/** Steps the driven body onto a neighbouring cell. Walking into a friend swaps; into a foe, draws and targets it. */
export function stepOnto(game: GameState, seat: Seat, cell: Cell): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  face(body, cell);
  if (!world.terrain.isWalkable(cell) && thingAt(world, cell) !== undefined && body.drawn) {
    breakThing(world, cell, body);
    return ACCEPTED;
  }
  if (!world.terrain.canStep(body, cell)) return refuse('blocked');
  const other = world.crowd.at(cell);
  if (other?.team === 'foe') {
    if (other.hp <= 0 || body.from === 'npc') return refuse('blocked');
    draw(world, body);
    body.target = other.id;
    body.sneaking &&= world.terrain.isCrawlspace(body);
    autoAttack(world, body);
    return ACCEPTED;
  }
  if (world.terrain.isCrawlspace(cell) && !body.sneaking) return refuse('too-low');
  takeStep(world, body, cell);
  // Triggers and save points change the party and save the game, which is for the host to do.
  if (seat.visitor === undefined) arriveAt(game, game.partyOf(seat), body);
  return ACCEPTED;
}

/** A step is taken at once if the body is ready. Otherwise it waits, and at most one ever does. */
export function step(game: GameState, seat: Seat, direction: Direction): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const unable = whyNotAble(world, body);
  if (unable !== null) return refuse(unable);
  seat.journey = null;
  body.path = [];
  seat.waitingStep = canStepNow(world, body) ? null : direction;
  return seat.waitingStep === null ? stepOnto(game, seat, shifted(body, OFFSETS[direction])) : ACCEPTED;
}

export function takeWaitingStep(game: GameState, seat: Seat): void {
  const body = game.drivenBy(seat);
  const direction = seat.waitingStep;
  if (direction === null || body.stepAt > game.world.now) return;
  seat.waitingStep = null;
  if (canStepNow(game.world, body)) stepOnto(game, seat, shifted(body, OFFSETS[direction]));
}

export function toggleSneak(game: GameState, seat: Seat): Answer {
  const body = game.drivenBy(seat);
  if (body.hp <= 0) return refuse('downed');
  if (body.sneaking && game.world.terrain.isCrawlspace(body))
    return refuse('too-low', 'There is no room to stand up here.');
  body.sneaking = !body.sneaking;
  body.hiding = null;
  return ACCEPTED;
}
