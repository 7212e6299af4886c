import { type Content, definition } from '../content/content.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import { nothingSeen } from '../grid/sight.ts';
import { freshSociety } from '../minds/social/state.ts';
import { streamFrom } from '../random.ts';
import type { Level } from '../state.ts';
import type { World } from '../world.ts';
import { floorsAt, levelAtDepth, sourceOf } from './atlas.ts';
import { consequencesOn, encountersOn } from './drawing-lots.ts';
import { placeEncounters } from './encounters.ts';
import { generateFloor } from './generation.ts';
import { placeEntry } from './legend.ts';
import { placeNewcomers } from './newcomers.ts';
import { cellsOfTile, type Plan, paint, planOf, rowsOf } from './plan.ts';
import { offerWays, takeWay } from './ways.ts';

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
    slippingPast: {},
    slippedPast: [],
    lastSeen: {},
    leftAt: 0,
    society: freshSociety(),
    ground: { floor: {}, gas: {} },
    zones: [],
    alarm: { meter: 0, step: 0 },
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

function joinStairs(world: World, plan: Plan, above: number): void {
  const { content, state, level } = world;
  const down = cellsOfTile(plan, '>');
  const ways = offerWays(world, level.depth + 1, down.length);
  const join = (cell: Cell, to: string | undefined): unknown =>
    to !== undefined && level.features.push({ ...cell, type: 'stairs', to });
  for (const cell of cellsOfTile(plan, '<')) join(cell, levelAtDepth(content, state, above));
  for (const [index, cell] of down.entries()) join(cell, ways[index]);
}

/** Makes a level for the first time and makes it the world's, with no party on it yet. */
export function buildLevel(world: World, id: string): void {
  const { content, state } = world;
  const { floor, map } = sourceOf(content, id);
  if (floor !== undefined) takeWay(world, floor);
  const plan = withObstacles(
    content,
    map === undefined ? generateFloor(content, floor ?? definition(content, 'floor', id), state.seed) : planOf(map),
  );
  const isSideArea = floor === undefined && id !== levelAtDepth(content, state, 0);
  const depth = floor?.depth ?? (isSideArea ? (map?.entrance?.floor ?? 0) : 0);
  const rows = rowsOf(plan);
  const level = Object.assign(emptyLevel(), {
    id,
    name: floor?.name ?? map?.name ?? map?.id ?? id,
    depth,
    region: map?.region ?? floor?.region ?? null,
    rows,
    seen: nothingSeen(rows.length * (rows[0]?.length ?? 0)),
    start: plan.start ?? cellsOfTile(plan, '<')[0] ?? null,
    forcedRespawn: map?.respawn === undefined ? null : cellOf(map.respawn),
  });
  world.enter(level);

  const random = streamFrom(state.seed, id, 'contents');
  const hostFloor = floor ?? (isSideArea ? floorsAt(content, depth)[0] : undefined);
  for (const placement of plan.placements)
    placeEntry(world, placement, hostFloor?.level ?? content.trial[state.trial?.id ?? '']?.level ?? 1, random);
  if (state.trial === null) joinStairs(world, plan, isSideArea ? depth : depth - 1);
  if (floor !== undefined) placeNewcomers(world, random);
  const { start } = world.level;
  const encounters =
    floor === undefined || start === null
      ? []
      : placeEncounters(world, encountersOn(world, floor), start, (entry, at) =>
          placeEntry(world, { ...at, entry }, floor.level, random),
        );
  const script = [floor, map, ...encounters].flatMap((each) => each?.onArrive ?? []);
  world.scriptCalls.push({
    script: [...script, ...(floor === undefined ? [] : consequencesOn(world, depth))],
    speaker: null,
    at: world.level.start ?? { x: 0, y: 0 },
  });
}
