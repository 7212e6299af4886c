import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { artsOf, beginArt, whyNotArt } from '../../world/battle/arts.ts';
import { isAimed, isFriendly } from '../../world/battle/shapes.ts';
import { draw, foesInSight, sheathe, targetOf, threatsInSight } from '../../world/battle/weapons.ts';
import type { Art } from '../../world/content/battle.ts';
import { partySees } from '../../world/party/vision.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Game } from '../game.ts';
import { hasHandsFull } from '../routes/working.ts';

/** What a player does with the driven body's weapon and arts. */

/** Whom an art would be aimed at: the target, or with none the nearest foe in sight. */
export function aimOf(world: World, body: Body, art: Art): Body | undefined {
  if (art.shape === 'ally') return body;
  return isAimed(art) ? (targetOf(world, body) ?? foesInSight(world, body)[0]) : undefined;
}

export function castAt(game: Game, seat: Seat, art: Art, target: Body | undefined): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const reason = hasHandsFull(game, body) ? 'hands-full' : whyNotArt(world, body, art, target);
  if (reason !== null) return refuse(reason);
  if (!isFriendly(art)) {
    draw(world, body);
    body.sneaking &&= world.terrain.isCrawlspace(body);
    body.target = target?.id ?? body.target;
  }

  beginArt(world, body, art, target);
  return ACCEPTED;
}

/** An art for one ally opens the cursor on the caster, unless the ally is named. */
export function useArt(game: Game, seat: Seat, slot: number, ally?: string): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const art = artsOf(world, body)[slot];
  if (art === undefined) return refuse('no-art');
  if (art.shape !== 'ally') return castAt(game, seat, art, aimOf(world, body, art));
  if (ally !== undefined) return castAt(game, seat, art, world.crowd.get(ally));
  const reason = whyNotArt(world, body, art, body);
  if (reason !== null) return refuse(reason);
  const cursor = game.cursorOf(seat);
  cursor.send({ type: 'close' });
  cursor.send({ type: 'aim', member: body.id, art: art.id });
  world.emit({ type: 'cursor.moved', seat: seat.id, member: body.id });
  return ACCEPTED;
}

/** Targets a named foe in sight, or the next one. The order is by id, so that it does not shift as they move. */
export function cycleTarget(game: Game, seat: Seat, named?: string): Answer {
  const body = game.drivenBy(seat);
  const { world } = game;
  const hostile = foesInSight(world, body);
  const isIdle = !body.drawn && threatsInSight(world, body).length === 0;
  // With nobody to fight, wanderers can be targeted too, to be invited.
  const foes = [...hostile, ...world.crowd.wanderers.filter((other) => isIdle && partySees(world, other))];
  const byId = foes.toSorted((first, second) => (first.id < second.id ? -1 : 1));
  const current = byId.findIndex(({ id }) => id === body.target);
  const next = current < 0 ? foes[0] : byId[(current + 1) % byId.length];
  const target = named === undefined ? next : foes.find(({ id }) => id === named);
  if (target === undefined) return refuse('no-target', `No ${named === undefined ? '' : 'such '}foe is in sight.`);
  body.target = target.id;
  return ACCEPTED;
}

export function toggleWeapon(game: Game, seat: Seat): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  if (body.drawn) sheathe(body);
  else if (body.hp <= 0) return refuse('downed');
  else {
    draw(world, body);
    body.target = (targetOf(world, body) ?? foesInSight(world, body)[0])?.id ?? null;
  }
  return ACCEPTED;
}
