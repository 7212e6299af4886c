import type { Station } from '../../machines/member.ts';
import { huntersOf } from '../../world/battle/aggro.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { cellOf, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import { LONGEST_WAY_TO_HELP, type RoutePoint, wayToPoint } from '../../world/routes/points.ts';
import type { Body } from '../../world/state.ts';
import type { GameState } from '../state.ts';
import type { Route } from './routes.ts';

/** A station is a member's place at a route, whether it has entered yet or is still on its way. Its chart keeps it. */

/** How near one who has been told to hold must be, to leave its post and help. */
const CLOSE_BY = 8;

export function stationOf({ companions }: GameState, body: string): Station | null {
  return companions.get(body)?.context.station ?? null;
}

export function stationedAt(game: GameState, route: Route): Body[] {
  return game.world.crowd.party.filter(({ id }) => stationOf(game, id)?.target === route.target);
}

export function station({ companions }: GameState, body: Body, { target, ...point }: RoutePoint): void {
  companions.get(body.id)?.send({ type: 'route.joined', station: { target, point: cellOf(point) } });
  body.path = [];
}

export function relieve({ companions }: GameState, body: Body): void {
  companions.get(body.id)?.send({ type: 'route.left' });
}

/** The points that still admit someone, counting those who have entered. */
export function openPoints(route: Route): RoutePoint[] {
  return route.points.filter(
    (point) => route.participants.filter((other) => sameCell(other.point, point)).length < point.capacity,
  );
}

function isFreeToHelp(game: GameState, body: Body, caller: Body): boolean {
  const companion = game.companions.get(body.id);
  if (companion === undefined || companion.isPossessed || companion.context.station !== null) return false;
  const { mode } = companion.state;
  return isAble(game.world, body) && (mode === 'follow' || (mode === 'hold' && stepsBetween(body, caller) <= CLOSE_BY));
}

/** The nearest free companions for the points that are short of hands, or none unless enough can come. */
export function helpersFor(game: GameState, route: Route): { body: Body; point: RoutePoint }[] {
  const { world } = game;
  const caller = world.crowd.get(route.participants[0]?.id);
  if (caller === undefined || route.attempt === null) return [];
  const hands = stationedAt(game, route)
    .filter((body) => isAble(world, body))
    .map(({ id }) => ({ id, point: stationOf(game, id)?.point ?? caller }));
  const wanted = route.attempt.rules.required - hands.length;
  if (wanted <= 0) return [];
  const costOf = ({ body, steps = 0 }: { body: Body; steps: number | undefined }): number =>
    steps + (huntersOf(world, body).length > 0 ? LONGEST_WAY_TO_HELP : 0);
  // One whom a foe is hunting would bring it along, so comes last.
  const offers = world
    .partyBodiesOf(caller)
    .filter((body) => isFreeToHelp(game, body, caller))
    .flatMap((body) => route.points.map((point) => ({ body, point, steps: wayToPoint(world, body, point)?.steps })))
    .filter(({ steps }) => steps !== undefined)
    .sort((first, second) => costOf(first) - costOf(second));
  const chosen: typeof offers = [];
  for (const offer of offers) {
    const taken = [...hands, ...chosen].filter(({ point }) => sameCell(point, offer.point)).length;
    if (chosen.length < wanted && taken < offer.point.capacity && !chosen.some(({ body }) => body === offer.body))
      chosen.push(offer);
  }
  return chosen.length === wanted ? chosen : [];
}

/** A helper who is toppled or dazed keeps its station only until someone able can take it. */
export function callForHelp(game: GameState, route: Route): void {
  const helpers = helpersFor(game, route);
  if (helpers.length === 0) return;
  for (const body of stationedAt(game, route)) if (!isAble(game.world, body)) relieve(game, body);
  for (const { body, point } of helpers) station(game, body, point);
}
