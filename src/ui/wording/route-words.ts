import type { ParticipantSnapshot, RouteSnapshot } from '../../machines/routes/snapshots.ts';
import { routeSnapshot } from '../../machines/routes/snapshots.ts';
import { routeAtHand } from '../../machines/routes/working.ts';
import type { Hint } from '../input/bindings.ts';
import { keyOf, labelOfKey } from '../input/bindings.ts';
import type { Session } from '../session/session.ts';

const VERBS = { instant: 'Press', hold: 'Hold', 'multi-tap': 'Tap' } as const;

const counted = (done: number, of: number): string => `${Math.floor(done)}/${Math.ceil(of)}`;

/** The line under a route's label: what to do now, or what is being waited for. */
export function routeCall(route: RouteSnapshot, part: ParticipantSnapshot | undefined, key: string): string {
  const { required, ready, coming, participants } = route;
  const readiness = `${ready}/${required} ready`;
  if (part === undefined) {
    const hands = route.phase === 'idle' ? `takes ${required}` : readiness;
    return `${VERBS[route.enter]} ${key} to ${route.phase === 'idle' ? 'begin' : 'join'}${required > 1 ? ` · ${hands}` : ''}`;
  }
  if (!part.committed)
    return part.mode === 'hold'
      ? 'Hold to take your place'
      : `Tap to take your place! ${counted(part.contribution, part.goal)}`;
  if (!route.quorum)
    return `${readiness} · ${participants.length + coming.length < required ? 'too few can come' : 'help is coming'}`;
  if (part.satisfied) return 'Done. Wait for the others';
  if (part.mode === 'hold') return required > 1 ? 'Hold together' : 'Hold';
  return `Tap! ${counted(route.resolution === 'shared' ? route.progress : part.contribution, route.threshold)}`;
}

/** The keys of a route at hand, for the bottom line. */
export function routeHints({ game, body, controls }: Session): Hint[] {
  const place = body.hp > 0 ? routeAtHand(game, body) : undefined;
  if (place === undefined) return [];
  const { part, isLatched, latches } = controls.routes;
  const { label, cancelKey } = routeSnapshot(game, place.route);
  const key = keyOf('interact');
  if (part === undefined) return [[key, label.charAt(0).toLowerCase() + label.slice(1)]];
  const holding = latches ? 'take hold (it stays held)' : 'hold it down';
  const work: Hint = [key, part.mode !== 'hold' ? 'tap' : isLatched && latches ? 'again, or a step, lets go' : holding];
  return cancelKey === null ? [work] : [work, [labelOfKey(cancelKey), 'cancel']];
}
