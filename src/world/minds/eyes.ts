import { featuresOf } from '../bodies/cells.ts';
import { creatureOf } from '../bodies/stats.ts';
import { type Cell, cellsAround, degreesOff, line, OFFSETS, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire, hasLineOfSight } from '../grid/sight.ts';
import { partySees } from '../party/knowledge.ts';
import type { Body } from '../state.ts';
import { NEVER } from '../time.ts';
import type { World } from '../world.ts';
import { poseOf } from './claims.ts';

/** What a creature can see. The cones on the screen are drawn by the same rule. */

const HALF_THE_CONE = 70;
const LAMPLIGHT = 2;
/** What each thing leaves of the range at which a body is seen. */
const DULLING = { sneaking: 0.6, grass: 0.6, glass: 0.7, deepCrouch: 0.5 };
/** One who already has a target sees this much farther. */
export const KEENNESS = 1.5;
/** For this many ticks after it last sensed its target it keeps turning its head, and so sees all round. */
const TRACKING = 20;
const STILL_AFTER = 10;

function isLamplit(world: World, cell: Cell): boolean {
  world.lamplit ??= new Set(
    featuresOf(world, 'scenery')
      .filter(({ scenery }) => world.content.scenery[scenery]?.light !== undefined)
      .flatMap((lamp) => cellsAround(lamp, LAMPLIGHT).filter((each) => hasLineOfSight(world.terrain, lamp, each)))
      .map((each) => world.terrain.indexOf(each)),
  );
  return world.lamplit.has(world.terrain.indexOf(cell));
}

/** Sneaking and still, in grass or behind low cover. */
export function isInDeepCrouch(world: World, body: Body, watcher: Cell): boolean {
  const { terrain } = world;
  if (!body.sneaking || world.now - body.movedAt < STILL_AFTER) return false;
  return terrain.tileAt(body) === '"' || line(body, watcher, 1).some((cell) => terrain.tileAt(cell) === '%');
}

export function isBehindGlass({ terrain }: World, watcher: Cell, cell: Cell): boolean {
  return hasLineOfSight(terrain, watcher, cell) && !hasLineOfFire(terrain, watcher, cell);
}

/** One who walks upright carries a lantern. One who sneaks has shuttered it, and has the dark wherever no lamp is. */
function rangeFor(world: World, self: Body, cell: Cell, isSneaking: boolean): number {
  const { sight } = creatureOf(world.content, self);
  const dark = isSneaking ? (world.content.region[world.level.region ?? '']?.dark ?? 0) : 0;
  return (
    sight *
    (self.target === null ? 1 : KEENNESS) *
    (isSneaking ? DULLING.sneaking : 1) *
    (dark > 0 && !isLamplit(world, cell) ? 1 - dark : 1) *
    (world.terrain.tileAt(cell) === '"' ? DULLING.grass : 1)
  );
}

/** How plainly it would see someone on a cell: 0 for not at all, and up to 1. */
export function plainnessOf(world: World, self: Body, cell: Cell, isSneaking: boolean, dulling = 1): number {
  const distance = stepsBetween(self, cell);
  const isKeen = self.target !== null;
  const isTracking = isKeen && world.now - (self.mind?.lastSensed?.at ?? NEVER) <= TRACKING;
  let range = rangeFor(world, self, cell, isSneaking) * dulling;
  if (distance > range || (!isTracking && degreesOff(self, OFFSETS[self.facing], cell) > HALF_THE_CONE)) return 0;
  if (poseOf(self) === 'sleep' || !hasLineOfSight(world.terrain, self, cell)) return 0;
  if (isKeen && distance <= range * DULLING.glass) return 1;
  if (!hasLineOfFire(world.terrain, self, cell)) range *= DULLING.glass;
  if (distance > range) return 0;
  return isKeen ? 1 : 0.15 + 0.6 * (1 - distance / range);
}

export function sightOf(world: World, self: Body, other: Body): number {
  if (isHiddenFrom(other, self)) return 0;
  return plainnessOf(world, self, other, other.sneaking, isInDeepCrouch(world, other, self) ? DULLING.deepCrouch : 1);
}

/** Nothing may attack the party from where it cannot be seen. */
export function isInPlainView(world: World, self: Body, target: Body): boolean {
  return target.team !== 'party' || stepsBetween(self, target) <= 1 || partySees(world, self);
}

/** A hidden body is missed by everyone but those who saw it go in. */
export function isHiddenFrom({ hiding }: Body, watcher: Body): boolean {
  return hiding !== null && !hiding.seenBy.includes(watcher.id);
}
