import { engagedWith } from '../battle/aggro.ts';
import { creatureOf, maxHpOf } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import type { GameEvent } from '../events.ts';
import { healthOfAll } from '../party/distress.ts';
import type { World } from '../world.ts';

/** Notes how low the party sinks in each fight, for the summary to name the closest call and what ended the run. */

export function noteLowPoint(world: World, event: GameEvent): void {
  const { highlights } = world.state;
  if (event.type === 'battle.began') highlights.low = null;
  if (
    event.type === 'battle.ended' &&
    highlights.low !== null &&
    highlights.low.health < (highlights.closestCall?.health ?? 1)
  )
    highlights.closestCall = { ...highlights.low };
  if (event.type !== 'body.hurt' || world.crowd.get(event.body)?.team !== 'party') return;
  const { bodies, inBattle } = world.charts.playerParty();
  const health = healthOfAll(world, bodies);
  const [member] = bodies;
  if (!inBattle || member === undefined || health >= (highlights.low?.health ?? 1)) return;
  const worst = most(engagedWith(world, member), (foe) => maxHpOf(world, foe));
  const foe = worst === undefined ? (highlights.low?.foe ?? 'the ground') : creatureOf(world.content, worst).name;
  highlights.low = { place: world.level.name, foe, health, standing: bodies.filter(({ hp }) => hp > 0).length };
}
