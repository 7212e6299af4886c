import type { GameEvent } from '../../world/events.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import type { Counter, Moment } from './moment.ts';

const MOST_REPEATS = 3;

/** Blows alone change nothing about where to stand, and nor does another companion's pacing. */
const CHANGES = new Set<GameEvent['type']>([
  'art.begun',
  'foe.turned',
  'foe.noticed',
  'foe.defeated',
  'body.downed',
  'body.revived',
  'party.changed',
  'companion.ordered',
  'battle.began',
  'battle.ended',
]);

function hasAnythingChanged({ world, leader, moves, events }: Moment): boolean {
  const isNearFoe = (body: Body): boolean =>
    body.team === 'foe' && stepsBetween(body, leader) <= world.settings.battle.radius;
  return events.some(({ type }) => CHANGES.has(type)) || moves.has(leader) || [...moves.keys()].some(isNearFoe);
}

/** None paces between the same cells more than three times while nothing around it changes. */
export const dithering: Counter = (report) => {
  const repeats = new Map<string, number>();
  return (moment) => {
    if (repeats.size > 0 && hasAnythingChanged(moment)) repeats.clear();
    for (const [body, { from }] of moment.moves) {
      if (!from || body.hp <= 0 || !moment.companions.includes(body)) continue;
      const step = `${body.id} ${from.x},${from.y} ${body.x},${body.y}`;
      const count = (repeats.get(step) ?? 0) + 1;
      repeats.set(step, count);
      if (count === MOST_REPEATS + 1) report(body, 'paced between the same cells');
    }
  };
};
