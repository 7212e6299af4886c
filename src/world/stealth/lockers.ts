import { pruneAggro } from '../battle/aggro.ts';
import { featuresAt, featuresOf, isFreeAndSafe, isRestful } from '../bodies/cells.ts';
import { canStepNow, takeStep } from '../bodies/movement.ts';
import { areEnemies } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import type { Follower } from '../companions/follower.ts';
import { nearest, trail } from '../grid/flood.ts';
import type { Cell } from '../grid/geometry.ts';
import { neighbours, sameCell, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import { sightOf } from '../minds/eyes.ts';
import { stimulate } from '../minds/senses.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Hiding. A step or a blow ends it, and whoever hid with the leader comes out when the leader does. */

export function lockerAt(world: World, cell: Cell): Cell | undefined {
  return featuresAt(world, cell).find(({ type }) => type === 'locker');
}

export function lockerBeside(world: World, body: Body): Cell | undefined {
  if (body.hiding !== null) return undefined;
  const lockers = featuresOf(world, 'locker').filter(
    (locker) =>
      stepsBetween(locker, body) <= 1 && world.crowd.at(locker)?.team !== 'foe' && !world.crowd.at(locker)?.hiding,
  );
  return least(lockers, (locker) => squaredDistance(locker, body));
}

/** Those who are watching it now know where it is. Everyone else has lost it, and knows only where it was. */
export function conceal(world: World, body: Body, seenBy: string[]): void {
  body.hiding = { seenBy };
  body.sneaking = true;
  body.drawn = false;
  for (const foe of [...world.crowd.foes, ...world.crowd.backstage]) {
    if (foe.mind === null || foe.aggro[body.id] === undefined) continue;
    if (seenBy.includes(foe.id)) foe.mind.events['target-hid'] = world.now;
    else pruneAggro(foe, (id) => id !== body.id);
  }
}

function witnessesOf(world: World, body: Body): string[] {
  return world.crowd.foes
    .filter((foe) => foe.hp > 0 && foe.aggro[body.id] !== undefined && sightOf(world, foe, body) > 0)
    .map(({ id }) => id);
}

export function hideIn(world: World, body: Body, locker: Cell): void {
  const seenBy = witnessesOf(world, body);
  if (!sameCell(body, locker)) takeStep(world, body, locker);
  conceal(world, body, seenBy);
  world.emit({ type: 'body.hid', body: body.id, seen: seenBy.length > 0 });
}

/** A searcher opens a hiding place. Says whether anyone was in it. */
export function flushOut(world: World, searcher: Body, place: Cell): boolean {
  const found = world.crowd.at(place);
  if (!found?.hiding || !areEnemies(searcher, found)) return false;
  found.hiding = null;
  stimulate(world, searcher, 'touched', found, 1);
  world.emit({ type: 'body.found', body: found.id, by: searcher.id });
  return true;
}

const FARTHEST_LOCKER = 6;

/** One tick of a follower whose leader is hiding: it takes a locker close by, or else lies flat by a wall. */
export function hideWithLeader({ world, body, config }: Follower): void {
  if (body.hiding !== null || !canStepNow(world, body)) return;
  const { terrain } = world;
  const search = { within: FARTHEST_LOCKER, enters: (cell: Cell) => isFreeAndSafe(world, cell) };
  const isNook = (cell: Cell): boolean =>
    isRestful(world, cell) && neighbours(cell).some((next) => !terrain.isWalkable(next));
  const place =
    nearest(terrain, body, (cell) => lockerAt(world, cell) !== undefined, search) ??
    nearest(terrain, body, isNook, search);
  const [next] = place === undefined ? [] : trail(place);
  if (next === undefined) conceal(world, body, witnessesOf(world, body));
  else takeStep(world, body, next, config.catchUpSpeed);
}
