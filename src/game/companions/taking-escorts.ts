import type { Answer } from '../../world/answer.ts';
import { ACCEPTED, refuse } from '../../world/answer.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { revealFrom } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import { bindMembers } from '../party/changes.ts';
import { refuseSwitch } from '../party/switching.ts';
import { stopSeat } from '../seats/seat.ts';
import type { GameState } from '../state.ts';
import { takeBackControl } from '../tactics/modes.ts';
import { escortNamed } from './escorts.ts';

/** The host can take an escort's body as they would a member's. It walks and talks, but does not fight. */

/** Hands the host an escort's body. The party follows it, the leader with the rest. */
export function takeEscort(game: GameState, seat: Seat, name: string): Answer {
  const escort = escortNamed(game, name);
  if (escort === undefined) return refuse('unknown-member');
  if (seat.visitor !== undefined) return refuse('host-only');
  const reason = game.party.isWiping ? 'wiping' : isAble(game.world, escort) ? undefined : 'unavailable';
  if (reason !== undefined) return refuseSwitch(game, seat, reason);
  takeBackControl(game, seat);
  const answer = game.companions.request(escort.id, { op: 'possess' });
  return answer.ok ? ACCEPTED : answer;
}

export function releaseEscort(game: GameState): void {
  const companion = game.companions.get(game.party.drivenEscort?.id ?? '');
  if (companion !== undefined) game.companions.apply(companion, { op: 'release' });
  followPossession(game);
}

/** The escort whom the host should be driving. One who has fallen, or been left on another floor, is let go. */
export function possessedEscort(game: GameState): Body | undefined {
  const { companions, party, world } = game;
  let driven: Body | undefined;
  for (const id of companions.ids()) {
    const companion = companions.get(id);
    if (!companion?.isPossessed || !companion.context.binding?.escort) continue;
    const body = world.crowd.get(id);
    if (driven === undefined && body !== undefined && body.hp > 0 && !party.isWiping && party.mode !== 'farm')
      driven = body;
    else companions.apply(companion, { op: 'release' });
  }
  return driven;
}

/** Moves the host's hand to an escort that has been possessed, by a key or a script, and back when it is released. */
export function followPossession(game: GameState): void {
  const { party, host, world } = game;
  const [old, escort] = [party.drivenEscort, possessedEscort(game)];
  if (escort === old) return;
  party.drivenEscort = escort;
  const [from, to] = [old ?? party.leader, game.drivenBy(host)];
  stopSeat(host);
  from.path = [];
  to.path = [];
  revealFrom(world, to);
  bindMembers(game, party);
  world.emit({ type: 'party.switched', from: from.id, to: to.id, before: [...party.active] });
}
