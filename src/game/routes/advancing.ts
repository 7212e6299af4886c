import { isAble } from '../../world/bodies/stats.ts';
import type { Participant } from '../../world/routes/attempt.ts';
import { isAtPoint } from '../../world/routes/points.ts';
import type { GameState } from '../state.ts';
import type { Route } from './routes.ts';
import { callForHelp, relieve, stationedAt, stationOf } from './stations.ts';
import { tellRoute } from './working.ts';

/** Tells the routes that are under way what a command or a tick has changed. */

function mayStay(game: GameState, route: Route, { id, point }: Participant): boolean {
  const { world } = game;
  const body = world.crowd.get(id);
  if (body === undefined || route.level !== world.level.id || game.party.isWiping) return false;
  const isOrderedAway = stationOf(game, id)?.target !== route.target;
  return !isOrderedAway && isAble(world, body) && isAtPoint(world.terrain, body, point);
}

/** Companions who came to help leave when the initiator does. People stay, and the first of them takes over. */
function takeOut(game: GameState, route: Route, who: string): void {
  const { charts } = game.world;
  const isInitiator = route.participants[0]?.id === who;
  tellRoute(game, route, { type: 'leave', who });
  if (!isInitiator) return;
  for (const body of stationedAt(game, route)) if (!charts.isDriven(body.id)) relieve(game, body);
}

function advanceRoute(game: GameState, route: Route): void {
  const { world } = game;
  if ((route.chart.context.wakeAt ?? Number.POSITIVE_INFINITY) <= world.now) tellRoute(game, route, { type: 'wake' });
  for (const participant of route.participants) {
    if (!mayStay(game, route, participant)) takeOut(game, route, participant.id);
  }
  // A helper who is only knocked aside keeps its station, and goes back to it.
  for (const body of stationedAt(game, route)) {
    if (route.participant(body.id) !== undefined) continue;
    if (body.hp <= 0 || world.charts.isDriven(body.id)) relieve(game, body);
    if (!isAble(world, body)) callForHelp(game, route);
  }
}

export function advanceRoutes(game: GameState): void {
  for (const route of game.routes.arrive()) if (route.isUnderWay) advanceRoute(game, route);
  for (const route of game.routes.here) if (route.isUnderWay) advanceRoute(game, route);
}
