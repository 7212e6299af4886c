import type { Game } from '../../game/game.ts';
import type { GameEvent } from '../../world/events.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { isHandlingGun } from '../../world/minds/combat/guns.ts';
import { slotHeldBy } from '../../world/minds/combat/protection.ts';
import type { Mood } from '../../world/minds/mind.ts';
import { partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import type { LogLine } from '../session/message-log.ts';
import { theme } from '../theme.ts';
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
export function bearingOf(body: Body): string {
  const slot = slotHeldBy(body);
  const gun = (['aiming', 'reloading'] as const).find((handling) => isHandlingGun(body, handling));
  return `${slot === undefined ? '' : ` · covered from the ${slot.side}`}${gun === undefined ? '' : ` · ${gun}`}`;
}

const LOCKER_CARRIES = 6;

export function lockerLine({ by, at, held }: GameEvent & { type: 'locker.tried' }, game: Game): LogLine | false {
  const { name } = identify(game, by);
  if (held) return { text: `${name} tugs at the door. It is held shut from inside.`, colour: theme.warning };
  return stepsBetween(game.party.leader, at) <= LOCKER_CARRIES && { text: 'A locker bangs open.', colour: theme.quiet };
}

/** What someone is busy with, to follow its name. */
export function occupationOf(world: World, { mind }: Body): string {
  const doing = mind?.social.doing;
  return doing && world.now - doing.at <= 1.5 * TICKS_PER_SECOND ? ` · ${doing.text}` : '';
}
