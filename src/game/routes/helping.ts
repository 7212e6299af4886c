import { canStepNow, takeStep } from '../../world/bodies/movement.ts';
import { nextStepOn } from '../../world/bodies/right-of-way.ts';
import type { Follower } from '../../world/companions/follower.ts';
import { intend } from '../../world/companions/follower.ts';
import { advance, isInDanger, isPathPainted, planWalk } from '../../world/companions/spots.ts';
import { trail } from '../../world/grid/flood.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { sameCell } from '../../world/grid/geometry.ts';
import type { Participant } from '../../world/routes/attempt.ts';
import { inputOf } from '../../world/routes/attempt.ts';
import { isAtPoint, wayToPoint } from '../../world/routes/points.ts';
import { TICKS_PER_SECOND, ticks } from '../../world/time.ts';
import type { Companion } from '../companions/companion.ts';
import type { GameState } from '../state.ts';
import type { Route } from './routes.ts';
import { relieve } from './stations.ts';
import { enterRoute, tellRoute } from './working.ts';

/** What a companion does at its station. It works the same key as a person, and no faster. */

const TICKS_TO_TAKE_HOLD = 6;
const TICKS_BETWEEN_TAPS = 5;

function walkToStation(follower: Follower, point: Cell): boolean {
  const { world, body, config } = follower;
  if (!canStepNow(world, body)) return true;
  const way = wayToPoint(world, body, point);
  const next = way && nextStepOn({ world, body }, trail(way));
  if (next !== undefined && !isPathPainted(follower, next)) takeStep(world, body, next, config.walkSpeed);
  return way !== undefined;
}

function work(
  game: GameState,
  { world, body }: Follower,
  companion: Companion,
  route: Route,
  participant: Participant,
): void {
  if (route.attempt === null) return;
  const { mode, window } = inputOf(route.attempt, participant);
  const send = (type: 'press' | 'release'): void => tellRoute(game, route, { type, who: body.id });
  if (mode !== 'hold' && participant.isDown) send('release');
  else if (participant.isDown || participant.satisfied || (companion.context.wakeAt ?? 0) > world.now) return;
  else if (mode === 'hold' || !participant.committed || route.phase === 'active') {
    companion.send({ type: 'wake', wakeAt: world.now + Math.min(TICKS_BETWEEN_TAPS, ticks(window)) });
    send('press');
  }
}

export function helpAtRoute(follower: Follower, companion: Companion, game: GameState): void {
  const { world, body } = follower;
  const { station: own, wakeAt } = companion.context;
  const route = game.routes.here.find(({ target }) => target === own?.target);
  const point = route?.points.find((each) => own !== null && sameCell(each, own.point));
  if (route === undefined || point === undefined) {
    relieve(game, body);
    return;
  }
  const participant = route.participant(body.id);
  intend(follower, participant === undefined ? 'coming-to-help' : 'helping');
  if (isInDanger(follower)) {
    // It gets clear without letting go, if there is a safe cell at the point.
    const unleashed = { ...follower, config: { ...follower.config, leashDistance: Number.POSITIVE_INFINITY } };
    if (body.path.length === 0)
      planWalk(unleashed, { score: (cell) => (isAtPoint(world.terrain, cell, point) ? 100 : 0) });
    advance(unleashed);
  } else if (participant !== undefined) work(game, follower, companion, route, participant);
  else if (!isAtPoint(world.terrain, body, point) || world.terrain.isHazard(body)) {
    if (!walkToStation(follower, point) && world.now - body.movedAt > 2 * TICKS_PER_SECOND) relieve(game, body);
  } else if (world.now >= Math.max(body.movedAt + TICKS_TO_TAKE_HOLD, wakeAt ?? 0)) {
    // A person may have taken its place, or made it needless, while it was on its way.
    if (route.phase === 'active' || !enterRoute(game, body, route, point).ok) relieve(game, body);
    else if (route.isUnderWay) companion.send({ type: 'wake', wakeAt: world.now + TICKS_BETWEEN_TAPS });
  }
}
