import type { Art } from '../content/battle.ts';
import {
  type Cell,
  cellOf,
  cellsAround,
  degreesOff,
  directionTo,
  eighthsBetween,
  OFFSETS,
  sameCell,
  shifted,
  squaredDistance,
  stepsBetween,
  turned,
} from '../grid/geometry.ts';
import { flightOf, hasLineOfFire } from '../grid/sight.ts';
import type { Terrain } from '../grid/terrain.ts';
import type { Body } from '../state.ts';

export type Side = 'front' | 'side' | 'back';

const HALF_A_CONE = 45;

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

/** Whether an art is for the caster's own side. A circle is, if it does no harm. */
export function isFriendly(art: Art): boolean {
  if (art.shape === 'circle') return art.heal > 0 && art.power === 0;
  return art.shape === 'self' || art.shape === 'ally' || art.shape === 'party';
}

/** Whether an art needs a foe to be aimed at. */
export function isAimed(art: Art): boolean {
  return !isFriendly(art) && !(art.shape === 'circle' && art.range === 0);
}

/** The cells that an art covers when cast from one cell at another. Walls stop it. Cells that do not matter may be left out. */
export function cellsOf(terrain: Terrain, art: Art, from: Cell, aim: Cell, matters?: (cell: Cell) => boolean): Cell[] {
  if (art.shape === 'line') {
    const open = flightOf(terrain, from, aim, art.range);
    // A line of fire can be clear where the drawn line clips a corner.
    const isMissed = !open.some((cell) => sameCell(cell, aim)) && isInReach(terrain, from, aim, art.range);
    return isMissed ? [...open, { x: aim.x, y: aim.y }] : open;
  }
  if (art.shape !== 'cone' && art.shape !== 'circle') return hasLineOfFire(terrain, from, aim) ? [cellOf(aim)] : [];
  const centre = art.shape === 'circle' && isAimed(art) ? aim : from;
  const radius = art.shape === 'cone' ? art.range : art.radius;
  const heading = { x: aim.x - from.x, y: aim.y - from.y };
  const covers = (cell: Cell): boolean =>
    art.shape === 'cone'
      ? !sameCell(cell, from) && degreesOff(from, heading, cell) <= HALF_A_CONE
      : squaredDistance(cell, centre) <= radius * (radius + 1);
  return cellsAround(centre, radius).filter(
    (cell) =>
      matters?.(cell) !== false && terrain.isWalkable(cell) && covers(cell) && hasLineOfFire(terrain, centre, cell),
  );
}
