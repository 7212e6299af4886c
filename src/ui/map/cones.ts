import { creatureOf } from '../../world/bodies/stats.ts';
import { cellsAround } from '../../world/grid/geometry.ts';
import { plainnessOf } from '../../world/minds/eyes.ts';
import { hasSeen, partySees } from '../../world/party/knowledge.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Viewport } from './viewport.ts';

const WATCHED = 0xf0c040;

/** While the leader sneaks, the ground on which a foe in sight would see it is marked, by the foe's own rule. */
export function paintCones(world: World, view: Viewport, leader: Body): void {
  if (!leader.sneaking) return;
  const watched = new Set<number>();
  for (const foe of world.crowd.foes) {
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
}
