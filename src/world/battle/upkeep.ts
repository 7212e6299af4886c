import { maxHpOf, statusDefinition, statusFactor, swingSecondsOf } from '../bodies/stats.ts';
import { cellOf } from '../grid/geometry.ts';
import { meet } from '../ground/reactions.ts';
import type { Body, Status } from '../state.ts';
import { HALF_SECOND, TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import { finishWindUp } from './arts.ts';
import { changeGauge } from './gauge.ts';
import { exposureTo, heal, hurt, standUp, sufferHazard } from './health.ts';

/** What time alone does to bodies. */

/** Long enough for a fall to be seen, where it happens out of battle. */
const LEAST_TICKS_DOWN = 2 * TICKS_PER_SECOND;

function ageStatuses(world: World, body: Body): void {
  for (const status of body.statuses) {
    const age = world.now - status.since;
    const pulse = age === 0 || age % TICKS_PER_SECOND !== 0 ? 'none' : statusDefinition(world, status.id).pulse;
    if (pulse === 'none') continue;
    const { element } = statusDefinition(world, status.id);
    if (element !== undefined && !body.backstage)
      meet(world, [cellOf(body)], element, { by: world.crowd.get(status.source), isQuiet: true });
    if (pulse === 'damage')
      hurt(world, body, Math.round(status.power * exposureTo(world, body, element)), { art: status.id });
    else heal(world, world.crowd.get(status.source) ?? body, body, status.power, status.id);
  }
  const lasts = (status: Status): boolean => status.until > world.now;
  if (!body.statuses.every(lasts)) body.statuses = body.statuses.filter(lasts);
}

/** A member's swing begun while slowed does not stay slow once the status has gone. A foe's pauses are its tree's to set. */
function shakeOffSlowness(world: World, body: Body): void {
  const seconds = swingSecondsOf(world, body) / Math.min(1, statusFactor(world, body, 'speed'));
  body.swingAt = Math.min(body.swingAt, world.now + seconds * TICKS_PER_SECOND);
}

export function passTime(world: World, body: Body): void {
  if (body.hp <= 0) return;
  if (body.windUp !== null) finishWindUp(world, body);
  if (body.statuses.length > 0) ageStatuses(world, body);
  if (body.mind === null && body.swingAt > world.now + TICKS_PER_SECOND) shakeOffSlowness(world, body);
  if (body.movedAt < world.now && (world.now - body.movedAt) % HALF_SECOND === 0) sufferHazard(world, body);
}

export function mend(world: World, body: Body, elapsed: number): void {
  const full = maxHpOf(world, body);
  if (body.hp <= 0 || body.hp >= full || world.terrain.isHazard(body)) return;
  body.hp = Math.min(
    full,
    body.hp + Math.ceil((full * elapsed) / (world.settings.battle.restSeconds * TICKS_PER_SECOND)),
  );
}

/** Out of battle the downed stand, everyone heals, and the gauge drains. */
export function rest(world: World, allies: readonly Body[]): void {
  const isDue = world.now % HALF_SECOND === 0;
  for (const body of allies) {
    if (body.hp <= 0 && world.now - body.hurtAt >= LEAST_TICKS_DOWN) standUp(world, body, 1);
    else if (isDue) mend(world, body, HALF_SECOND);
  }
  const [leader] = allies;
  if (leader !== undefined && world.now % TICKS_PER_SECOND === 0)
    changeGauge(world, leader, -world.settings.battle.gaugeDrain);
}
