import type { MemberEvent } from '../../machines/member.ts';
import type { PartyEffect, PartyEvent } from '../../machines/party.ts';
import { isUnderAttack } from '../../world/battle/weapons.ts';
import { bark } from '../../world/companions/chatter.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import { endJourney, isHeedless } from '../seats/journeys.ts';
import type { GameState } from '../state.ts';
import type { Party } from './party.ts';

/** A party's battle: when its chart hears that one has begun or ended, and what the chart then has the world do. */

const LATELY = 8 * TICKS_PER_SECOND;

/** A companion who had a part in the fight has a word on its end. */
function cheer(world: World, party: Party): void {
  const veteran = party.bodies.findLast(
    (body) => body.hp > 0 && !world.charts.isDriven(body.id) && world.now - body.actedAt < LATELY,
  );
  if (veteran !== undefined) bark(world, veteran, 'victory');
}

/** An escort who has been left on another floor hears too, or it would still be fighting when the party came back. */
function tellCompanions({ companions }: GameState, party: Party, event: MemberEvent): void {
  const escorts = party.isBand ? [] : companions.ids().filter((id) => companions.get(id)?.context.binding?.escort);
  for (const id of [...party.active, ...escorts]) companions.get(id)?.send(event);
}

const EFFECTS: Record<PartyEffect, (game: GameState, party: Party) => void> = {
  beginBattle: (game, party) => {
    for (const body of party.bodies) body.deliberation = null;
    tellCompanions(game, party, { type: 'battle.began' });
    if (party.isBand) return;
    game.world.emit({ type: 'battle.began' });
    for (const seat of game.world.state.seats) if (!isHeedless(seat)) endJourney(game, seat, 'danger');
  },
  leaveBattle: (game, party) => tellCompanions(game, party, { type: 'battle.ended' }),
  winBattle: ({ world }, party) => {
    if (!party.isBand) world.emit({ type: 'battle.ended' });
    cheer(world, party);
  },
};

export function tellParty(game: GameState, party: Party, event: PartyEvent): void {
  for (const { type } of party.chart.offer(event)) EFFECTS[type](game, party);
}

/** A party is in battle while a player's weapon is out, its brain has picked a fight, or a foe is fighting it. */
export function noticeBattle(game: GameState, party: Party): void {
  const hasDrawn = (body: Body): boolean => body.drawn && game.companions.get(body.id)?.isPossessed === true;
  const isFighting =
    party.brain === 'fighting' || party.bodies.some(hasDrawn) || isUnderAttack(game.world, party.bodies);
  if (!party.isWiping && isFighting !== party.inBattle)
    tellParty(game, party, { type: isFighting ? 'battle.began' : 'battle.ended' });
}
