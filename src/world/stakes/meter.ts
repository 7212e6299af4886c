import type { Alarm, AlarmStep } from '../content/stakes.ts';
import type { GameEvent } from '../events.ts';
import type { World } from '../world.ts';

/** The meter of a floor's alarm, and what raises it. */

export const ALARM_STEP = 100;

const RISE = {
  eachSecond: 0.25,
  eachSecondOfBattle: 0.4,
  battle: 6,
  eachCellOfNoise: 0.25,
  eachCellOfFire: 0.15,
  threat: 4,
};
/** No one blast or blaze raises it by more. */
const MOST_AT_ONCE = 8;

/** It has none in a story, or where it has no steps. */
export function alarmOf(world: World): Alarm | undefined {
  const { content, level, settings } = world;
  const id = content.floor[level.id]?.alarm ?? content.region[level.region ?? '']?.alarm ?? settings.stakes.alarm;
  const alarm = world.isAtRisk ? content.alarm[id ?? ''] : undefined;
  return alarm?.steps.length ? alarm : undefined;
}

/** Counted from 1. The last comes again and again. */
export function stepOf({ steps }: Alarm, step: number): AlarmStep {
  return steps[Math.min(step, steps.length) - 1] as AlarmStep;
}

/** It can be lowered, but not below a step that has come. */
export function raiseAlarm(world: World, amount: number): void {
  const { alarm } = world.level;
  const rate = alarmOf(world)?.rate ?? 0;
  const rise = amount < 0 ? amount : amount * rate * world.settings.stakes.alarmRate;
  alarm.meter = Math.max(alarm.step * ALARM_STEP, alarm.meter + rise);
}

/** Call it once a second. */
export function raiseAlarmByTime(world: World): void {
  raiseAlarm(world, RISE.eachSecond + (world.charts.playerParty().inBattle ? RISE.eachSecondOfBattle : 0));
}

function riseFor({ crowd, content }: World, event: GameEvent): number {
  switch (event.type) {
    case 'battle.began':
      return crowd.roused.length > 0 ? RISE.battle : 0;
    case 'threat.landed':
      return RISE.threat;
    case 'noise.heard':
      return (crowd.get(event.by)?.team ?? 'party') === 'party' ? event.loudness * RISE.eachCellOfNoise : 0;
    case 'ground.laid':
      return content.ground[event.ground]?.element === 'fire' ? event.cells.length * RISE.eachCellOfFire : 0;
    case 'ground.reacted':
      return event.with === 'fire' ? event.cells.length * RISE.eachCellOfFire : 0;
    default:
      return 0;
  }
}

export function raiseAlarmByEvent(world: World, event: GameEvent): void {
  const rise = world.isAtRisk ? riseFor(world, event) : 0;
  if (rise > 0) raiseAlarm(world, Math.min(MOST_AT_ONCE, rise));
}
