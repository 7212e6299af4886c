import { BOLD } from '../../terminal/cell-grid.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { creatureOf } from '../../world/bodies/stats.ts';
import { least } from '../../world/choose.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellsAround, line, neighbours, OFFSETS, shifted, stepsBetween } from '../../world/grid/geometry.ts';
import { isHandlingGun } from '../../world/minds/combat/guns.ts';
import { isInside } from '../../world/minds/combat/orders.ts';
import { slotHeldBy } from '../../world/minds/combat/protection.ts';
import type { Area } from '../../world/minds/combat/state.ts';
import { plainnessOf } from '../../world/minds/eyes.ts';
import { hasSeen, isPlayingDead, partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Viewport } from './viewport.ts';

const AIM = 0xff6050;
const COVER = 0x70a8e0;
const BORDER = 0xd0b040;

function strokeFor(across: number, down: number): string {
  if (Math.abs(down) * 2 < Math.abs(across)) return '-';
  if (Math.abs(across) * 2 < Math.abs(down)) return '|';
  return across * down > 0 ? '\\' : '/';
}

function paintBorder(world: World, view: Viewport, area: Area): void {
  const isWayOut = (cell: Cell): boolean => !isInside(area, cell) && world.terrain.isWalkable(cell);
  for (let y = area.north; y <= area.south; y++) {
    for (let x = area.west; x <= area.east; x++) {
      const cell = { x, y };
      if (!world.terrain.isWalkable(cell) || !partySees(world, cell) || !neighbours(cell).some(isWayOut)) continue;
      const gap = view.indexOf(cell, x === area.west ? -1 : 1);
      if (!view.guarded.has(gap)) view.write(gap, '¦', BORDER);
    }
  }
}

function paintShelter(world: World, view: Viewport, cell: Cell): void {
  view.tint(cell, COVER, 0.25);
  if (world.terrain.tileAt(cell) === '%') view.write(view.indexOf(cell), '%', COVER, BOLD);
}

/** Aim lines, the cover that is in use, and the edge of the area that the nearest watcher will not leave. */
export function paintGunfire(world: World, view: Viewport, driven: Cell): void {
  const foes = world.crowd.foes.filter((foe) => foe.target !== null && foe.hp > 0 && partySees(world, foe));
  const keepers = foes.filter((foe) => foe.mind?.tactics.orders?.area && !isPlayingDead(world, foe));
  const area = least(keepers, (foe) => stepsBetween(foe, driven))?.mind?.tactics.orders?.area;
  if (area) paintBorder(world, view, area);
  for (const foe of foes) {
    const slot = slotHeldBy(foe);
    if (slot !== undefined) paintShelter(world, view, shifted(slot, OFFSETS[slot.side]));
    const target = targetOf(world, foe);
    if (target === undefined || !isHandlingGun(foe, 'aiming')) continue;
    for (const cell of line(foe, target).slice(0, -1)) {
      if (view.guarded.has(view.indexOf(cell)) || !world.terrain.isWalkable(cell)) continue;
      view.write(view.indexOf(cell), strokeFor(target.x - foe.x, target.y - foe.y), AIM, BOLD);
    }
  }
}

const WATCHED = 0xf0c040;

/** While the leader sneaks, the ground on which a foe in sight would see it is marked, by the foe's own rule. Gives its places in the grid. */
export function paintCones(world: World, view: Viewport, leader: Body): Set<number> {
  const watched = new Set<number>();
  for (const foe of leader.sneaking ? world.crowd.foes : []) {
    const hasFound = foe.target !== null && foe.mind?.awareness === 'aware';
    if (foe.hp <= 0 || hasFound || foe.mind?.alertness === 'ignore' || !partySees(world, foe)) continue;
    for (const cell of cellsAround(foe, creatureOf(world.content, foe).sight)) {
      const index = view.indexOf(cell);
      if (index < 0 || watched.has(index) || !world.terrain.isWalkable(cell) || !hasSeen(world, cell)) continue;
      if (plainnessOf(world, foe, cell, true) === 0) continue;
      watched.add(index);
      view.tint(cell, WATCHED, 0.2);
      if (view.grid.characters[index] === '·') view.write(index, ':', WATCHED);
    }
  }
  return watched;
}
