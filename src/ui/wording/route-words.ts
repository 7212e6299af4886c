import type { Game } from '../../game/game.ts';
import type { ParticipantSnapshot, RouteSnapshot } from '../../game/routes/snapshots.ts';
import { routeSnapshot, whyLocked } from '../../game/routes/snapshots.ts';
import { routeAtHand } from '../../game/routes/working.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { least } from '../../world/choose.ts';
import { type Cell, directionTo, squaredDistance } from '../../world/grid/geometry.ts';
import { listed } from '../../world/spelling.ts';
import type { Hint } from '../input/bindings.ts';
import { labelOfKey } from '../input/bindings.ts';
import type { RouteKeys } from '../input/route-keys.ts';
import type { SeatView } from '../session/seat-view.ts';
import { bossAgainst } from '../session/situation.ts';
import { identify, uncapitalised } from './names.ts';

const VERBS = { instant: 'Press', hold: 'Hold', 'multi-tap': 'Tap' } as const;

const counted = (done: number, of: number): string => `${Math.floor(done)}/${Math.ceil(of)}`;

function invitation({ phase, enter, required, ready, locked, isFull }: RouteSnapshot, key: string): string {
  if (locked !== null) return locked;
  if (isFull) return 'No room at this ¤';
  if (phase !== 'idle') return `${VERBS[enter]} ${key} to join · ${ready}/${required} ready`;
  return `${VERBS[enter]} ${key}${required > 1 ? ` · needs ${required} people` : ''}`;
}

function shortOfHands({ participants, coming, required, canCall }: RouteSnapshot, key: string): string {
  if (participants.length + coming.length >= required) return 'help is coming';
  return canCall ? `${key} calls for help` : 'too few can come';
}

/** What to do now, or what is being waited for. */
export function routeCall(route: RouteSnapshot, part: ParticipantSnapshot | undefined, key: string): string {
  if (part === undefined) return invitation(route, key);
  if (!part.committed)
    return part.mode === 'hold' ? 'Hold to take your place' : `Tap to join! ${counted(part.contribution, part.goal)}`;
  if (!route.quorum) return `${route.ready}/${route.required} ready · ${shortOfHands(route, key)}`;
  if (part.satisfied) return 'Done. Wait for the others';
  if (part.mode === 'hold') return route.required > 1 ? 'Hold together' : 'Hold';
  return `Tap! ${counted(route.resolution === 'shared' ? route.progress : part.contribution, route.threshold)}`;
}

/** A route that can now be turned against the boss. The word of it leaves the log within seconds. */
export function openingOf(session: SeatView): { label: string; call: string; at: Cell } | undefined {
  const { game, party, body } = session;
  if (!party.inBattle) return undefined;
  const route = game.routes.here.find(
    (each) => each.points[0].definition.rearms === true && each.phase === 'idle' && whyLocked(game, each) === null,
  );
  const at = route && least(route.points, (point) => squaredDistance(point, body));
  if (route === undefined || at === undefined || bossAgainst(session) === undefined) return undefined;
  const call = `Ready, to the ${directionTo(body, at)}`;
  return { label: routeSnapshot(game, route).label, call, at };
}

/** "Kael and Mira lift the gate." */
export function routeNews(game: Game, label: string, participants: readonly string[]): string {
  const names = participants.map((id) => identify(game, id).name);
  return `${names.length < 2 ? 'You' : listed(names)} ${uncapitalised(label)}.`;
}

/** The keys of a route at hand, for the bottom line. */
export function routeHints({ game, body, keys }: SeatView, { part, isLatched, latches }: RouteKeys): Hint[] {
  const place = isAble(game.world, body) ? routeAtHand(game, body) : undefined;
  if (place === undefined) return [];

  const { label, cancelKey, locked, isFull } = routeSnapshot(game, place.route, place.point);
  const key = keys.keyOf('interact');
  if (part === undefined) return locked === null && !isFull ? [[key, uncapitalised(label)]] : [];
  const holding = latches ? 'take hold (it stays held)' : 'hold it down';
  const work: Hint = [key, part.mode !== 'hold' ? 'tap' : isLatched && latches ? 'again, or a step, lets go' : holding];
  return [work, cancelKey === null ? ['Walk off', 'to leave'] : [labelOfKey(cancelKey), 'cancel']];
}
