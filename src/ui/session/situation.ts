import { chainChoices } from '../../game/battle/chain.ts';
import type { Game } from '../../game/game.ts';
import type { Party } from '../../game/party/party.ts';
import { huntersOf, isEngaged } from '../../world/battle/aggro.ts';
import { foeOf } from '../../world/bodies/stats.ts';
import type { Settings } from '../../world/content/settings.ts';
import { rotate } from '../../world/party/column.ts';
import { isKnown, threatsInSight } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import type { SeatView } from './seat-view.ts';

/** The boss that the party is fighting, in sight or in the vents. */
export function bossAgainst({ game: { world }, body }: SeatView): Body | undefined {
  return world.crowd.thinkers.find((foe) => foeOf(world.content, foe)?.boss && isEngaged(world, foe, body));
}

/** Whether the fight goes on only because weapons stay out for a while after the last foe. */
export function isFightWon({ game: { world }, party, body }: SeatView): boolean {
  return (
    party.inBattle &&
    body.drawn &&
    body.target === null &&
    !world.crowd.thinkers.some((foe) => foe.hp > 0 && isEngaged(world, foe, body)) &&
    threatsInSight(world, body).length === 0
  );
}

/** Whether a member wears the aggro ring. Out of battle it would give away a foe that nobody has seen. */
export function isHunted({ world, party }: Game, member: Body): boolean {
  return huntersOf(world, member).some((foe) => party.inBattle || isKnown(world, foe));
}

/** Whether this is an NPC who offers a member that the party does not have yet. */
export function mayJoin({ world, party }: Game, { from, kind }: Body): boolean {
  const offer = from === 'npc' ? world.content.npc[kind]?.recruit : undefined;
  return offer !== undefined && !party.roster.includes(offer.member);
}

/** The party from the top of its column. Switching only turns it, so with `hud.order: fixed` it is turned back. */
export function rowsOfColumn({
  party,
  settings,
}: {
  party: Pick<Party, 'active' | 'roster'>;
  settings: Settings;
}): string[] {
  const top = settings.hud.order === 'fixed' ? party.roster.find((member) => party.active.includes(member)) : undefined;
  return rotate(party.active, top ?? party.active[0] ?? '');
}

/** Those who could go next in a chain attack, in the order of the column. */
export function chainMembers(session: SeatView): string[] {
  const casters = chainChoices(session.game, session.party).map(({ caster }) => caster.id);
  return rowsOfColumn(session).filter((member) => casters.includes(member));
}
