import type { Catalogues } from '../../world/content/content.ts';
import type { DrawnMap, Vault } from '../../world/content/places.ts';
import { mapSchema, vaultSchema } from '../../world/content/places.ts';
import type { RouteDefinition } from '../../world/content/routes.ts';
import { flood } from '../../world/grid/flood.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellsAround, shifted } from '../../world/grid/geometry.ts';
import { Terrain } from '../../world/grid/terrain.ts';
import type { Placement, Plan } from '../../world/places/plan.ts';
import { cellsOfTile } from '../../world/places/plan.ts';
import { isAtPoint } from '../../world/routes/points.ts';
import { goalOf, rulesOf } from '../../world/routes/rules.ts';
import type { Problem } from '../problems.ts';
import { suggestion } from '../problems.ts';
import { actionsIn } from './script-checks.ts';
import type { Path } from './source.ts';

/** A row of the grid, or a key of the document. */
export type DrawingReport = (where: number | Path, message: string, severity?: Problem['severity']) => void;

function variantsOf(route: RouteDefinition): (string | null)[] {
  return [null, ...(route.variants ?? []).map(({ id }) => id)];
}

/** What is wrong with a route wherever it is placed. `path` leads to the route in its document. */
export function checkRoute(
  id: string,
  route: RouteDefinition,
  path: Path,
  report: (path: Path, message: string, severity?: Problem['severity']) => void,
): void {
  variantsOf(route).forEach((variant, index, all) => {
    const at = variant === null ? path : [...path, 'variants', index - 1];
    const { required, threshold, pattern, pool } = rulesOf(id, route, variant);
    const written = variant === null ? route : route.variants?.[index - 1];
    if (all.indexOf(variant) < index)
      report([...at, 'id'], `the route "${id}" has two variants "${variant}"; rename one`);
    if (written?.shared !== undefined && pool === null)
      report([...at, 'shared'], `"shared" does nothing in the route "${id}"; add "resolution: shared"`, 'warning');
    if (written?.shared?.threshold === undefined || pool === null || required === 1 || threshold > goalOf(pattern))
      return;
    report(
      [...at, 'shared', 'threshold'],
      `one participant fills the shared threshold of "${id}" alone, before another could matter; make it more than ${goalOf(pattern)}`,
      'warning',
    );
  });
}

/** A point admits its capacity, or as many as can stand at it if that is fewer. */
function roomAt(terrain: Terrain, points: readonly Placement[]): number {
  const standing = (point: Cell): Cell[] =>
    cellsAround(point, 1).filter(
      (cell) => terrain.isWalkable(cell) && !terrain.isHazard(cell) && isAtPoint(terrain, cell, point),
    );
  const cells = new Set(points.flatMap(standing).map((cell) => terrain.indexOf(cell)));
  const admitted = points.reduce(
    (total, point) => total + Math.min(point.entry.capacity ?? 1, standing(point).length),
    0,
  );
  return Math.min(admitted, cells.size);
}

/** A vault stands in a walk, which is where the party comes from. Each gate is open but those that this route alone opens. */
function groundFor(plan: Plan, shut: readonly string[], margin: number): Terrain {
  const isShut = (x: number, y: number): boolean =>
    plan.placements.some((each) => each.x === x && each.y === y && shut.includes(each.entry.gate ?? ''));
  const side = '.'.repeat(margin);
  const rows = plan.tiles.map(
    (row, y) => side + row.map((tile, x) => (tile === '|' && !isShut(x, y) ? '.' : tile)).join('') + side,
  );
  const edge = new Array<string>(margin).fill('.'.repeat(rows[0]?.length ?? 0));
  return new Terrain([...edge, ...rows, ...edge]);
}

export function checkRoutes(
  drawing: DrawnMap | Vault,
  plan: Plan,
  catalogues: Catalogues,
  report: DrawingReport,
): void {
  const isMap = 'onArrive' in drawing;
  const margin = isMap ? 0 : 1;
  const start = isMap ? (plan.start ?? cellsOfTile(plan, '<')[0]) : { x: 0, y: 0 };
  const known = { ...catalogues.route, ...drawing.routes };
  const opened = actionsIn(isMap ? mapSchema : vaultSchema, drawing).flatMap(({ action }) => action.open ?? []);
  for (const [id, route] of Object.entries(drawing.routes)) {
    checkRoute(id, route, ['routes', id], report);
    if (!plan.placements.some(({ entry }) => entry.route === id))
      report(
        ['routes', id],
        `the route "${id}" has no point, so it cannot be manned; put "route: ${id}" in the legend and draw it`,
      );
  }
  for (const [key, entry] of Object.entries(drawing.legend)) {
    if (entry.route !== undefined && known[entry.route] === undefined)
      report(
        ['legend', key, 'route'],
        `there is no route "${entry.route}"${suggestion(entry.route, Object.keys(known))}`,
      );
  }
  const targets = new Map<string, Placement[]>();
  for (const point of plan.placements.filter(({ entry }) => entry.route !== undefined)) {
    const target = point.entry.target ?? point.entry.route ?? '';
    targets.set(target, [...(targets.get(target) ?? []), { ...point, ...shifted(point, { x: margin, y: margin }) }]);
  }
  for (const [target, points] of targets) {
    const id = points[0]?.entry.route ?? '';
    const route = known[id];
    const key = Object.keys(drawing.legend).find((each) => drawing.legend[each] === points[0]?.entry) ?? '';
    if (route === undefined || start === undefined) continue;
    if (points.some(({ entry }) => entry.route !== id))
      report(['legend', key], `the target "${target}" is shared by different routes; give each its own`);
    const own = (route.actions ?? []).flatMap(({ open }) => open ?? []);
    const terrain = groundFor(
      plan,
      own.filter((gate) => opened.filter((each) => each === gate).length <= 1),
      margin,
    );
    const needed = Math.max(...variantsOf(route).map((variant) => rulesOf(id, route, variant).required));
    const room = roomAt(terrain, points);
    if (room < needed)
      report(
        id in drawing.routes ? ['routes', id, 'participants'] : ['legend', key],
        `the route "${id}" needs ${needed} participants, and its points admit only ${room}; raise a point's "capacity", or add a point`,
      );
    const reached = flood(terrain, start);
    for (const point of points.filter((each) => !reached.some((cell) => isAtPoint(terrain, cell, each)))) {
      const { x, y } = shifted(point, { x: -margin, y: -margin });
      report(
        y,
        `the point of the route "${id}" at ${x} ${y} cannot be reached; open a way to it that needs no gate of its own`,
      );
    }
  }
}
