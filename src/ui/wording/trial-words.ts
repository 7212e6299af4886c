import type { TrialLoss } from '../../game/trials.ts';
import type { Content } from '../../world/content/content.ts';
import type { Trial } from '../../world/content/trials.ts';
import { listed } from '../../world/spelling.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';

export function trialTime(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

export function goalInWords(content: Content, { goal, par }: Trial): string {
  const { defeat, seconds, falls, threats } = goal;
  const terms = [
    falls === 0 ? 'nobody falls' : falls < 7 && `at most ${falls} fall`,
    threats === 0 ? 'no threat lands' : threats !== undefined && `at most ${threats} of their threats land`,
  ].filter((term) => term !== false);
  const foes = defeat === undefined ? 'every foe' : `the ${content.foe[defeat]?.name.replace(/^The /, '')}`;
  return `Beat ${foes} in ${seconds} s${terms.length > 0 ? `, while ${listed(terms)}` : ''}. Par is ${par} s.`;
}

export const LOSS_WORDS: Record<TrialLoss, string> = {
  falls: 'Too many fell.',
  threats: 'A threat went unanswered.',
  seconds: 'Time ran out.',
};
