import { type Cell, STEPS } from '../grid/geometry.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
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
  view.indices.forEach((index) => {
    const word = (index / BITS) | 0;
    seen[word] = (seen[word] ?? 0) | (1 << (index - word * BITS));
  });
}

export function hasSeen(world: World, cell: Cell): boolean {
  return isRemembered(world, cell.x, cell.y) === true;
}

/** Says nothing of a place that is off the map. */
function isRemembered({ terrain: { width, height }, state }: World, x: number, y: number): boolean | undefined {
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  const index = y * width + x;
  return ((state.level.seen[(index / BITS) | 0] ?? 0) & (1 << (index % BITS))) !== 0;
}

export function bordersTheUnseen(world: World, { x, y }: Cell): boolean {
  for (const step of STEPS) if (isRemembered(world, x + step.x, y + step.y) === false) return true;
  return false;
}

export function partySees(world: World, cell: Cell): boolean {
  const { x, y } = cell;
  for (const member of viewersOf(world)) {
    const isNear = Math.abs(member.x - x) <= SIGHT_RADIUS && Math.abs(member.y - y) <= SIGHT_RADIUS;
    if (isNear && world.sight.sees(member, cell)) return true;
  }
  return false;
}
