import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { engagedWith } from '../../world/battle/aggro.ts';
import { ARTS_CARRIED } from '../../world/bodies/make.ts';
import { learnedArts } from '../../world/bodies/stats.ts';
import { lookUp } from '../../world/content/content.ts';
import { bestHerbFor, takeHerb } from '../../world/items/herbs.ts';
import { assignSlot } from '../../world/party/column.ts';
import { characterOf } from '../../world/party/fielding.ts';
import type { Seat } from '../../world/state.ts';
import type { GameState } from '../state.ts';

/** Arts and gear are chosen between fights. */
export function changeOutfit(game: GameState, seat: Seat, member: string | null, change: () => Answer): Answer {
  const party = game.partyOf(seat);
  if (seat.visitor !== undefined && member !== seat.visitor.member) return refuse('host-only');
  if (member !== null && !party.roster.includes(member)) return refuse('unknown-member');
  if (!party.inBattle) return change();
  const cure = engagedWith(game.world, party.leader).length === 0 ? ' Sheathe your weapon to end it.' : '';
  return refuse('in-battle', `Arts and gear can't be changed during a fight.${cure}`);
}

export function carryArt({ world }: GameState, member: string, slot: number, art: string): Answer {
  const character = characterOf(world, member);
  if (!Number.isInteger(slot) || slot < 0 || slot >= ARTS_CARRIED) return refuse('no-art');
  if (!learnedArts(world.content, character).includes(art)) return refuse('not-learned');
  character.sheet.arts = assignSlot(character.sheet.arts, slot, art);
  return ACCEPTED;
}

/** With no herb named, takes the one that would help most. */
export function useHerb(game: GameState, seat: Seat, item: string | undefined, member: string | undefined): Answer {
  const { world } = game;
  const body = member === undefined ? game.drivenBy(seat) : game.partyOf(seat).bodies.find(({ id }) => id === member);
  if (body === undefined) return refuse('unknown-member');
  const herb = item === undefined ? bestHerbFor(world, body) : lookUp(world.content, 'item', item);
  return herb === undefined ? refuse(item === undefined ? 'no-herb' : 'no-item') : takeHerb(world, body, herb);
}
