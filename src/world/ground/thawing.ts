import { fall } from '../battle/health.ts';
import { featuresAt, nearestFreeCell } from '../bodies/cells.ts';
import { relocate } from '../bodies/movement.ts';
import { foeOf } from '../bodies/stats.ts';
import { flood } from '../grid/flood.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import type { Terrain } from '../grid/terrain.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Deep water that has been walked on, and is open again. */

/** The cells that can be reached dry-shod from the way in, worked out at most once a tick. */
const MAINLANDS = new WeakMap<Terrain, { at: number; cells: Set<number> }>();

function mainlandOf({ terrain, now }: World, start: Cell): Set<number> {
  const known = MAINLANDS.get(terrain);
  if (known?.at === now) return known.cells;
  const dry = flood(terrain, start, { enters: (cell) => terrain.tileAt(cell) !== '~' });
  const cells = new Set(dry.map((cell) => terrain.indexOf(cell)));
  MAINLANDS.set(terrain, { at: now, cells });
  return cells;
}

/** Ice holds for as long as anyone of the party is on it or beyond it, or they would be stranded for good. */
export function isNeededAsBridge(world: World, cell: Cell): boolean {
  const { terrain, level, crowd } = world;
  if (terrain.tileAt(cell) !== '~' || !terrain.isWalkable(cell) || level.start === null) return false;
  const mainland = mainlandOf(world, level.start);
  return crowd.party.some((member) => !mainland.has(terrain.indexOf(member)));
}

export function drown(world: World, body: Body, by: Body | undefined): void {
  world.emit({ type: 'body.drowned', body: body.id, kind: body.kind, at: cellOf(body) });
  fall(world, body, by);
}

/** Brings ashore whoever and whatever was on a cell. A small foe is washed up dead. */
export function washAshore(world: World, cell: Cell): void {
  const body = world.crowd.at(cell);
  const items = featuresAt(world, cell).filter(({ type }) => type === 'item');
  const shore = body === undefined && items.length === 0 ? undefined : nearestFreeCell(world, cell);
  if (shore === undefined) return;
  world.level.features = world.level.features.map((each) => (items.includes(each) ? { ...each, ...shore } : each));
  if (body === undefined) return;
  relocate(world, body, shore);
  body.path = [];
  if (body.hp > 0 && foeOf(world.content, body)?.small) drown(world, body, undefined);
}
