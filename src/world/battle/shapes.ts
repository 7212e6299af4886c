import type { Art } from '../content/battle.ts';
import {
  type Cell,
  cellsAround,
  directionTo,
  eighthsBetween,
  OFFSETS,
  shifted,
  squaredDistance,
  stepsBetween,
  turned,
} from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import type { Terrain } from '../grid/terrain.ts';
import type { Body } from '../state.ts';

export type Side = 'front' | 'side' | 'back';

/** Which side of a body a cell is on. */
export function sideOf(body: Body, cell: Cell): Side {
  const eighths = eighthsBetween(body.facing, directionTo(body, cell));
  if (eighths <= 1) return 'front';
  return eighths === 2 ? 'side' : 'back';
}

export function rearCell(body: Body): Cell {
  return shifted(body, OFFSETS[turned(body.facing, 4)]);
}

export function isInReach(terrain: Terrain, from: Cell, to: Cell, reach: number): boolean {
  const distance = stepsBetween(from, to);
  if (distance > reach) return false;
  return reach === 1 ? terrain.canStep(from, to) : hasLineOfFire(terrain, from, to);
}

export function isArea({ shape }: Art): boolean {
  return shape === 'line' || shape === 'cone' || shape === 'circle';
}

export function isFavoured(art: Art, caster: Cell, victim: Body): boolean {
  return art.from !== undefined && sideOf(victim, caster) === art.from;
}

/** The cells round one that a blast from it would reach. Water and low cover are among them. */
export function circleAround(
  terrain: Terrain,
  centre: Cell,
  radius: number,
  matters?: (cell: Cell) => boolean,
): Cell[] {
  return cellsAround(centre, radius).filter(
    (cell) =>
      matters?.(cell) !== false &&
      squaredDistance(cell, centre) <= radius * (radius + 1) &&
      isExposed(terrain, centre, cell),
  );
}

export function isExposed(terrain: Terrain, from: Cell, cell: Cell): boolean {
  return (terrain.isWalkable(cell) || terrain.isOpen(cell.x, cell.y, true)) && hasLineOfFire(terrain, from, cell);
}
