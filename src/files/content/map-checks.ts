import type { Catalogues } from '../../world/content/content.ts';
import { type DrawnMap, mapSchema, type Vault } from '../../world/content/places.ts';
import { flood } from '../../world/grid/flood.ts';
import { type Cell, shifted } from '../../world/grid/geometry.ts';
import { Terrain } from '../../world/grid/terrain.ts';
import { MAP_CHARACTERS } from '../../world/grid/tiles.ts';
import { withObstacles } from '../../world/places/building.ts';
import { cellsOfTile, gridRows, type Plan, planOf, rowsOf } from '../../world/places/plan.ts';
import type { Location, Problem } from '../problems.ts';
import { drawingLimit } from './limits.ts';
import { type Draft, locate } from './merging.ts';
import type { DrawingReport } from './route-checks.ts';
import { checkRoutes, legendKeys } from './route-checks.ts';
import { actionsIn } from './script-checks.ts';
import type { Misfits } from './tree-checks.ts';
import { droppedRow, INDENTED_GRID } from './yaml-traps.ts';

const LEGEND_CHARACTER = /^[\p{L}\p{N}]$/u;

function checkCharacters({ grid, legend }: DrawnMap | Vault, report: DrawingReport): void {
  for (const key of Object.keys(legend).filter((each) => !LEGEND_CHARACTER.test(each))) {
    report(['legend', key], `a legend key should be one letter or digit, not "${key}"`);
  }
  const reported = new Set<string>();
  gridRows(grid).forEach((row, y) => {
    row.forEach((character, x) => {
      if (MAP_CHARACTERS.includes(character) || legend[character] !== undefined || reported.has(character)) return;
      reported.add(character);
      const otherCase = [character.toLowerCase(), character.toUpperCase()].find((each) => legend[each] !== undefined);
      const cure = LEGEND_CHARACTER.test(character)
        ? 'add it to the legend'
        : `tiles are ${[...MAP_CHARACTERS.replace(' ', '')].join(' ')}`;
      const name = character === '\t' ? 'tab' : `map character "${character}"`;
      report(y, `unknown ${name} at ${x} ${y}; ${otherCase === undefined ? cure : `did you mean "${otherCase}"?`}`);
    });
  });
}

function checkPlaces(map: DrawnMap, plan: Plan, report: DrawingReport): void {
  const starts = gridRows(map.grid).flatMap((row, y) => row.filter((character) => character === '@').map(() => y));
  if (starts[1] !== undefined) report(starts[1], 'the map has more than one start; keep a single "@"');
  // Gates count as open: a script or a route will open them.
  const terrain = new Terrain(rowsOf(plan).map((row) => row.replaceAll('|', '.')));
  const canStand = (cell: Cell): boolean => terrain.isWalkable(cell) && !terrain.isHazard(cell);
  const scripted = actionsIn(mapSchema, map).map(({ action, path }) => ({ at: action['set-respawn']?.at, path }));
  for (const { at, path } of [{ at: map.respawn, path: ['respawn'] }, ...scripted]) {
    if (at !== undefined && !canStand(at))
      report(path, `the respawn point ${at.x} ${at.y} cannot be stood on; choose a floor cell`);
  }
  const keys = legendKeys(map);
  for (const { entry, ...cell } of plan.placements) {
    const [x, y] = entry.savePoint?.offset ?? entry.offset ?? [0, 0];
    const wakesAt = shifted(cell, { x, y });
    if (entry.savePoint !== undefined && !canStand(wakesAt)) {
      report(
        ['legend', keys.get(entry) ?? ''],
        `the save point's offset leads to ${wakesAt.x} ${wakesAt.y}, which cannot be stood on; aim it at a floor cell`,
      );
    }
  }
  const start = plan.start ?? cellsOfTile(plan, '<')[0];
  if (start === undefined) {
    report(['grid'], 'the map has no start; put "@" on a floor cell');
    return;
  }
  const reached = new Set(flood(terrain, start).map((cell) => terrain.indexOf(cell)));
  for (const stairs of [...cellsOfTile(plan, '<'), ...cellsOfTile(plan, '>')]) {
    if (!reached.has(terrain.indexOf(stairs)))
      report(stairs.y, `the stairs at ${stairs.x} ${stairs.y} cannot be reached from the start; open a way to them`);
  }
}

function checkOwnTrees(
  { legend }: DrawnMap | Vault,
  catalogues: Catalogues,
  misfitsIn: Misfits,
  report: DrawingReport,
): void {
  for (const [key, { foe, npc, tree }] of Object.entries(legend)) {
    const creature = catalogues.foe[foe ?? ''] ?? catalogues.npc[npc ?? ''];
    if (tree === undefined || creature === undefined) continue;
    for (const misfit of misfitsIn(tree, creature.class)) report(['legend', key, 'tree'], misfit, 'warning');
  }
}

export function checkDrawing(
  draft: Draft,
  drawing: DrawnMap | Vault,
  catalogues: Catalogues,
  misfitsIn: Misfits,
  problems: Problem[],
): void {
  const blankRows = Math.max(
    0,
    drawing.grid.split('\n').findIndex((row) => row.trim() !== ''),
  );
  const placeOfRow = (row: number): Location => {
    const { file, line } = locate(draft, ['grid']);
    return { file, line: line + 1 + blankRows + row };
  };
  const report: DrawingReport = (where, message, severity = 'error') => {
    problems.push({
      ...(typeof where === 'number' ? placeOfRow(where) : locate(draft, where)),
      severity,
      message,
    });
  };
  const lines = draft.written.find(({ value }) => 'grid' in value)?.lines;
  const dropped = lines && droppedRow(lines, locate(draft, ['grid']).line);
  // Its grid and its legend may have come from different files.
  const limit = drawingLimit(drawing);
  if (dropped !== undefined) report(dropped - placeOfRow(0).line, INDENTED_GRID);
  else if (drawing.grid.trim() === '') report(['grid'], 'the grid is empty; draw it on indented lines under "grid: |"');
  else if (limit !== undefined) report(['grid'], limit);
  else {
    checkCharacters(drawing, report);
    checkOwnTrees(drawing, catalogues, misfitsIn, report);
    const plan = withObstacles(catalogues, planOf(drawing));

    checkRoutes(drawing, plan, catalogues, report);
    if ('onArrive' in drawing) checkPlaces(drawing, plan, report);
    else if (/[@<>]/.test(drawing.grid))
      report(['grid'], 'a vault cannot hold a start or stairs; take out "@", "<" and ">"');
  }
}
