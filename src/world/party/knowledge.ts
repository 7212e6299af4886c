import { creatureOf, foeOf } from '../bodies/stats.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, neighbours, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import { isRemembered, remember, SIGHT_RADIUS } from '../grid/sight.ts';
import type { Body, Seat } from '../state.ts';
import type { World } from '../world.ts';

/**
 * What the party knows: the cells that any member has ever seen, and the bodies that one sees now. Travel, orders,
 * targeting, refusals, the log and the bots all ask here, so that none gives away or acts on anything else.
 */

export function revealFrom(world: World, eye: Cell): void {
  const { level } = world;
  const view = world.sight.from(eye);
  if (view.isRevealed) return;
  view.isRevealed = true;
  for (const index of view.indices) {
    if (isRemembered(level.seen, index)) continue;
    remember(level.seen, index);
    world.knownDistances.forget();
  }
}

export function hasSeen({ terrain, level }: World, cell: Cell): boolean {
  return terrain.contains(cell) && isRemembered(level.seen, terrain.indexOf(cell));
}

export function bordersTheUnseen(world: World, cell: Cell): boolean {
  return neighbours(cell).some((next) => world.terrain.contains(next) && !hasSeen(world, next));
}

/** Whether a body gives the party its sight: a member, or anyone else whom a player has taken over. */
export function lendsSight(world: World, body: Body): boolean {
  return (body.team === 'party' && body.summoned === null) || (body.from === 'npc' && world.charts.isDriven(body.id));
}

export function partySees(world: World, cell: Cell): boolean {
  return viewersOf(world).some((eye) => stepsBetween(eye, cell) <= SIGHT_RADIUS && world.sight.sees(eye, cell));
}

/** Those through whose eyes the map is seen. */
export function viewersOf(world: World): readonly Body[] {
  const [host] = world.state.seats;
  const borrowed = (host && puppetOf(world, host)) ?? world.charts.drivenEscort();
  return borrowed === undefined ? world.crowd.party : [...world.crowd.party, borrowed];
}

export function isKnown(world: World, body: Body): boolean {
  return body.team === 'party' || (!body.backstage && partySees(world, body));
}

export function knownBody(world: World, id: string | null | undefined): Body | undefined {
  const body = world.crowd.get(id);
  return body !== undefined && isKnown(world, body) ? body : undefined;
}

export function knownBodyAt(world: World, cell: Cell): Body | undefined {
  const body = world.crowd.at(cell);
  return body !== undefined && isKnown(world, body) ? body : undefined;
}

/** The foes that the party can see, nearest to this member first. One that plays dead passes for a corpse. */
export function foesInSight(world: World, member: Body, among = world.crowd.foes): Body[] {
  const { radius } = world.settings.battle;
  return among
    .filter(
      (foe) => foe.hp > 0 && stepsBetween(foe, member) <= radius && isKnown(world, foe) && !isPlayingDead(world, foe),
    )
    .sort((first, second) => squaredDistance(first, member) - squaredDistance(second, member));
}

/** Those of them that could ever strike. */
export function threatsInSight(world: World, member: Body): Body[] {
  return foesInSight(world, member).filter((foe) => !creatureOf(world.content, foe).oblivious);
}

/** The wanderers in sight, and those near enough to answer a hail. */
export function knownWanderers(world: World, caller: Body): Body[] {
  const { reach } = world.settings.wanderers;
  return world.crowd.wanderers.filter((other) => stepsBetween(other, caller) <= reach || isKnown(world, other));
}

/** Where the party would look for a body: where it stands, or where it was last seen. */
export function lastKnownCell(world: World, body: Body): Cell | undefined {
  return isKnown(world, body) ? cellOf(body) : world.level.lastSeen[body.id];
}

/** One who is no longer where they were last seen is looked for at their post. */
export function noteWhoIsSeen(world: World): void {
  const { lastSeen } = world.level;
  for (const body of world.crowd.thinkers) {
    const last = lastSeen[body.id];
    if (isKnown(world, body)) lastSeen[body.id] = cellOf(body);
    else if (last !== undefined && body.post !== null && partySees(world, last) && hasSeen(world, body.post))
      lastSeen[body.id] = cellOf(body.post);
  }
}

/** A developer can take a body that runs on a tree, and walk it with the direction keys. */

export function puppetOf({ crowd }: World, seat: Seat): Body | undefined {
  return crowd.get(seat.puppet?.body);
}

export function puppeteerOf(world: World, body: Body): Seat | undefined {
  return world.state.seats.find((seat) => seat.puppet?.body === body.id);
}

/** It passes for a corpse until it turns aggressive, and drops again when it has calmed down. */
export function isPlayingDead(world: World, body: Body): boolean {
  return body.hp > 0 && body.mind?.alertness !== 'aggressive' && foeOf(world.content, body)?.playsDead === true;
}
