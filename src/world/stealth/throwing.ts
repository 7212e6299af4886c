import type { Refusal } from '../answer.ts';
import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import { cellsOf } from '../battle/areas.ts';
import { landArt, landingOfArt } from '../battle/arts.ts';
import { face } from '../bodies/movement.ts';
import { isCoolingDown, startCooldown, whyNotAble } from '../bodies/stats.ts';
import type { Item } from '../content/battle.ts';
import { definition, lookUp } from '../content/content.ts';
import { applyEffects } from '../effects/applying.ts';
import type { Landing } from '../effects/landing.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../grid/geometry.ts';
import { flightOf } from '../grid/sight.ts';
import { breakThing } from '../ground/things.ts';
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

/** What lands where a thing comes down. Even a bolt breaks a drum, which is not among these. */
export function landingsOfThrow(world: World, body: Body, at: Cell, item: Item | undefined): Landing[] {
  const art = world.content.art[item?.art ?? ''];
  const own: Landing = {
    effects: item?.effects ?? [],
    user: body,
    aim: at,
    cells: [at],
    side: 'enemies',
    source: null,
    isDecisive: true,
  };
  return art === undefined
    ? [own]
    : [{ ...landingOfArt(world, body, art, at, cellsOf(world.terrain, art, body, at)), isDecisive: true }, own];
}

export function whyNotThrow(world: World, body: Body, aim: Cell): Refusal | undefined {
  if (isCoolingDown(world, body, THROW_COOLDOWN)) return refuse('cooling-down', 'You have only just thrown.');
  return sameCell(landingOf(world, body, aim), body) ? refuse('no-line') : undefined;
}

export function throwAt(world: World, body: Body, aim: Cell, itemId: string | undefined): Answer {
  const item = itemId === undefined ? undefined : lookUp(world.content, 'item', itemId);
  const unable = whyNotAble(world, body);
  if (unable !== null) return refuse(unable);
  if (itemId !== undefined && (item?.type !== 'throwable' || countOf(world, itemId) === 0)) return refuse('no-item');
  const refusal = whyNotThrow(world, body, aim);
  if (refusal !== undefined) return refusal;
  const at = landingOf(world, body, aim);
  face(body, at);
  startCooldown(world, body, THROW_COOLDOWN, SECONDS_BETWEEN_THROWS);
  world.emit({ type: 'item.thrown', item: item?.id ?? null, body: body.id, from: cellOf(body), to: at });
  if (item !== undefined) stow(world, item.id, -1);
  if (item?.art !== undefined) {
    const art = definition(world.content, 'art', item.art);
    body.hiding = null;
    landArt(world, body, art, at, cellsOf(world.terrain, art, body, at), { isDecisive: true });
  }
  for (const landing of landingsOfThrow(world, body, at, item))
    if (landing.art === undefined) applyEffects(world, landing);
  breakThing(world, at, body);
  makeNoise(world, at, { name: 'clatter', loudness: item?.noise ?? BOLT_CARRIES, sense: 'heard-movement', by: body });
  return ACCEPTED;
}
