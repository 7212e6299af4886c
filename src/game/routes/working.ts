import type { RouteChange, RouteEffect } from '../../machines/route.ts';
import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { face } from '../../world/bodies/movement.ts';
import { whyNotAble } from '../../world/bodies/stats.ts';
import { least } from '../../world/choose.ts';
import { cellOf, squaredDistance } from '../../world/grid/geometry.ts';
import { type Attempt, committedIn } from '../../world/routes/attempt.ts';
import { isAtPoint, type RoutePoint } from '../../world/routes/points.ts';
import { settingsOf } from '../../world/routes/rules.ts';
import type { Body } from '../../world/state.ts';
import type { GameState } from '../state.ts';
import type { Route } from './routes.ts';
import { attemptAt, whyLocked } from './snapshots.ts';
import { callForHelp, openPoints, relieve, station, stationedAt } from './stations.ts';

/** Pressing, releasing and leaving, the same for a person and for a companion, and all that follows from them. */

function runActions(game: GameState, route: Route, attempt: Attempt): void {
  const { identity } = attempt;
  const participants = committedIn(attempt).map(({ id }) => id);
  game.world.emit({ type: 'route.completed', ...identity, label: attempt.rules.label, participants });
  const { actions = [], effects } = settingsOf(route.points[0].definition, identity.variant);
  if (effects !== undefined)
    game.world.scriptCalls.push({ script: [{ effects }], at: identity.activationPoint, speaker: null });
  for (const { scope, ...action } of actions) {
    const call = { script: [action], at: identity.activationPoint };
    if (scope !== 'participant') game.world.scriptCalls.push({ ...call, speaker: null });
    else for (const id of participants) game.world.scriptCalls.push({ ...call, speaker: id, participant: id });
  }
}

const EFFECTS: Record<RouteEffect, (game: GameState, route: Route, attempt: Attempt) => void> = {
  announceQuorum: ({ world }, route, { identity }) => {
    const { onQuorum = [] } = settingsOf(route.points[0].definition, identity.variant);
    world.emit({ type: 'route.quorum', ...identity });
    world.scriptCalls.push({ script: onQuorum, speaker: null, at: identity.activationPoint });
  },
  announceCancel: ({ world }, _route, { identity, participants }) =>
    world.emit({ type: 'route.cancelled', ...identity, participant: participants[0]?.id ?? '' }),
  runActions,
  relieveHelpers: (game, route) => {
    for (const body of stationedAt(game, route)) relieve(game, body);
  },
};

/** Tells the chart, reports who has come and gone, and does what it emits. `completed` is final, so its actions run once. */
export function tellRoute(game: GameState, route: Route, change: RouteChange): void {
  if (route.phase === 'completed') return;
  const { world } = game;
  const idsIn = (attempt: Attempt | null): string[] => attempt?.participants.map(({ id }) => id) ?? [];
  const old = route.attempt;
  const effects = route.chart.send({ ...change, now: world.now });
  const attempt = route.attempt ?? old;
  if (attempt === null) return;
  const [before, after] = [idsIn(old), idsIn(route.attempt)];
  for (const participant of after.filter((id) => !before.includes(id)))
    world.emit({ type: 'route.entered', ...attempt.identity, participant });
  for (const participant of before.filter((id) => !after.includes(id)))
    world.emit({ type: 'route.left', ...attempt.identity, participant });
  for (const { type } of effects) EFFECTS[type](game, route, attempt);
}

/** The route that this body's key would work: the one it has entered, or else the nearest unfinished one at hand. */
export function routeAtHand({ world, routes }: GameState, body: Body): { route: Route; point: RoutePoint } | undefined {
  const own = routes.of(body.id);
  const places = (own === undefined ? routes.here : [own])
    .filter(({ phase }) => phase !== 'completed')
    .flatMap((route) => route.points.map((point) => ({ route, point })))
    .filter(({ point }) => isAtPoint(world.terrain, body, point));
  return least(
    places,
    ({ route, point }) => (openPoints(route).includes(point) ? 0 : 100) + squaredDistance(body, point),
  );
}

export function enterRoute(game: GameState, body: Body, route: Route, point: RoutePoint): Answer {
  const locked = whyLocked(game, route);
  if (locked !== null) return refuse('locked', locked);
  if (!openPoints(route).includes(point)) return refuse('point-full');
  const { identity, rules } = attemptAt(game, route, point);
  face(body, point);
  station(game, body, point);
  if (route.phase === 'idle') tellRoute(game, route, { type: 'begin', who: body.id, identity, rules });
  else tellRoute(game, route, { type: 'enter', who: body.id, point: cellOf(point) });
  return ACCEPTED;
}

/** A player's press. Each one calls for whatever hands are still missing. */
export function pressRoute(game: GameState, body: Body): Answer {
  const unable = whyNotAble(game.world, body);
  if (unable !== null) return refuse(unable);
  const place = routeAtHand(game, body);
  if (place === undefined) return refuse('nothing-here');
  const { route, point } = place;
  if (route.participant(body.id) !== undefined) tellRoute(game, route, { type: 'press', who: body.id });
  else {
    const answer = enterRoute(game, body, route, point);
    if (!answer.ok) return answer;
  }
  callForHelp(game, route);
  return ACCEPTED;
}

export function hasHandsFull({ routes }: GameState, { id }: Body): boolean {
  const participant = routes.of(id)?.participant(id);
  return participant !== undefined && (participant.isDown || participant.tappedAt !== null);
}

/** Letting go of nothing is no mistake: a key may come up after the route is done. */
export function releaseRoute(game: GameState, body: Body): Answer {
  const route = game.routes.of(body.id);
  if (route?.participant(body.id)?.isDown) tellRoute(game, route, { type: 'release', who: body.id });
  return ACCEPTED;
}

export function cancelRoute(game: GameState, body: Body): Answer {
  const route = game.routes.of(body.id);
  if (route === undefined) return refuse('not-in-route');
  if (route.attempt?.rules.cancelKey === null) return refuse('not-cancellable');
  tellRoute(game, route, { type: 'cancel', who: body.id });
  relieve(game, body);
  return ACCEPTED;
}
