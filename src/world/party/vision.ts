import type { Cell } from '../grid/geometry.ts';
import { viewersOf } from '../minds/puppets.ts';
import type { World } from '../world.ts';

/** The party shares its sight, and remembers every cell that any member has seen. */

/** Thirty keeps each number a small integer. */
const BITS = 30;

export function nothingSeen(cells: number): number[] {
  return new Array<number>(Math.ceil(cells / BITS)).fill(0);
}

export function revealFrom(world: World, eye: Cell): void {
  const { seen } = world.level;
  const view = world.sight.from(eye);
  if (view.isRevealed) return;
  view.isRevealed = true;
  for (const index of view.indices) {
    const word = (index / BITS) | 0;
    seen[word] = (seen[word] ?? 0) | (1 << (index - word * BITS));
  }
}

export function hasSeen(world: World, cell: Cell): boolean {
  if (!world.terrain.contains(cell)) return false;
  const index = world.terrain.indexOf(cell);
  return ((world.level.seen[Math.floor(index / BITS)] ?? 0) & (1 << (index % BITS))) !== 0;
}

export function partySees(world: World, cell: Cell): boolean {
  return viewersOf(world).some((member) => world.sight.sees(member, cell));
}
