import type { Game } from '../../machines/game.ts';
import type { GameEvent } from '../../world/events.ts';
import type { Mood } from '../../world/minds/mind.ts';
import { isHandlingGun } from '../../world/minds/tactics/guns.ts';
import { slotHeldBy } from '../../world/minds/tactics/protection.ts';
import { partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { theme } from '../theme.ts';
import type { LogLine } from './log-lines.ts';
import { identify } from './names.ts';

/** Anger is left out, since the words of a fight say it already. */
const MANNERS: Record<Mood, string> = {
  neutral: '',
  aggressive: '',
  suspicious: ', warily',
  scared: ', shakily',
  panicked: ', screaming',
};

export function shoutLine({ body, text, at }: GameEvent & { type: 'foe.shouted' }, game: Game): LogLine {
  const { name, colour } = identify(game, body);
  const isSeen = partySees(game.world, at);
  if (text === null)
    return { text: `${isSeen ? name : 'Something'} calls to the others.`, colour: theme.quiet, isRemark: true };
  const manner = MANNERS[game.world.crowd.get(body)?.mind?.mood ?? 'neutral'];
  return { text: `${isSeen ? name : 'A voice'}${manner}: "${text}"`, colour, isRemark: true };
}

/** What a look at a foe adds about its gun and its cover. */
export function stanceOf(body: Body): string {
  const slot = slotHeldBy(body);
  const gun = (['aiming', 'reloading'] as const).find((handling) => isHandlingGun(body, handling));
  return `${slot === undefined ? '' : ` · covered from the ${slot.side}`}${gun === undefined ? '' : ` · ${gun}`}`;
}
