import type { Catalogues } from '../../world/content/content.ts';
import type { Drawing, DrawnMap, LegendEntry, Vault } from '../../world/content/places.ts';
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
import { suggesting } from '../problems.ts';
import { OVER } from './limits.ts';
import { actionsIn } from './script-checks.ts';
import type { Path } from './source.ts';

/** A row of the grid, or a key of the document. */
export type DrawingReport = (where: number | Path, message: string, severity?: Problem['severity']) => void;

/** Each target is checked by a walk over the whole map. */
const MOST_CELLS_WALKED = 10_000_000;

/** The letter of each entry of a legend. */
export function legendKeys({ legend }: Drawing): Map<LegendEntry, string> {
  return new Map(Object.entries(legend).map(([key, entry]) => [entry, key]));
}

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
  const seen = new Set<string | null>();
  variantsOf(route).forEach((variant, index) => {
    const at = variant === null ? path : [...path, 'variants', index - 1];
    const { required, threshold, pattern, pool } = rulesOf(id, route, variant);
    const written = variant === null ? route : route.variants?.[index - 1];
    if (seen.size === seen.add(variant).size)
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
function groundFor(plan: Plan, shut: ReadonlySet<string>, margin: number): Terrain {
  const tiles = plan.tiles.map((row) => row.map((tile): string => (tile === '|' ? '.' : tile)));
  for (const { x, y, entry } of plan.placements) if (shut.has(entry.gate ?? '')) tiles[y]?.splice(x, 1, '|');
  const side = '.'.repeat(margin);
  const rows = tiles.map((row) => side + row.join('') + side);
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
  const routeOf = (id: string): RouteDefinition | undefined => drawing.routes[id] ?? catalogues.route[id];
  const keys = legendKeys(drawing);
  const openers = new Map<string, number>();
  for (const { action } of actionsIn(isMap ? mapSchema : vaultSchema, drawing))
    if (action.open !== undefined) openers.set(action.open, (openers.get(action.open) ?? 0) + 1);
  const drawn = new Set(plan.placements.map(({ entry }) => entry.route));
  for (const [id, route] of Object.entries(drawing.routes)) {
    checkRoute(id, route, ['routes', id], report);
    if (!drawn.has(id))
      report(
        ['routes', id],
        `the route "${id}" has no point, so it cannot be manned; put "route: ${id}" in the legend and draw it`,
      );
  }
  const unknown = [...keys].filter(([{ route }]) => route !== undefined && routeOf(route) === undefined);
  const suggest = suggesting(unknown.length === 0 ? [] : Object.keys({ ...catalogues.route, ...drawing.routes }));
  for (const [{ route = '' }, key] of unknown)
    report(['legend', key, 'route'], `there is no route "${route}"${suggest(route)}`);
  const targets = new Map<string, Placement[]>();
  for (const point of plan.placements.filter(({ entry }) => entry.route !== undefined)) {
    const target = point.entry.target ?? point.entry.route ?? '';
    if (!targets.has(target)) targets.set(target, []);
    targets.get(target)?.push({ ...point, ...shifted(point, { x: margin, y: margin }) });
  }
  const most = Math.floor(MOST_CELLS_WALKED / (plan.tiles.length * (plan.tiles[0]?.length ?? 1)));
  if (targets.size > most) {
    report(['grid'], `the map has ${targets.size} routes, ${OVER} ${most} for its size`);
    return;
  }
  for (const [target, points] of targets) {
    const id = points[0]?.entry.route ?? '';
    const route = routeOf(id);
    const key = keys.get(points[0]?.entry ?? {}) ?? '';
    if (route === undefined || start === undefined) continue;
    if (points.some(({ entry }) => entry.route !== id))
      report(['legend', key], `the target "${target}" is shared by different routes; give each its own`);
    const own = (route.actions ?? []).flatMap(({ open }) => open ?? []);
    const terrain = groundFor(plan, new Set(own.filter((gate) => (openers.get(gate) ?? 0) <= 1)), margin);
    const needed = variantsOf(route).reduce((need, variant) => Math.max(need, rulesOf(id, route, variant).required), 1);
    const room = roomAt(terrain, points);
    if (room < needed)
      report(
        id in drawing.routes ? ['routes', id, 'participants'] : ['legend', key],
        `the route "${id}" needs ${needed} participants, and its points admit only ${room}; raise a point's "capacity", or add a point`,
      );
    const reached = new Uint8Array(terrain.width * terrain.height);
    for (const cell of flood(terrain, start)) reached[terrain.indexOf(cell)] = 1;
    const isReached = (point: Cell): boolean =>
      cellsAround(point, 1).some(
        (cell) => terrain.contains(cell) && reached[terrain.indexOf(cell)] === 1 && isAtPoint(terrain, cell, point),
      );
    for (const point of points.filter((each) => !isReached(each))) {
      const { x, y } = shifted(point, { x: -margin, y: -margin });
      report(
        y,
        `the point of the route "${id}" at ${x} ${y} cannot be reached; open a way to it that needs no gate of its own`,
      );
    }
  }
}
