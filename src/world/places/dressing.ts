import { type Content, definition } from '../content/content.ts';
import type { Floor, Region } from '../content/places.ts';
import { cellsAround, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import type { TileCharacter } from '../grid/tiles.ts';
import type { Stream } from '../random.ts';
import { pierceWalls, scatterCover, spreadAlongWalls } from './fittings.ts';
import { paint, tileOf } from './plan.ts';
import type { Site } from './site.ts';

/** Whatever is in the way keeps two cells of floor all round it, so it never narrows a passage. */
const CLEARANCE = 2;

function scatterPatches(site: Site, tile: TileCharacter, count: number, radius: number, clearance: number): void {
  let left = count;
  for (const centre of site.bareCells()) {
    if (left === 0) return;
    if (!site.hasRoom(centre, clearance)) continue;
    const patch = cellsAround(centre, radius).filter(
      (cell) =>
        squaredDistance(cell, centre) <= radius * radius * (0.4 + site.random.getUniform()) &&
        site.hasRoom(cell, clearance),
    );
    for (const cell of patch) paint(site.plan, cell, tile);
    left--;
  }
}

export function dressFloor(site: Site, floor: Floor, content: Content): void {
  const { doors, windows, crawlspaces, cover, vents } = floor.fittings;
  pierceWalls(site, '+', 2, doors);
  pierceWalls(site, '=', 3, windows);
  pierceWalls(site, '_', 1, crawlspaces);
  scatterCover(site, cover);
  for (const cell of spreadAlongWalls(site, vents)) paint(site.plan, cell, '*');
  scatterPatches(site, '~', floor.patches.water, 3, CLEARANCE);
  scatterPatches(site, '^', floor.patches.hazard, 2, CLEARANCE);
  scatterPatches(site, '"', floor.patches.grass, 3, 0);
  for (const { scenery, count } of floor.scenery) {
    const blocks = definition(content, 'scenery', scenery).blocks !== 'nothing';
    let left = count;
    for (const cell of site.bareCells()) {
      if (left === 0) break;
      const fits = blocks
        ? site.hasRoom(cell, CLEARANCE)
        : cellsAround(cell, 1).some((other) => tileOf(site.plan, other) === '#');
      if (!fits) continue;
      site.plan.placements.push({ ...cell, entry: { scenery } });
      site.take(cell);
      if (blocks) paint(site.plan, cell, '%');
      left--;
    }
  }
}

/** Puts a pool and a thing to strike by most packs, since that is where the fights will be. */
export function armBattlefields(site: Site, region: Region | undefined, random: Stream): void {
  const packs = new Map(
    site.plan.placements.filter(({ entry }) => entry.foe !== undefined).map((each) => [each.entry.squad, each]),
  );
  for (const pack of packs.values()) {
    const around = random.shuffle(cellsAround(pack, 3));
    const scenery = random.getItem(region?.things ?? []);
    // With floor all round it, it never shuts a way.
    const spot = around.find((cell) => site.hasRoom(cell, 1));
    if (scenery !== null && spot !== undefined) {
      site.plan.placements.push({ ...spot, entry: { scenery } });
      site.take(spot);
    }
    const ground = random.getUniform() < 0.7 ? random.getItem(region?.grounds ?? []) : null;
    const centre = around.find((cell) => stepsBetween(cell, pack) <= 2) ?? pack;
    if (ground === null) continue;
    for (const cell of cellsAround(centre, 3)) {
      if (!site.isBare(cell) || squaredDistance(cell, centre) > 3 + random.getUniform() * 6) continue;
      site.plan.placements.push({ ...cell, entry: { ground } });
      site.take(cell);
    }
  }
}

export function layPools(site: Site, { pools }: Floor): void {
  for (const { ground, count } of pools) {
    for (const centre of site.bareCells().slice(0, count)) {
      for (const cell of cellsAround(centre, 4)) {
        if (!site.isBare(cell) || squaredDistance(cell, centre) > 6 + site.random.getUniform() * 10) continue;
        site.plan.placements.push({ ...cell, entry: { ground } });
        site.take(cell);
      }
    }
  }
}
