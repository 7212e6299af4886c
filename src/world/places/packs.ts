import type { Foe } from '../content/cast.ts';
import type { Content } from '../content/content.ts';
import { definition, foundOn } from '../content/content.ts';
import type { Floor, LegendEntry } from '../content/places.ts';
import type { Pack } from '../content/threats.ts';
import type { Cell } from '../grid/geometry.ts';
import { CARDINALS, cellOf, cellsAround, squaredDistance, stepsBetween } from '../grid/geometry.ts';
import type { Stream } from '../random.ts';
import { pickWeighted } from '../random.ts';
import { tileOf } from './plan.ts';
import type { Site } from './site.ts';
import { Spacing } from './spacing.ts';

/** No pack starts this near the way in or a save point, or this near another pack. */
export const PEACE = 13;
const PACK_SPACING = 11;

export function place(site: Site, cell: Cell, entry: LegendEntry): void {
  site.plan.placements.push({ ...cellOf(cell), entry });
  site.take(cell);
}

export function foesOn(site: Site): Spacing {
  return new Spacing(
    site,
    PEACE,
    site.plan.placements.filter(({ entry }) => entry.foe !== undefined),
  );
}

/** How many times as likely a floor's favourites are. */
const FAVOUR = 8;

/** The foes that lead plain packs there, each with its weight on that floor. */
export function packLeadersOn(content: Content, { depth, favours }: Pick<Floor, 'depth' | 'favours'>): Foe[] {
  const favoured = favours
    .map((id) => definition(content, 'foe', id))
    .map((foe) => ({ ...foe, weight: foe.weight * FAVOUR }));
  return [...favoured, ...foundOn(content.foe, depth).filter(({ id }) => !favours.includes(id))];
}

/** Some of one kind of foe, with those that come with it. */
export function packOf(kind: Foe, random: Stream): string[] {
  return [...new Array<string>(random.getUniformInt(...kind.pack)).fill(kind.id), ...kind.packWith];
}

function plainPack(site: Site, kinds: Foe[]): Pick<Pack, 'foes' | 'things' | 'ground'> | undefined {
  const kind = pickWeighted(site.random, kinds);
  return kind && { foes: packOf(kind, site.random), things: [] };
}

/** With floor all round it, a thing never shuts a way. */
function placeBeside(
  site: Site,
  centre: Cell,
  { things, ground }: Pick<Pack, 'things' | 'ground'>,
  random: Stream,
): void {
  const around = random
    .shuffle(cellsAround(centre, 4))
    .sort((first, second) => stepsBetween(first, centre) - stepsBetween(second, centre));
  const isClear = (cell: Cell): boolean =>
    site.isBare(cell) && cellsAround(cell, 1).every((each) => tileOf(site.plan, each) === '.');
  const placed: Cell[] = [];
  for (const scenery of things) {
    const spot = around.find((cell) => isClear(cell) && placed.every((other) => stepsBetween(other, cell) > 2));
    if (spot !== undefined) place(site, spot, { scenery });
    if (spot !== undefined) placed.push(spot);
  }
  for (const cell of ground === undefined ? [] : around)
    if (site.isBare(cell) && squaredDistance(cell, centre) <= 5 + random.getUniform() * 7)
      place(site, cell, { ground });
}

/** The set pieces come first, and then the hunting fields. No set piece is on a floor twice until all have been. */
export function placePacks(
  site: Site,
  floor: Floor,
  content: Content,
  havens: Cell[],
  progressAt: (cell: Cell) => number,
): void {
  const { random } = site;
  const kinds = packLeadersOn(content, floor);
  const own = floor.pieces.map((id) => definition(content, 'pack', id));
  const setPieces = [...new Set([...own, ...foundOn(content.pack, floor.depth)])];
  const centres = foesOn(site);
  const wanted = setPieces.length === 0 ? 0 : Math.min(floor.setPieces, floor.packs - floor.fields);
  let unused = setPieces;
  let left = floor.packs;
  for (const centre of site.bareCells()) {
    if (left === 0) return;
    const plainPlaced = floor.packs - left - wanted;
    const [isSetPiece, isField] = [plainPlaced < 0, plainPlaced >= 0 && plainPlaced < floor.fields];
    const isClear =
      havens.every((haven) => stepsBetween(haven, centre) >= PEACE) && centres.isBeyond(centre, PACK_SPACING - 1);
    if (!isClear || !site.hasRoom(centre, 1)) continue;
    const pack = isSetPiece ? (own.shift() ?? pickWeighted(random, unused)) : plainPack(site, kinds);
    if (pack === undefined) return;
    const rest = unused.filter((other) => other !== pack);
    unused = rest.length > 0 ? rest : setPieces;
    const cells = random.shuffle(cellsAround(centre, 1));
    const level = floor.level + Math.round(progressAt(centre) * floor.levelSpread);
    const facing = random.getItem([...CARDINALS]) ?? 'south';
    for (const [index, cell] of cells.slice(0, pack.foes.length).entries())
      place(site, cell, {
        foe: pack.foes[index],
        level,
        facing,
        squad: `pack-${left}`,
        ...(isField && { refills: true }),
      });
    if (isSetPiece) placeBeside(site, centre, pack, random);
    centres.add(centre);
    left--;
  }
}
