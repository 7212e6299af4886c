import type { Answer } from '../../world/answer.ts';
import { ACCEPTED, refuse } from '../../world/answer.ts';
import { nearestFreeCell } from '../../world/bodies/cells.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import { GEAR_SLOTS, wear } from '../../world/items/gear.ts';
import { sheetOf } from '../../world/party/fielding.ts';
import { didYouMean } from '../../world/spelling.ts';
import type { Body, Seat } from '../../world/state.ts';
import { embodyWanderer, wandererOf } from '../../world/wanderers/register.ts';
import { changeParty } from '../party/changes.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import { sendHome } from '../tactics/looking.ts';
import { changeCommand, refuseUnderCaptain } from '../tactics/modes.ts';
import { byBand, formBand } from './bands.ts';

/** Guests leave as they are, hand back what they were lent, and walk home. */

export function guestsOf({ world }: GameState, party: Party): string[] {
  return party.roster.filter((member) => wandererOf(world, member) !== undefined);
}

function letGo(game: GameState, party: Party, guests: readonly string[]): Answer {
  const { world } = game;
  if (party.isWiping || party.inBattle) return refuse(party.isWiping ? 'wiping' : 'in-battle');
  const walkers: Body[] = [];
  for (const guest of guests) {
    for (const slot of GEAR_SLOTS) wear(world, guest, slot, null);
    const old = world.crowd.get(guest);
    const spot = cellOf(old ?? party.leader);
    const sheet = sheetOf(world, guest);
    changeParty(game, party, { type: 'member.remove', member: guest });
    delete world.state.benched[guest];
    const body = embodyWanderer(world, guest, sheet, nearestFreeCell(world, spot) ?? spot, old?.facing);
    body.hp = Math.max(1, old?.hp ?? body.hp);
    walkers.push(body);
  }
  for (const bodies of byBand(world, walkers)) sendHome(game, formBand(game, bodies));
  return ACCEPTED;
}

export function dismiss(game: GameState, seat: Seat, name: string): Answer {
  const party = game.partyOf(seat);
  const guests = guestsOf(game, party);
  const refusal = name === party.captain ? refuseUnderCaptain(game, party) : undefined;
  if (refusal !== undefined) return refusal;
  if (guests.includes(name)) return letGo(game, party, [name]);
  return refuse('not-a-guest', `"${name.slice(0, 40)}" is not a guest of this party.${didYouMean(name, guests)}`);
}

export function leave(game: GameState, seat: Seat): Answer {
  const party = game.partyOf(seat);
  const guests = guestsOf(game, party);
  return guests.length === 0
    ? refuse('not-a-guest', 'The party has no guests to part from.')
    : letGo(game, party, guests);
}

/** A captain who has left the field, or whom the player has come to drive, leads no more. */
export function dropAbsentCaptain(game: GameState, party: Party): void {
  if (party.captain !== null && party.active.indexOf(party.captain) < 1) changeCommand(game, party, 'protect');
}
