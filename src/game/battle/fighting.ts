import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { isAimed, isFriendly } from '../../world/battle/areas.ts';
import type { Aim } from '../../world/battle/arts.ts';
import { artsOf, beginArt, isReady, whyNotArt } from '../../world/battle/arts.ts';
import { likeliestAim } from '../../world/battle/talents.ts';
import { draw, sheathe, targetOf } from '../../world/battle/weapons.ts';
import { areEnemies, talentOf } from '../../world/bodies/stats.ts';
import type { Art } from '../../world/content/battle.ts';
import { lookUp } from '../../world/content/content.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf, squaredDistance } from '../../world/grid/geometry.ts';
import { countOf } from '../../world/items/bag.ts';
import { readScroll } from '../../world/items/herbs.ts';
import { foesInSight, isKnown, knownBody, knownBodyAt, threatsInSight } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import { throwAt } from '../../world/stealth/throwing.ts';
import type { World } from '../../world/world.ts';
import { useHerb } from '../party/equipment.ts';
import { hasHandsFull } from '../routes/working.ts';
import type { GameState } from '../state.ts';

/** What a player does with the driven body's weapon and arts. */

/** The target, or if that is not in sight the nearest foe that is. A dummy comes last. */
function foeMeantBy(world: World, body: Body): Body | undefined {
  return knownBody(world, targetOf(world, body)?.id) ?? threatsInSight(world, body)[0] ?? foesInSight(world, body)[0];
}

/** Whom an art would be aimed at. */
export function aimOf(world: World, body: Body, art: Art): Body | undefined {
  if (art.shape === 'ally') return body;
  return isAimed(art) ? foeMeantBy(world, body) : undefined;
}

/** The body on a cell, if the art is for such a one, and otherwise the cell. */
export function aimAtCell(world: World, caster: Body, art: Art, cell: Cell): Aim {
  const body = knownBodyAt(world, cell);
  return body !== undefined && areEnemies(caster, body) !== isFriendly(art) ? body : cellOf(cell);
}

export function castAt(game: GameState, seat: Seat, art: Art, target: Aim | undefined): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const reason = hasHandsFull(game, body) ? 'hands-full' : whyNotArt(world, body, art, target);
  if (reason !== null) return refuse(reason);
  if (!isFriendly(art)) {
    draw(world, body);
    body.sneaking &&= world.terrain.isCrawlspace(body);
    if (target !== undefined && 'id' in target) body.target = target.id;
  }

  beginArt(world, body, art, target);
  return ACCEPTED;
}

/** An art for one ally opens the cursor on the caster, unless a body or a cell is named. */
export function useArt(game: GameState, seat: Seat, slot: number, ally?: string, at?: Cell): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const art = artsOf(world, body)[slot];
  if (art === undefined) return refuse('no-art');
  if (at !== undefined) return castAt(game, seat, art, aimAtCell(world, body, art, at));
  if (ally !== undefined) return castAt(game, seat, art, knownBody(world, ally));
  if (art.shape !== 'ally') return castAt(game, seat, art, aimOf(world, body, art));
  const reason = whyNotArt(world, body, art, body);
  if (reason !== null) return refuse(reason);
  const cursor = game.cursorOf(seat);
  cursor.send({ type: 'close' });
  cursor.send({ type: 'aim', member: body.id, art: art.id });
  world.emit({ type: 'cursor.moved', seat: seat.id, member: body.id });
  return ACCEPTED;
}

/** With no aim given, it goes where it is most likely wanted. It cuts short an art that its member was winding up. */
export function useTalent(game: GameState, seat: Seat, who?: string, at?: Cell): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const talent = talentOf(world.content, body);
  if (talent === undefined) return refuse('no-art', 'They have no talent.');
  if (!isReady(world, body, talent)) return refuse('cooling-down', `${talent.name} charges while they fight.`);
  const aim = at ? aimAtCell(world, body, talent, at) : who ? knownBody(world, who) : likeliestAim(world, body, talent);
  const { windUp } = body;
  body.windUp = null;
  const answer = castAt(game, seat, talent, aim);
  if (!answer.ok) body.windUp = windUp;
  else if (windUp !== null) delete body.cooldowns[windUp.art];
  return answer;
}

/** Targets a named foe in sight, or the next one. The nearest comes first. */
export function cycleTarget(game: GameState, seat: Seat, named?: string): Answer {
  const body = game.drivenBy(seat);
  const { world } = game;
  const hostile = foesInSight(world, body);
  const isIdle = !body.drawn && threatsInSight(world, body).length === 0;
  // With nobody to fight, wanderers can be targeted too, to be invited.
  const foes = [...hostile, ...world.crowd.wanderers.filter((other) => isIdle && isKnown(world, other))].sort(
    (first, second) => squaredDistance(first, body) - squaredDistance(second, body),
  );
  const next = foes[(foes.findIndex(({ id }) => id === body.target) + 1) % foes.length];
  const target = named === undefined ? next : foes.find(({ id }) => id === named);
  if (target === undefined) return refuse('no-target', `No ${named === undefined ? '' : 'such '}foe is in sight.`);
  body.target = target.id;
  return ACCEPTED;
}

export function toggleWeapon(game: GameState, seat: Seat): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  if (body.drawn) sheathe(body);
  else if (body.hp <= 0) return refuse('downed');
  else {
    draw(world, body);
    body.target = foeMeantBy(world, body)?.id ?? null;
  }
  return ACCEPTED;
}

/** Takes a herb, reads a scroll or throws a throwable. */
export function useItem(game: GameState, seat: Seat, id: string, who?: string, at?: Cell): Answer {
  const { world } = game;
  const body = game.drivenBy(seat);
  const item = lookUp(world.content, 'item', id);
  const named = who === undefined ? at && knownBodyAt(world, at) : knownBody(world, who);
  if (item === undefined || countOf(world, id) === 0) return refuse('no-item');
  if (who !== undefined && named === undefined)
    return refuse('no-target', `Nobody called "${who.slice(0, 40)}" is in sight.`);
  if (item.type === 'herb') return useHerb(game, seat, id, named?.id);
  if (item.type === 'scroll') return readScroll(world, body, item, at ?? named);
  if (item.type !== 'throwable') return refuse('no-use', 'That is not something to use or throw.');
  const aim = at ?? named ?? foeMeantBy(world, body);
  return aim === undefined ? refuse('no-target') : throwAt(world, body, aim, id);
}
