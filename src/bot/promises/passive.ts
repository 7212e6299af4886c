import { engagedWith } from '../../world/battle/aggro.ts';
import { canHit } from '../../world/battle/weapons.ts';
import { reachOf, statusFactor } from '../../world/bodies/stats.ts';
import { type Cell, stepsBetween } from '../../world/grid/geometry.ts';
import type { Terrain } from '../../world/grid/terrain.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { type Counter, configOf, type Moment, Stopwatches } from './moment.ts';

const LONGEST_WAIT_BEHIND = 2 * TICKS_PER_SECOND;

function isCorridor(terrain: Terrain, { x, y }: Cell): boolean {
  // The first four exits are north, east, south and west.
  const exits = terrain.exitsAt(y * terrain.width + x);
  return (exits & 0b1010) === 0 || (exits & 0b0101) === 0;
}

/** Whether a melee fighter stands idle right behind a ranged one, who is between it and every foe. */
function isPluggedIn(moment: Moment, body: Body): boolean {
  const { world, leader, followers } = moment;

  if (reachOf(world, body) > 1) return false;
  const plugs = followers.filter(
    (other) => stepsBetween(other, body) === 1 && isCorridor(world.terrain, other) && reachOf(world, other) > 1,
  );
  if (plugs.length === 0) return false;
  const { leashDistance } = configOf(moment, body);
  const foes = engagedWith(world, body).filter((foe) => stepsBetween(foe, leader) <= leashDistance);
  if (foes.length === 0 || foes.some((foe) => canHit(world, body, foe))) return false;
  return plugs.some((plug) =>
    foes.every((foe) => {
      const field = world.distances.to(foe, true);
      return field.costFrom(plug) < field.costFrom(body);
    }),
  );
}

/** One that is attacked answers within a second, and in a corridor the ranged let the melee through. */
export const passive: Counter = (report) => {
  const unanswered = new Map<Body, { by: string; due: number }>();
  const waiting = new Stopwatches(LONGEST_WAIT_BEHIND);
  return (moment) => {
    const { game, world, companions, followers, moves, events, calledBackAt } = moment;
    unanswered.delete(moment.leader);
    const blows = events.filter((event) => 'body' in event);
    for (const body of companions) {
      const isBound = followers.includes(body) && calledBackAt === null && !game.party.isWiping;
      if (moves.get(body)?.walked || body.windUp !== null) unanswered.delete(body);
      for (const event of blows) {
        if (event.body !== body.id) continue;
        if (event.type === 'body.swung' || event.type === 'art.begun' || event.type === 'art.landed')
          unanswered.delete(body);
        else if (event.type === 'body.hurt' && event.by !== null && !unanswered.has(body)) {
          // A slowed body's second is as much longer as its swing is.
          const second = Math.ceil(TICKS_PER_SECOND / Math.min(1, statusFactor(world, body, 'speed')));
          unanswered.set(body, { by: event.by, due: world.now + second });
        }
      }
      const blow = unanswered.get(body);
      const attacker = world.crowd.get(blow?.by);
      // One that has died, or gone up into the vents, is not there to be answered.
      if (!isBound || attacker === undefined || attacker.hp <= 0 || attacker.backstage) unanswered.delete(body);
      else if (blow !== undefined && world.now > blow.due) {
        unanswered.delete(body);
        report(body, `did not answer ${blow.by} within a second`);
      }
      const isWaiting = isBound && game.party.inBattle && !moves.has(body) && isPluggedIn(moment, body);
      if (waiting.runsOut(body, isWaiting, world.now)) report(body, 'was kept behind a ranged member in a corridor');
    }
  };
};
