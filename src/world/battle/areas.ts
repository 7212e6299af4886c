import type { Art } from '../content/battle.ts';
import { leaningOf } from '../effects/catalogue.ts';
import { effectsOfArt } from '../effects/short-keys.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, cellsAround, degreesOff, sameCell } from '../grid/geometry.ts';
import { flightOf, hasLineOfFire } from '../grid/sight.ts';
import type { Terrain } from '../grid/terrain.ts';
import { circleAround, isExposed, isInReach } from './shapes.ts';

/** Whom an art is for, and the cells that it covers. */

const HALF_A_CONE = 45;

/** Whether an art is for the caster's own side. A circle is, if it helps and does no harm. */
export function isFriendly(art: Art): boolean {
  if (art.shape === 'circle') return leaningOf(effectsOfArt(art).filter(({ to }) => to === undefined)) === 'helps';
  return art.shape === 'self' || art.shape === 'ally' || art.shape === 'party';
}

/** Whether an art needs a foe or a cell to be aimed at. */
export function isAimed(art: Art): boolean {
  return !(art.shape === 'circle' && art.range === 0) && !isFriendly(art);
}

/** The cells that an art covers when cast from one cell at another. Walls stop it. Cells that do not matter may be left out. */
export function cellsOf(terrain: Terrain, art: Art, from: Cell, aim: Cell, matters?: (cell: Cell) => boolean): Cell[] {
  if (art.shape === 'line') {
    const open = flightOf(terrain, from, aim, art.range);
    // A line of fire can be clear where the drawn line clips a corner.
    const isMissed = !open.some((cell) => sameCell(cell, aim)) && isInReach(terrain, from, aim, art.range);
    return isMissed ? [...open, cellOf(aim)] : open;
  }
  if (art.shape === 'circle') return circleAround(terrain, isAimed(art) ? aim : from, art.radius, matters);
  if (art.shape !== 'cone') return hasLineOfFire(terrain, from, aim) ? [cellOf(aim)] : [];
  const heading = { x: aim.x - from.x, y: aim.y - from.y };
  return cellsAround(from, art.range).filter(
    (cell) =>
      matters?.(cell) !== false &&
      !sameCell(cell, from) &&
      degreesOff(from, heading, cell) <= HALF_A_CONE &&
      isExposed(terrain, from, cell),
  );
}
