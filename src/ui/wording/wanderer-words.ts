import type { Game } from '../../machines/game.ts';
import type { Party } from '../../machines/party/party.ts';
import type { GameEvent } from '../../world/events.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { partySees } from '../../world/party/vision.ts';
import type { Mode } from '../../world/state.ts';

export const DOINGS: Record<Party['brain'], string> = {
  attending: 'following you',
  resting: 'resting',
  roaming: 'on the move',
  stalking: 'hunting',
  fighting: 'fighting',
  gathering: 'gathering',
  goingHome: 'going home',
  retreating: 'running away',
  cornered: 'at bay',
};

export const ABOUT_MODES: Record<Mode, string> = {
  follow: 'keep close, and strike only what attacks the leader',
  protect: 'engage whatever threatens any of us',
  farm: 'hunt by ourselves, until you press a direction',
};

const EMPTIED = ['nothing left here', 'this patch is picked clean', 'all quiet here', 'no more tracks here'];
const FITS = { easy: 'easy pickings among the {}', even: '{} our size', hard: '{} to test us' };

function plural(name: string): string {
  return /(s|x|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}

export function roamingLine({ world }: Game, event: GameEvent & { type: 'party.roamed' }): string {
  const { compass, noun, why, foe, fit } = event;
  const prey = FITS[fit].replace('{}', plural(world.content.foe[foe]?.name.toLowerCase() ?? foe));
  const reasons = why === 'emptied' ? EMPTIED : ['no luck here'];
  const reason =
    reasons[
      Object.values(world.state.defeated).reduce((total, count) => total + count, reasons.length - 1) % reasons.length
    ];
  return `Heading for the ${compass ?? 'middle'} ${noun}: ${reason}, and ${prey} there.`;
}

/** What bands do among themselves is news only where the party can see it, and their small change never is. */
export function isNews({ world, party }: Game, event: GameEvent): boolean {
  if (event.type === 'foe.defeated') return !event.byBand;
  const subject = world.crowd.get('member' in event ? event.member : 'body' in event ? event.body : null);
  if (subject === undefined || subject.team === 'party') return true;
  if (subject.team === 'wanderer') {
    if (event.type === 'party.left') return true;
    if (['member.levelled', 'item.used', 'art.interrupted'].includes(event.type)) return false;
    const isChatter = ['member.barked', 'party.roamed', 'party.retreated'].includes(event.type);
    return partySees(world, subject) && (!isChatter || (!party.inBattle && stepsBetween(subject, party.leader) <= 6));
  }
  const isBandsAffair =
    world.crowd.wanderers.some(({ id }) => id in subject.aggro) && !party.active.some((id) => id in subject.aggro);
  return (
    !isBandsAffair || (partySees(world, subject) && ['body.hurt', 'body.swung', 'art.landed'].includes(event.type))
  );
}
