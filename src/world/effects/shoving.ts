import { isEngaged } from '../battle/aggro.ts';
import { hurt, sufferHazard } from '../battle/health.ts';
import { inflict } from '../battle/statuses.ts';
import { relocate } from '../bodies/movement.ts';
import { areEnemies, foeOf } from '../bodies/stats.ts';
import type { Cell, Direction } from '../grid/geometry.ts';
import { cellOf, OFFSETS, sameCell, shifted } from '../grid/geometry.ts';
import { drown } from '../ground/thawing.ts';
import { breakThing, shatter } from '../ground/things.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import type { Cast } from './entry.ts';
import { blamedBy, isCareful, strengthOf } from './entry.ts';

/** A body that is thrown across the floor, and what it meets. */

const LONGEST_SLIDE = 5;
const SLAM_POWER = 0.8;
const BROKEN_SECONDS = 4;

export function moveBy({ world, user }: Pick<Cast, 'world' | 'user'>, body: Body, to: Cell): void {
  if (sameCell(body, to)) return;
  world.emit({ type: 'body.moved', body: body.id, by: user?.id ?? null, from: cellOf(body), to: cellOf(to) });
  relocate(world, body, to);
  body.path = [];
  sufferHazard(world, body);
}

export function canBeMoved({ content }: World, body: Body): boolean {
  const foe = foeOf(content, body);
  return body.from !== 'npc' && body.partOf === null && !foe?.boss && !foe?.fixed;
}

export interface Flight {
  /** Where it comes to rest. */
  end: Cell;
  /** The panes that it goes through. */
  glass: Cell[];
  /** What stops it, if anything does before it has gone its distance. */
  stop?: 'wall' | 'body' | 'water' | 'hazard';
  /** The cell of that. */
  at: Cell;
}

export function flightFrom({ terrain, crowd, ground }: World, start: Cell, way: Direction, distance: number): Flight {
  const glass: Cell[] = [];
  let end = cellOf(start);
  for (let left = distance, slid = 0; left > 0; left--) {
    const at = shifted(end, OFFSETS[way]);
    const tile = terrain.tileAt(at);
    if (crowd.at(at) !== undefined) return { end, glass, at, stop: 'body' };
    if (tile === '~' && !terrain.isWalkable(at)) return { end, glass, at, stop: 'water' };
    // A pane struck at a slant would leave a gap that nobody can walk through.
    if (tile === '=' && (at.x === end.x || at.y === end.y)) glass.push(at);
    else if (!terrain.canStep(end, at) || terrain.isCrawlspace(at)) return { end, glass, at, stop: 'wall' };
    end = at;
    if (terrain.isHazard(at)) return { end, glass, at, stop: 'hazard' };
    if (ground.laidAt(at, 'floor')?.slippery && slid++ < LONGEST_SLIDE) left++;
  }
  return { end, glass, at: end };
}

/** Hurt and Broken, which is the combo's first step whatever the content calls it. */
function slam(cast: Cast, body: Body): void {
  const { world, user } = cast;
  // Nobody's art hurts their own side.
  if (body.from === 'npc' || (user !== undefined && !areEnemies(user, body))) return;
  // A companion's push spares one who has not joined the fight yet.
  if (user?.from === 'member' && isCareful(world, user) && (body.target === null || !isEngaged(world, body, user)))
    return;
  const by = blamedBy(cast, body);
  world.emit({ type: 'body.slammed', body: body.id, kind: body.kind, at: cellOf(body) });
  hurt(world, body, Math.ceil(SLAM_POWER * strengthOf(cast, body)), { by, art: cast.source ?? undefined });
  const broken = Object.values(world.content.status).find(({ combo }) => combo === 1);
  if (broken !== undefined) inflict(world, user, body, { status: broken.id, seconds: BROKEN_SECONDS, power: 0 });
}

export function shove(cast: Cast, body: Body, way: Direction, distance: number): void {
  const { world } = cast;
  if (!canBeMoved(world, body) || body.hp <= 0) return;
  const { end, glass, stop, at } = flightFrom(world, body, way, distance);
  for (const pane of glass) shatter(world, pane);
  moveBy(cast, body, end);
  const struck = stop === 'body' ? world.crowd.at(at) : undefined;
  if (stop === 'water' && foeOf(world.content, body)?.small && body.hp > 0) drown(world, body, blamedBy(cast, body));
  if (stop === 'wall' || stop === 'body') slam(cast, body);
  if (stop === 'wall' && !isCareful(world, cast.user)) breakThing(world, at, cast.user ?? cast.instigator);
  if (struck !== undefined) slam(cast, struck);
}

/** In plain blows. */
export function worthOfShove(world: World, body: Body, way: Direction, distance: number): number {
  if (!canBeMoved(world, body)) return 0;
  const { stop } = flightFrom(world, body, way, distance);
  if (stop === 'water') return foeOf(world.content, body)?.small ? 8 : 0;
  return stop === undefined ? 0.2 : 2;
}
