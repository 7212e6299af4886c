import type { Game } from '../../machines/game.ts';
import type { Body } from '../../world/state.ts';

/** Whether this is an NPC who offers a member that the party does not have yet. */
export function mayJoin({ world, party }: Game, { from, kind }: Body): boolean {
  const offer = from === 'npc' ? world.content.npc[kind]?.recruit : undefined;
  return offer !== undefined && !party.roster.includes(offer.member);
}
