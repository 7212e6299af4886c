import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { landArt } from '../battle/arts.ts';
import { cellsOf } from '../battle/shapes.ts';
import { face } from '../bodies/movement.ts';
import { isCoolingDown, startCooldown, whyNotAble } from '../bodies/stats.ts';
import { definition, lookUp } from '../content/content.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../grid/geometry.ts';
import { flightOf } from '../grid/sight.ts';
import { countOf, stow } from '../items/bag.ts';
import { makeNoise } from '../minds/noise.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Throwing. There are always bolts to make a noise with, and some items do more where they land. */

export const THROWING_RANGE = 9;
const THROW_COOLDOWN = ':throw';
const SECONDS_BETWEEN_THROWS = 2;
const BOLT_CARRIES = 8;

/** Where a throw at a cell would come down: as far along the line as it can fly. */
export function landingOf({ terrain }: World, from: Cell, aim: Cell): Cell {
  return cellOf(flightOf(terrain, from, aim, Math.min(THROWING_RANGE, stepsBetween(from, aim))).at(-1) ?? from);
}

export function throwAt(world: World, body: Body, aim: Cell, itemId: string | undefined): Answer {
  const item = itemId === undefined ? undefined : lookUp(world.content, 'item', itemId);
  const unable = whyNotAble(world, body);
  if (unable !== null) return refuse(unable);
  if (itemId !== undefined && (item?.type !== 'throwable' || countOf(world, itemId) === 0)) return refuse('no-item');
  if (isCoolingDown(world, body, THROW_COOLDOWN)) return refuse('cooling-down', 'You have only just thrown.');
  const at = landingOf(world, body, aim);
  if (sameCell(at, body)) return refuse('no-line');
  face(body, at);
  startCooldown(world, body, THROW_COOLDOWN, SECONDS_BETWEEN_THROWS);
  world.emit({ type: 'item.thrown', item: item?.id ?? null, body: body.id, from: cellOf(body), to: at });
  if (item !== undefined) stow(world, item.id, -1);
  if (item?.art !== undefined) {
    const art = definition(world.content, 'art', item.art);
    body.hiding = null;
    landArt(world, body, art, undefined, cellsOf(world.terrain, art, body, at));
  }
  makeNoise(world, at, { name: 'clatter', loudness: item?.noise ?? BOLT_CARRIES, sense: 'heard-movement', by: body });
  return ACCEPTED;
}
