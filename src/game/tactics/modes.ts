import type { Answer, Refusal } from '../../world/answer.ts';
import { ACCEPTED, refuse } from '../../world/answer.ts';
import type { Mode, Seat } from '../../world/state.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import { bindMembers } from '../party/changes.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';

export function refuseUnderCaptain({ world }: GameState, party: Party): Refusal | undefined {
  const name = wandererOf(world, party.captain ?? '')?.name;
  return name === undefined ? undefined : refuse('wanderer-led', `${name} leads this band, and goes their own way.`);
}

/** Stops whatever the brain was about, and has everyone fall in behind whoever heads the party now. */
export function changeCommand(game: GameState, party: Party, mode: Mode, captain: string | null = null): void {
  const { pilot } = party;
  party.tactics.send({ type: 'captain.set', captain });
  party.tactics.send({ type: `mode.${mode}` });
  party.tactics.send({ type: 'pilot.left' });
  party.tactics.send({ type: 'focus.lost' });
  for (const body of [pilot, party.pilot]) {
    const companion = game.companions.get(body?.id ?? '');
    if (body !== undefined && companion !== undefined) companion.send({ type: 'order.follow' });
    if (body !== undefined) body.path = [];
  }
  bindMembers(game, party);
}

export function setMode(game: GameState, seat: Seat, mode: Mode): Answer {
  const party = game.partyOf(seat);
  const refusal = refuseUnderCaptain(game, party);
  if (refusal !== undefined || mode === party.mode) return refusal ?? ACCEPTED;
  if (party.isWiping) return refuse('wiping');
  Object.assign(seat, { journey: null, waitingStep: null });
  changeCommand(game, party, mode);
  game.world.emit({ type: 'party.modeSet', mode });
  return ACCEPTED;
}

/** Farming lasts until the player moves. */
export function takeBackControl(game: GameState, seat: Seat): void {
  if (game.partyOf(seat).pilot === game.drivenBy(seat)) setMode(game, seat, 'protect');
}
