import { isFree, nearestFreeCell } from '../bodies/cells.ts';
import { spawnCreature } from '../bodies/make.ts';
import { foeOf } from '../bodies/stats.ts';
import type { Foe } from '../content/cast.ts';
import { applyEffects } from '../effects/applying.ts';
import { selfLanding } from '../effects/landing.ts';
import { moveBy } from '../effects/shoving.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, shifted, stepsBetween } from '../grid/geometry.ts';
import { learnOf } from '../minds/senses.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';
import { endThreat } from './answering.ts';
import { partPlanOf, partsOfBody } from './guarding.ts';

/** A body of several cells. Its middle is the foe itself, and each other cell is a part that can be broken. */

const timerOf = (index: number): string => `:part:${index}`;
const FOR_EVER = Number.MAX_SAFE_INTEGER;

function placeOf(whole: Body, { at: [x, y] }: Foe['parts'][number]): Cell {
  return shifted(whole, { x, y });
}

/** Whoever stands where a part belongs is shoved aside, so that the body keeps its shape. */
function roomFor(world: World, whole: Body, wanted: Cell): Cell | undefined {
  const occupant = world.crowd.at(wanted);
  if (!world.terrain.isWalkable(wanted) || occupant?.partOf) return nearestFreeCell(world, whole);
  const aside = occupant && nearestFreeCell(world, wanted);
  if (occupant === undefined || aside === undefined) return occupant === undefined ? wanted : undefined;
  moveBy({ world, user: whole }, occupant, aside);
  return wanted;
}

function grow(world: World, whole: Body, plan: Foe['parts'][number], index: number): void {
  const cell = roomFor(world, whole, placeOf(whole, plan));
  if (cell === undefined) return;
  const part = spawnCreature(world, { foe: plan.foe, level: whole.sheet.level }, cell);
  Object.assign(part, { partOf: { whole: whole.id, index }, post: null, alliance: whole.alliance });
  shareGrudges(world, part, whole);
  if (whole.target !== null)
    world.emit({ type: 'part.grew', body: part.id, kind: part.kind, whole: whole.id, at: cellOf(part) });
}

/** Grows the parts that are due. */
export function growParts(world: World, whole: Body): void {
  const { mind } = whole;
  const plans = foeOf(world.content, whole)?.parts ?? [];
  if (mind === null || plans.length === 0 || whole.hp <= 0 || whole.backstage || whole.partOf !== null) return;
  const grown = partsOfBody(world, whole).map(({ partOf }) => partOf?.index);
  for (const [index, plan] of plans.entries()) {
    const isDue =
      (plan.phase === undefined || mind.flags[plan.phase]) && (mind.timers[timerOf(index)] ?? 0) <= world.now;
    if (isDue && !grown.includes(index)) grow(world, whole, plan, index);
  }
}

/** A blow to a part is a blow to the whole, and a part fights whoever the whole does. */
function shareGrudges(world: World, part: Body, whole: Body): void {
  for (const [knower, told] of [
    [part, whole],
    [whole, part],
  ] as const) {
    const enemy = world.crowd.get(knower.target);
    if (enemy !== undefined && told.target === null) learnOf(world, told, enemy, enemy);
  }
}

/** Keeps a part in its place, or takes it away. Says whether it is still here. */
export function attendWhole(world: World, part: Body, { whole: id, index }: NonNullable<Body['partOf']>): boolean {
  const [whole, plan] = [world.crowd.get(id), partPlanOf(world, part)];
  if (whole?.mind && plan && whole.hp > 0 && !whole.backstage && part.hp > 0) {
    const place = placeOf(whole, plan);
    const hasBeenLeft = stepsBetween(part, whole) > stepsBetween(place, whole) + 1;
    const cell = hasBeenLeft ? roomFor(world, whole, place) : isFree(world, place) ? place : undefined;
    if (cell !== undefined) world.crowd.put(part, cell);
    shareGrudges(world, part, whole);
    return true;
  }
  endThreat(world, part);
  delete world.level.lastSeen[part.id];
  world.crowd.remove(part);
  if (whole?.mind && plan && whole.hp > 0 && part.hp <= 0) {
    whole.mind.timers[timerOf(index)] = plan.regrows === 0 ? FOR_EVER : world.now + ticks(plan.regrows);
    world.emit({ type: 'part.broke', body: part.id, kind: part.kind, whole: id, at: cellOf(part) });
    applyEffects(world, selfLanding(whole, plan.broken, part));
  }
  return false;
}
