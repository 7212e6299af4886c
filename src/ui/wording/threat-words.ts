import type { Call } from '../../game/battle/called-for.ts';
import type { Game } from '../../game/game.ts';
import { isAble } from '../../world/bodies/stats.ts';
import { definition } from '../../world/content/content.ts';
import type { ThreatAnswer, ThreatDefinition } from '../../world/content/threats.ts';
import type { GameEvent } from '../../world/events.ts';
import { mixSeed } from '../../world/random.ts';
import type { Body } from '../../world/state.ts';
import { threatOf } from '../../world/threats/guarding.ts';
import type { World } from '../../world/world.ts';
import type { LogLine } from '../session/message-log.ts';
import { theme } from '../theme.ts';
import { identify, secondsIn } from './names.ts';

/** Threats and talents in words. */

/** What is done to the foe. */
const VERBS: Partial<Record<ThreatAnswer, string>> = {
  interrupt: 'interrupt',
  move: 'move',
  root: 'root',
  behind: 'get behind',
  fire: 'burn',
  shock: 'shock',
  cold: 'freeze',
  poison: 'poison',
};

/** "interrupt or burn it, or haul them out". */
export function answersInWords({ answers }: ThreatDefinition): string {
  const verbs = answers.flatMap((answer) => VERBS[answer] ?? []);
  return [
    verbs.length > 0 && `${[verbs.slice(0, -1).join(', '), verbs.at(-1)].filter(Boolean).join(' or ')} it`,
    answers.includes('rescue') && 'haul them out',
    answers.includes('switch') && 'switch to someone else',
    answers.includes('take-over') && 'take them over',
  ]
    .filter(Boolean)
    .join(', or ');
}

export function secondsLeftOf({ now }: World, { threat }: Body): number {
  return secondsIn((threat?.landsAt ?? now) - now);
}

/** "Seizing (Mira), 5 s". */
export function threatHeading(game: Game, foe: Body): string | undefined {
  const threat = threatOf(game.world, foe);
  const victim = foe.threat?.victim ? ` (${identify(game, foe.threat.victim).name})` : '';
  return threat && `${threat.name}${victim}, ${secondsLeftOf(game.world, foe)} s`;
}

/** A companion calls it out. `otherwise` is for when that call has been heard too lately. */
export function announcement(
  game: Game,
  { body, threat: id, victim, tick }: GameEvent & { type: 'threat.began' | 'threat.landed' },
): LogLine {
  const { world, party } = game;
  const { name, about, calls } = definition(world.content, 'threat', id);
  const foe = identify(game, body).name.replace(/^The /, '');
  const plain = `${foe}: ${name}! ${about}`;
  const callers = party.bodies.filter(
    (each) => isAble(world, each) && each.id !== victim && !world.charts.isDriven(each.id),
  );
  const [caller, call] = [callers[tick % callers.length], calls[mixSeed(tick, id) % calls.length]];
  if (caller === undefined || call === undefined) return { text: plain, colour: theme.warning };
  const words = call.replaceAll('{name}', foe).replaceAll('{victim}', identify(game, victim ?? body).name);
  return { text: `${identify(game, caller.id).name}: "${words}"`, colour: theme.warning, bark: call, otherwise: plain };
}

/** For the bottom line: "Bryn stops Chanting". */
export function callInWords(game: Game, { member, why, foe }: Call, name = identify(game, member.id).name): string {
  if (why === 'threat') return `${name} stops ${foe && threatOf(game.world, foe)?.name}`;
  return why === 'combo' ? `${name}: combo` : `${name} ★`;
}
