import { foeOf } from '../../bodies/stats.ts';
import { most } from '../../choose.ts';
import { drivenBody } from '../../companions/chatter.ts';
import { type Cell, cellOf, squaredDistance, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import { NEVER, ticks } from '../../time.ts';
import type { World } from '../../world.ts';
import type { Mind } from '../mind.ts';
import { stalkingOf, USUAL_PACING } from './stalking.ts';
import { ventsOf } from './vents.ts';

/** The director knows where the party is. It tells an alien only which area to search, and when to let up. */

const AREA_ERROR = 6;
const AREA_LASTS = ticks(12);
const LOOMS_WITHIN = 10;
/** What each second adds to the pressure. */
const PRESSURE = { attacking: 1, forEachDowned: 3, prowling: 0.5, overhead: 0.15, absent: -0.2 };
/** Each time that fire drives it off, it stays away this share of the time before. */
const FEAR_LEFT = 0.65;
const SHORTEST_REST = 8;
const STILL_SMARTING = ticks(3);

const pacingOf = (mind: Mind): typeof USUAL_PACING => mind.placement.director ?? USUAL_PACING;

export function aliensOf(world: World): Body[] {
  return world.crowd.thinkers.filter((body) => body.hp > 0 && foeOf(world.content, body)?.class === 'alien');
}

export function callOff(mind: Mind): void {
  if (mind.withdrawal === 'not') stalkingOf(mind).isCalledOff = true;
}

function pressureFrom(world: World, alien: Body): number {
  const { party } = world.crowd;
  const isNear = party.some((member) => stepsBetween(member, alien) <= LOOMS_WITHIN);
  if (!alien.backstage && party.some(({ id }) => id in alien.aggro)) return PRESSURE.attacking;
  if (!alien.backstage) return isNear || alien.target !== null ? PRESSURE.prowling : PRESSURE.absent;
  return isNear ? PRESSURE.overhead : PRESSURE.absent;
}

function restAfter(world: World, mind: Mind): number {
  const { rest } = pacingOf(mind);
  const wasBurnt = world.now - (mind.senses.flamethrower?.above.activated ?? NEVER) <= STILL_SMARTING;
  return wasBurnt ? Math.max(Math.min(rest, SHORTEST_REST), rest * FEAR_LEFT ** stalkingOf(mind).burnings++) : rest;
}

function keepAway(world: World, alien: Body, mind: Mind, leader: Cell): void {
  const stalking = stalkingOf(mind);
  if (stalking.returnsAt === null) {
    stalking.returnsAt = world.now + ticks(restAfter(world, mind));
    const far = pacingOf(mind).roams ? most(ventsOf(world), (vent) => squaredDistance(vent, leader)) : alien.post;
    stalking.area = { ...cellOf(far ?? alien), at: NEVER };
  }
  Object.assign(stalking, { pressure: 0, isCalledOff: false });
  if (alien.backstage) {
    Object.assign(alien, { aggro: {}, target: null });
    mind.lastSensed = null;
  }
  if (world.now < stalking.returnsAt) return;
  mind.withdrawal = 'not';
  mind.gauges.retreat = 0;
  sendHunting(world, alien, mind, leader);
}

function sendHunting(world: World, alien: Body, mind: Mind, leader: Cell): void {
  const stalking = stalkingOf(mind);
  const { patience, roams } = pacingOf(mind);
  stalking.returnsAt = null;
  // Whoever felled them, a party that is on its knees is let alone.
  const downed = world.crowd.party.filter(({ hp }) => hp <= 0).length;
  stalking.pressure = Math.max(
    Math.min(0, stalking.pressure),
    stalking.pressure + pressureFrom(world, alien) + PRESSURE.forEachDowned * downed,
  );
  if (stalking.pressure >= patience) callOff(mind);
  if (stalking.area !== null && world.now - stalking.area.at < AREA_LASTS) return;
  const astray = (): number => world.random.getUniformInt(-AREA_ERROR, AREA_ERROR);
  const centre = roams ? { x: leader.x + astray(), y: leader.y + astray() } : cellOf(alien.post ?? alien);
  stalking.area = { ...centre, at: world.now };
}

/** A squad has been banging about here, which makes it the area for any alien that is roaming close by. */
export function hearOfSearch(world: World, centre: Cell): void {
  for (const alien of aliensOf(world)) {
    const { mind } = alien;
    if (
      mind?.withdrawal === 'not' &&
      mind.stalking?.area &&
      pacingOf(mind).roams &&
      stepsBetween(alien, centre) <= 2 * LOOMS_WITHIN
    )
      mind.stalking.area = { ...cellOf(centre), at: world.now };
  }
}

/** Ends every alien's rest, sends it to a place, and has it stay twice as long as it would. */
export function callAliens(world: World, to: Cell): void {
  for (const { mind } of aliensOf(world)) {
    if (mind === null) continue;
    mind.withdrawal = 'not';
    mind.gauges.retreat = 0;
    Object.assign(stalkingOf(mind), {
      returnsAt: null,
      isCalledOff: false,
      pressure: -pacingOf(mind).patience,
      area: { ...cellOf(to), at: world.now },
    });
  }
}

/** Call it once a second. */
export function directAliens(world: World): void {
  const leader = drivenBody(world);
  for (const alien of aliensOf(world)) {
    const { mind } = alien;
    if (mind === null || leader === undefined) continue;
    const { grace } = pacingOf(mind);
    // A mind is fresh when the party first comes, and again after a wipe.
    if (!mind.stalking?.area && grace > 0) {
      mind.withdrawal = 'needs-to';
      keepAway(world, alien, mind, leader);
      stalkingOf(mind).returnsAt = world.now + ticks(grace);
    } else if (mind.withdrawal === 'not') sendHunting(world, alien, mind, leader);
    else keepAway(world, alien, mind, leader);
  }
}
