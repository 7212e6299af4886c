import type { Game } from '../../machines/game.ts';
import type { GameEvent } from '../../world/events.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { World } from '../../world/world.ts';
import { theme } from '../theme.ts';
import type { LogLine } from './log-lines.ts';
import { identify } from './names.ts';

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
