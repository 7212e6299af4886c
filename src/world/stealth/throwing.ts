import type { Answer } from '../answer.ts';
import { ACCEPTED, refuse } from '../answer.ts';
import { landArt } from '../battle/arts.ts';
import { cellsOf } from '../battle/shapes.ts';
import { face } from '../bodies/movement.ts';
import { isAble } from '../bodies/stats.ts';
import { definition, lookUp } from '../content/content.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, line, sameCell, stepsBetween } from '../grid/geometry.ts';
import { letsShotsThrough } from '../grid/sight.ts';
import { countOf, stow } from '../items/bag.ts';
import { makeNoise } from '../minds/noise.ts';
import type { Body } from '../state.ts';
import { ticks } from '../time.ts';
import type { World } from '../world.ts';

/** Throwing. There are always bolts to make a noise with, and some items do more where they land. */

export const THROWING_RANGE = 9;
const THROW_COOLDOWN = ':throw';
const SECONDS_BETWEEN_THROWS = 2;
const BOLT_CARRIES = 8;

/** Where a throw at a cell would come down: as far along the line as it can fly. */
export function landingOf({ terrain }: World, from: Cell, aim: Cell): Cell {
  const flight = line(from, aim, Math.min(THROWING_RANGE, stepsBetween(from, aim)));
  const wall = flight.findIndex((cell) => !letsShotsThrough(terrain, cell));
  return cellOf((wall < 0 ? flight : flight.slice(0, wall)).at(-1) ?? from);
}

export function throwAt(world: World, body: Body, aim: Cell, itemId: string | undefined): Answer {
  const item = itemId === undefined ? undefined : lookUp(world.content, 'item', itemId);
  if (!isAble(world, body)) return refuse(body.hp <= 0 ? 'downed' : 'disabled');
  if (itemId !== undefined && (item?.type !== 'throwable' || countOf(world, itemId) === 0)) return refuse('no-item');
  if ((body.cooldowns[THROW_COOLDOWN] ?? 0) > world.now) return refuse('cooling-down', 'You have only just thrown.');
  const at = landingOf(world, body, aim);
  if (sameCell(at, body)) return refuse('no-line');
  face(body, at);
  body.cooldowns[THROW_COOLDOWN] = world.now + ticks(SECONDS_BETWEEN_THROWS);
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
