import { isFree, isRestful } from '../bodies/cells.ts';
import { spawnCreature } from '../bodies/make.ts';
import { charmsOnOffer } from '../charms/shrines.ts';
import { type Content, definition } from '../content/content.ts';
import { flood } from '../grid/flood.ts';
import { type Cell, cellOf, neighbours, sameCell, stepsBetween } from '../grid/geometry.ts';
import { freshSociety } from '../minds/social/state.ts';
import { nothingSeen } from '../party/vision.ts';
import { pickWeighted, type Stream, streamFrom } from '../random.ts';
import type { Level } from '../state.ts';
import { admitWanderer } from '../wanderers/register.ts';
import type { World } from '../world.ts';
import { levelAtDepth, levelOfMap, sourceOf } from './atlas.ts';
import { hasJoined, placeEncounters } from './encounters.ts';
import { foundOn, generateFloor } from './generation.ts';
import type { Placement } from './plan.ts';
import { cellsOfTile, type Plan, paint, planOf, rowsOf } from './plan.ts';

/** Turns a plan into a level that is lived in. */

export function emptyLevel(): Level {
  return {
    id: '',
    name: '',
    depth: 0,
    region: null,
    rows: [],
    seen: [],
    start: null,
    forcedRespawn: null,
    bodies: [],
    features: [],
    passes: {},
    society: freshSociety(),
  };
}

/** Gates and solid scenery are tiles too, so that paths and sight know of them. */
export function withObstacles(content: Pick<Content, 'scenery'>, plan: Plan): Plan {
  for (const { entry, ...cell } of plan.placements) {
    const blocks = entry.scenery === undefined ? 'nothing' : (content.scenery[entry.scenery]?.blocks ?? 'nothing');
    if (entry.gate !== undefined) paint(plan, cell, '|');
    else if (blocks !== 'nothing') paint(plan, cell, blocks === 'sight' ? '#' : '%');
  }
  return plan;
}

function placeEntry(world: World, { entry, route, ...at }: Placement, level: number, random: Stream): void {
  const { features, depth } = world.level;
  // Someone who started the run is not also waiting to be found.
  const offer = world.content.npc[entry.npc ?? '']?.recruit;
  const hasLeft = offer?.leaves === true && hasJoined(world, offer.member);
  if (entry.foe !== undefined || (entry.npc !== undefined && !hasLeft)) {
    const levelled = { ...entry, level: entry.level ?? level };
    const body = spawnCreature(world, levelled, at);
    if (entry.refills) features.push({ ...at, type: 'den', entry: levelled, occupant: body.id, refillAt: 0 });
  }
  if (entry.wanderer !== undefined) admitWanderer(world, { ...entry, level: entry.level ?? level }, at);
  if (entry.recruit !== undefined || entry.script !== undefined)
    features.push({ ...at, type: 'trigger', trigger: structuredClone(entry) });
  if (entry.savePoint !== undefined) {
    const [x, y] = entry.savePoint.offset ?? entry.offset ?? [0, 0];
    features.push({
      ...at,
      type: 'savePoint',
      name: entry.savePoint.name ?? null,
      respawn: entry.savePoint.respawn ?? entry.respawn ?? true,
      offset: { x, y },
    });
  }
  const loot =
    entry.loot &&
    foundOn(world.content.item, depth).filter((item) => (item.type === 'herb') === (entry.loot === 'herb'));
  const item = entry.item ?? pickWeighted(random, loot ?? [])?.id;
  if (item !== undefined) features.push({ ...at, type: 'item', item });
  if (entry.scenery !== undefined) features.push({ ...at, type: 'scenery', scenery: entry.scenery });
  if (entry.shrine) features.push({ ...at, type: 'shrine', charms: charmsOnOffer(world), opened: false });
  if (entry.locker) features.push({ ...at, type: 'locker' });
  const { objective, squad = null } = entry;
  if (objective !== undefined) features.push({ ...at, type: 'objective', objective, squad });
  if (entry.combatArea) features.push({ ...at, type: 'combatArea', squad });
  if (entry.exploitable !== undefined) features.push({ ...at, type: 'exploitable', radius: entry.exploitable });
  if (entry.role !== undefined) {
    const { role, doing = null, facing = null } = entry;
    features.push({ ...at, type: 'role', role, for: [...(entry.for ?? [])], doing, facing });
  }
  if (entry.gate !== undefined) features.push({ ...at, type: 'gate', name: entry.gate });
  if (entry.marker !== undefined) features.push({ ...at, type: 'marker', name: entry.marker });
  if (entry.route !== undefined) {
    const { target = entry.route, capacity = 1 } = entry;
    const rules = structuredClone(route ?? definition(world.content, 'route', entry.route));
    features.push({ ...at, type: 'route', route: entry.route, target, capacity, definition: rules });
  }
}

/** Adds what says for itself that it turns up on this floor: recruits, and the ways into side areas. */
function placeNewcomers(world: World, random: Stream): void {
  const { content, level, terrain, state } = world;
  const recruits = foundOn(content.member, level.depth).filter(
    ({ id, floors }) => streamFrom(state.seed, 'recruit', id).getItem(floors) === level.depth,
  );
  const sideAreas = Object.values(content.map).filter((map) => map.entrance?.floor === level.depth);
  if (level.start === null || recruits.length + sideAreas.length === 0) return;
  const reachable = flood(terrain, level.start, { enters: (cell) => !terrain.isHazard(cell) }).filter(
    (cell) => cell.steps > 0,
  );
  const findRoom = (): Cell | undefined => {
    const empty = reachable.filter(
      (cell) => isFree(world, cell) && isRestful(world, cell) && !level.features.some((other) => sameCell(other, cell)),
    );
    const quiet = empty.filter(
      (cell) =>
        cell.steps > 10 &&
        neighbours(cell).every((other) => terrain.isWalkable(other)) &&
        world.crowd.foes.every((foe) => stepsBetween(foe, cell) > 5),
    );
    const cell = random.getItem(quiet) ?? random.getItem(empty);
    return cell === null ? undefined : cellOf(cell);
  };
  for (const { id, greeting } of recruits) {
    const cell = findRoom();
    const script = greeting.map((text) => ({ say: { who: id, text } }));
    if (cell !== undefined) level.features.push({ ...cell, type: 'trigger', trigger: { recruit: id, script } });
  }
  for (const map of sideAreas) {
    const cell = findRoom();
    if (cell === undefined) continue;
    terrain.setTile(cell, '>');
    level.features.push({ ...cell, type: 'stairs', to: levelOfMap(map.id) });
  }
}

/** Makes a level for the first time and makes it the world's, with no party on it yet. */
export function buildLevel(world: World, id: string): void {
  const { content, state } = world;
  const { floor, map } = sourceOf(content, id);
  const plan = withObstacles(
    content,
    map === undefined ? generateFloor(content, floor ?? definition(content, 'floor', id), state.seed) : planOf(map),
  );
  const isSideArea = floor === undefined && map?.id !== state.startMap;
  const depth = floor?.depth ?? (isSideArea ? (map?.entrance?.floor ?? 0) : 0);
  const rows = rowsOf(plan);
  world.enter({
    ...emptyLevel(),
    id,
    name: floor?.name ?? map?.name ?? map?.id ?? id,
    depth,
    region: map?.region ?? floor?.region ?? null,
    rows,
    seen: nothingSeen(rows.length * (rows[0]?.length ?? 0)),
    start: plan.start ?? cellsOfTile(plan, '<')[0] ?? null,
    forcedRespawn: map?.respawn === undefined ? null : cellOf(map.respawn),
  });

  const random = streamFrom(state.seed, id, 'contents');
  const hostFloor = floor ?? (isSideArea ? content.floor[levelAtDepth(content, null, depth) ?? ''] : undefined);
  for (const placement of plan.placements) placeEntry(world, placement, hostFloor?.level ?? 1, random);
  for (const [tile, toDepth] of [
    ['<', isSideArea ? depth : depth - 1],
    ['>', depth + 1],
  ] as const) {
    const to = levelAtDepth(content, state.startMap, toDepth);
    if (to !== undefined)
      world.level.features.push(...cellsOfTile(plan, tile).map((cell) => ({ ...cell, type: 'stairs' as const, to })));
  }
  if (floor !== undefined) placeNewcomers(world, random);
  const { start } = world.level;
  const encounters =
    floor === undefined || start === null
      ? []
      : placeEncounters(world, start, (entry, at) => placeEntry(world, { ...at, entry }, floor.level, random));
  const script = [floor, map, ...encounters].flatMap((each) => each?.onArrive ?? []);
  world.cues.push({ script, speaker: null, at: world.level.start ?? { x: 0, y: 0 } });
}
