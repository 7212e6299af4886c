import { sufferHazard } from '../battle/health.ts';
import { nearest } from '../grid/flood.ts';
import { type Cell, cellOf, directionTo, sameCell, stepsBetween } from '../grid/geometry.ts';
import { touchGround } from '../ground/footing.ts';
import { pickUp } from '../items/loot.ts';
import { leaveSuspiciousItem } from '../minds/social/suspicious-items.ts';
import { lendsSight, revealFrom } from '../party/knowledge.ts';
import type { Body } from '../state.ts';
import { NEVER, TICKS_PER_SECOND } from '../time.ts';
import type { World } from '../world.ts';
import { isFreeAndSafe, nearestFreeCell } from './cells.ts';
import { isAble, physiqueOf, statusDefinition, statusFactor } from './stats.ts';

const SNEAKING_SPEED = 0.6;

export function canStepNow(world: World, body: Body): boolean {
  return (
    body.stepAt <= world.now &&
    isAble(world, body) &&
    !body.statuses.some(({ id }) => statusDefinition(world, id).roots)
  );
}

export function face(body: Body, toward: Cell): void {
  if (!sameCell(body, toward)) body.facing = directionTo(body, toward);
}

/** Puts a body on a cell at no cost in time, opening the door if it is one. */
export function relocate(world: World, body: Body, to: Cell): void {
  if (world.terrain.tileAt(to) === '+') {
    world.terrain.setTile(to, "'");
    world.emit({ type: 'door.opened', at: cellOf(to) });
    if (body.team === 'party') leaveSuspiciousItem(world, 'door', to);
    for (const member of world.crowd.party) revealFrom(world, member);
  }
  world.crowd.put(body, to);
  body.hiding = null;
  if (lendsSight(world, body)) revealFrom(world, body);
  touchGround(world, body);
}

/** Takes one step, or a long one over somebody, swapping with whoever is there. The caller has judged that it may. */
export function takeStep(
  world: World,
  body: Body,
  to: Cell,
  speed: number = physiqueOf(world.content, body).speed,
): void {
  const from = cellOf(body);
  const destination = cellOf(to);
  const other = world.crowd.at(destination);
  face(body, destination);
  relocate(world, body, destination);
  if (other !== undefined) displace(world, other, from);

  const pace = speed * statusFactor(world, body, 'speed') * (body.sneaking ? SNEAKING_SPEED : 1);
  // An unbroken walk carries its fractions of a tick forward.
  const start = world.now - body.stepAt < 1 ? body.stepAt : world.now;
  body.stepAt = start + (stepsBetween(from, destination) * TICKS_PER_SECOND) / pace;
  body.movedAt = world.now;
  if (body.from === 'member') pickUp(world, body);
  sufferHazard(world, body);
}

/** A swap never puts anyone on a hazard. */
function displace(world: World, body: Body, vacated: Cell): void {
  const { terrain } = world;
  const safe = terrain.isHazard(vacated)
    ? (nearest(terrain, body, (cell) => isFreeAndSafe(world, cell), { enters: (cell) => !terrain.isHazard(cell) }) ??
      nearestFreeCell(world, body))
    : vacated;
  relocate(world, body, safe ?? vacated);
  body.path = [];
  body.plannedAt = NEVER;
  // Being swapped is its move for this tick.
  body.stepAt = Math.max(body.stepAt, world.now + 1);
}
