import { most } from '../choose.ts';
import { type Content, foundOn } from '../content/content.ts';
import type { Floor } from '../content/places.ts';
import { flood, type Reached } from '../grid/flood.ts';
import { type Cell, cellOf, cellsAround, stepsBetween } from '../grid/geometry.ts';
import { Terrain } from '../grid/terrain.ts';
import { mixSeed, pickWeighted, streamFrom } from '../random.ts';
import { floorsAt } from './atlas.ts';
import { digFloor } from './digging.ts';
import { armBattlefields, dressFloor, layPools } from './dressing.ts';
import { spread, spreadAlongWalls } from './fittings.ts';
import { foesOn, PEACE, place, placePacks } from './packs.ts';
import { cellsOfTile, type Plan, paint, rowsOf, tileOf } from './plan.ts';
import { Site } from './site.ts';
import { Spacing, sampleOf } from './spacing.ts';
import { setVault } from './vaults.ts';
import { WAYS_DOWN } from './ways.ts';

function placeVaults(site: Site, floor: Floor, content: Content): void {
  let unused = foundOn(content.vault, floor.depth);
  for (let placed = 0; placed < floor.vaults; ) {
    const vault = pickWeighted(site.random, unused);
    if (vault === undefined) return;
    unused = unused.filter((other) => other !== vault);
    if (setVault(site, vault)) placed++;
  }
}

/** Puts the stairs as far apart as the floor allows, and fills in whatever cannot be reached from them. */
function placeStairs(site: Site, waysDown: number): Reached[] {
  const { plan } = site;
  // Gates count as shut, so that no route ever stands between the two stairs.
  for (const { entry, ...cell } of plan.placements) if (entry.gate !== undefined) paint(plan, cell, '|');
  const terrain = new Terrain(rowsOf(plan));
  const placed = new Spacing(site, 0, plan.placements);
  const isEmpty = (cell: Cell): boolean => '."'.includes(tileOf(plan, cell)) && placed.isBeyond(cell, 0);
  // The cells come nearest first. A crowded floor may have no open ground left among them.
  const farthest = (cells: Reached[]): Cell | undefined =>
    cells.findLast((cell) => site.hasRoom(cell, 1)) ?? cells.findLast(isEmpty);
  const ground = plan.tiles.reduce((total, row) => total + row.filter((tile) => tile !== '#').length, 0);
  const floods: Reached[][] = [];
  for (const cell of [...site.bareCells(), ...cellsOfTile(plan, '.')].slice(0, 5)) {
    floods.push(flood(terrain, cell));
    // No other part can be larger than one that has most of the ground.
    if ((floods.at(-1)?.length ?? 0) * 2 > ground) break;
  }
  const mainland = most(floods, (cells) => cells.length) ?? [];
  const vaultFoes = foesOn(site);
  const peaceful = mainland.filter((cell) => vaultFoes.isBeyond(cell, PEACE - 1));
  const start = cellOf(farthest(peaceful) ?? farthest(mainland) ?? { x: 1, y: 1 });
  const reached = flood(terrain, start);
  const connected = new Spacing(site, 0, reached);
  for (const cell of site.allBareCells()) {
    if (connected.isBeyond(cell, 0)) paint(plan, cell, '#');
  }
  paint(plan, start, '<');
  const exits = [farthest(reached.slice(reached.length >> 1)) ?? farthest(reached) ?? start];
  for (const cell of cellsAround(start, 1)) site.take(cell);
  for (const exit of exits) {
    paint(plan, exit, '>');
    for (const cell of cellsAround(exit, 1)) site.take(cell);
    const apart = (cell: Reached): number => Math.min(cell.steps, 1.5 * stepsBetween(cell, exit));
    const next =
      exits.length < waysDown
        ? farthest(sampleOf(reached).toSorted((first, second) => apart(first) - apart(second)))
        : undefined;
    if (next !== undefined) exits.push(next);
  }
  plan.start = start;
  return reached;
}

function furnish(site: Site, floor: Floor): void {
  const isFar = (cell: Cell): boolean => stepsBetween(cell, site.plan.start ?? cell) >= 2 * PEACE;
  for (const { count, where, place: entry } of floor.furnishings) {
    const open = (): Cell[] => {
      const bare = site.bareCells().filter((cell) => where === 'open' || isFar(cell));
      const roomy = bare.filter((cell) => site.hasRoom(cell, 1));
      // Earlier furnishings may have used up the roomy cells, and a tight fit is better than being left out.
      return roomy.length >= count ? roomy : bare;
    };
    for (const cell of where === 'wall' ? spreadAlongWalls(site, count) : spread(open(), count))
      place(site, cell, entry);
  }
}

/** The same seed and floor always give the same plan, whatever the party has done elsewhere. */
export function generateFloor(content: Content, floor: Floor, seed: number): Plan {
  const site = new Site(digFloor(floor, mixSeed(seed, floor.id, 'rock')), streamFrom(seed, floor.id, 'site'));
  placeVaults(site, floor, content);
  dressFloor(site, floor, content);
  const reached = placeStairs(site, Math.min(WAYS_DOWN, floorsAt(content, floor.depth + 1).length));
  const longest = reached.at(-1)?.steps ?? 1;
  const steps = new Uint32Array(site.width * site.height);
  for (const cell of reached) steps[cell.y * site.width + cell.x] = cell.steps;
  const progressAt = (cell: Cell): number => (steps[cell.y * site.width + cell.x] ?? 0) / Math.max(1, longest);

  const foes = foesOn(site);
  const midway = site
    .bareCells()
    .find((cell) => Math.abs(progressAt(cell) - 0.55) < 0.1 && site.hasRoom(cell, 1) && foes.isBeyond(cell, PEACE - 1));
  if (midway !== undefined) place(site, midway, { savePoint: {} });
  placePacks(
    site,
    floor,
    content,
    [site.plan.start, midway].flatMap((cell) => cell ?? []),
    progressAt,
  );
  for (const [index, cell] of site
    .bareCells()
    .slice(0, floor.gear + floor.herbs)
    .entries()) {
    place(site, cell, { loot: index < floor.gear ? 'gear' : 'herb' });
  }
  furnish(site, floor);
  layPools(site, floor);
  armBattlefields(site, content.region[floor.region], streamFrom(seed, floor.id, 'battlefields'));
  return site.plan;
}
