import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { face } from '../../world/bodies/movement.ts';
import { whyNotAble } from '../../world/bodies/stats.ts';
import { drawAttention } from '../../world/companions/chatter.ts';
import { definition } from '../../world/content/content.ts';
import { cellOf } from '../../world/grid/geometry.ts';
import { openShrine } from '../../world/items/shrines.ts';
import { accost } from '../../world/minds/social/talks.ts';
import { hasAbility, interactionFor, revive } from '../../world/party/interaction.ts';
import { takeStairs } from '../../world/places/stairs.ts';
import { restAt } from '../../world/stakes/wounds.ts';
import type { Body, Seat } from '../../world/state.ts';
import { hideIn } from '../../world/stealth/lockers.ts';
import { accepted } from '../commands/entry.ts';
import { regroup, whyNotField } from '../party/changes.ts';
import type { Party } from '../party/party.ts';
import { recruit } from '../party/roster.ts';
import type { GameState } from '../state.ts';
import { stopAtMeeting } from '../story/choices.ts';
import { branchFor } from '../story/conditions.ts';
import { runScript } from '../story/script.ts';
import { fireTrigger } from '../story/triggers.ts';
import { endJourney } from './journeys.ts';

export function goToLevel(game: GameState, party: Party, level: string): Answer {
  takeStairs(game.world, party.active, level);
  regroup(game, party);
  return ACCEPTED;
}

function talk(game: GameState, party: Party, listener: Body, npc: Body): void {
  const { world } = game;
  const { recruit: offer, trades } = definition(world.content, 'npc', npc.kind);
  face(listener, npc);
  face(npc, listener);
  drawAttention(world, npc);
  accost(world, npc);
  runScript(game, party, { script: branchFor(game, npc), speaker: npc.id, at: cellOf(npc) });
  if (trades !== undefined && !party.inBattle) world.emit({ type: 'stall.opened' });
  if (offer === undefined || (offer.afterQuest !== undefined && world.state.quests[offer.afterQuest] !== 'done'))
    return;
  if (whyNotField(game, offer.member) !== undefined) return;
  if (offer.leaves) {
    if (game.companions.get(npc.id) !== undefined) game.companions.remove(npc.id);
    world.crowd.remove(npc);
  }
  recruit(game, party, offer);
}

/** A conversation can change the party, so the story is the host's, as the stairs are. */
export function isForHost(interaction: { type: string } | undefined): boolean {
  return ['stairs', 'talk', 'meet', 'shrine', 'meeting', 'rest'].includes(interaction?.type ?? '');
}

/** Revives, takes stairs, talks or hides, whichever is at hand. */
export function interact(game: GameState, seat: Seat): Answer {
  const { world } = game;
  const party = game.partyOf(seat);
  const body = game.drivenBy(seat);
  const unable = whyNotAble(world, body);
  if (unable !== null) return refuse(unable);
  if (!hasAbility(world, body, 'interact')) return refuse('no-ability');
  const interaction = interactionFor(world, body);
  if (seat.visitor !== undefined && isForHost(interaction)) return refuse('host-only');
  switch (interaction?.type) {
    case undefined:
      return refuse('nothing-here');
    case 'revive':
      return revive(world, body, interaction.body);
    case 'stairs':
      return goToLevel(game, party, interaction.to);
    case 'talk':
      talk(game, party, body, interaction.body);
      return ACCEPTED;
    case 'hide':
      endJourney(game, seat, 'arrived');
      hideIn(world, body, interaction.locker);
      return ACCEPTED;
    case 'shrine':
      if (party.inBattle) return refuse('danger');
      openShrine(world, interaction.shrine);
      return ACCEPTED;
    case 'meeting':
      return party.inBattle ? refuse('danger') : accepted(stopAtMeeting(world, interaction.meeting));
    case 'rest':
      return party.inBattle ? refuse('danger') : accepted(restAt(world, interaction.point));
    case 'meet':
      fireTrigger(game, party, interaction.trigger);
      return ACCEPTED;
  }
}
