import type { Game } from '../../game/game.ts';
import type { Party } from '../../game/party/party.ts';
import type { GameEvent } from '../../world/events.ts';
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
  const prey = FITS[fit].replace('{}', () => plural(world.content.foe[foe]?.name.toLowerCase() ?? foe));
  const reasons = why === 'emptied' ? EMPTIED : ['no luck here'];
  const reason =
    reasons[
      Object.values(world.state.defeated).reduce((total, count) => total + count, reasons.length - 1) % reasons.length
    ];
  return `Heading for the ${compass ?? 'middle'} ${noun}: ${reason}, and ${prey} there.`;
}
