import { BOLD, cellsOfText, DIM_WITHOUT_COLOUR, HALVED, MUTED } from '../../terminal/cell-grid.ts';
import { greyed, mix, rgbOf } from '../../terminal/colour.ts';
import { definition } from '../../world/content/content.ts';
import type { Region } from '../../world/content/places.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import type { TileCharacter } from '../../world/grid/tiles.ts';
import { hasSeen } from '../../world/party/knowledge.ts';
import type { Feature } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import { theme } from '../theme.ts';
import { hushed } from './hush.ts';
import type { LightMap } from './lighting.ts';
import type { Viewport } from './viewport.ts';

/** Paints the tiles and what lies on them: lit where the party sees, dim where it only remembers. */

interface Look {
  glyph: string;
  gap: string;
  ink: number;
  ground: number;
  /** It keeps its own colour in any light. */
  glows?: boolean;
}

const VOID = rgbOf(theme.background);
const NIGHT = 0x0c101c;
const WOOD = 0xd09858;
export const ITEM_GLYPHS = {
  weapon: '/',
  armour: ']',
  charm: '○',
  relic: '$',
  herb: '!',
  throwable: '(',
  scroll: '?',
  keepsake: '$',
};

/** For a map that names no region. */
export const PLAIN_REGION: Region = {
  id: 'plain',
  ambient: '#8088a0',
  dark: 0,
  wall: '#8a8a98',
  floor: '#3c3c46',
  grass: '#5f9a58',
  water: '#3a7ab0',
  hazard: '#ff7a3a',
  hazardName: 'Hazard',
  places: [],
  grounds: [],
  things: [],
};

function looksOf(region: Region): Record<TileCharacter, Look> {
  const [wall, floor, grass, water, hazard] = [
    region.wall,
    region.floor,
    region.grass,
    region.water,
    region.hazard,
  ].map(rgbOf) as [number, number, number, number, number];
  const on = (glyph: string, ink: number, ground = floor, gap = ' '): Look => ({ glyph, gap, ink, ground });
  return {
    '#': on('#', mix(wall, 0, 0.09), wall, '#'),
    '.': on('·', mix(floor, 0xffffff, 0.28)),
    '+': on('+', 0xffe8c0, 0xc86c28),
    "'": on("'", WOOD),
    '|': on('╫', 0xc8d0e0, floor, '╫'),
    '<': { ...on('<', 0xffffff), glows: true },
    '>': { ...on('>', 0xffe066), glows: true },
    '~': on('≈', mix(water, 0xffffff, 0.3), mix(water, 0, 0.3)),
    '=': on('=', 0xb0f0ff, 0x2c5060, '='),
    '%': on('%', mix(wall, 0xffffff, 0.3), mix(floor, wall, 0.4)),
    '"': on('"', mix(grass, 0xffffff, 0.15), mix(floor, grass, 0.3)),
    _: on('_', wall, mix(floor, 0, 0.5), '_'),
    '*': on('*', 0xb0c0d0, mix(floor, 0, 0.5)),
    '^': { ...on('^', hazard, mix(floor, hazard, 0.22), '^'), glows: true },
  };
}

/** A map cell has room for a narrow character only. */
export function narrow(glyph: string, otherwise: string): string {
  return cellsOfText(glyph).length === 1 ? glyph : otherwise;
}

/** Scenery lies under whatever else shares its cell. */
export function bottomToTop(features: readonly Feature[]): Feature[] {
  return features.toSorted((first, second) => Number(second.type === 'scenery') - Number(first.type === 'scenery'));
}

function lookOfFeature({ content }: World, feature: Feature, beneath: Look, ascii: boolean): Look {
  if (feature.type === 'savePoint')
    return { ...beneath, glyph: '◈', ink: feature.rested ? 0x7088a0 : 0xa8e0ff, glows: true };
  if (feature.type === 'meeting') {
    const { glyph, colour } = definition(content, 'meeting', feature.meeting);
    return { ...beneath, glyph: narrow(glyph, '?'), gap: '?', ink: rgbOf(colour), glows: true };
  }
  if (feature.type === 'locker')
    return { ...beneath, glyph: '∏', ink: 0x9fe0c8, ground: mix(beneath.ground, 0x2c6050, 0.5) };
  if (feature.type === 'corpse' && beneath.glyph === '·') return { ...beneath, glyph: '†', ink: 0xe07868 };
  const item = feature.type === 'item' ? content.item[feature.item] : undefined;
  if (item !== undefined)
    return {
      ...beneath,
      glyph: narrow(item.glyph ?? ITEM_GLYPHS[item.type], '$'),
      ink: item.type === 'herb' ? 0x8ff090 : 0x90d8ff,
      // Only what can be picked up lies on a plate.
      ground: mix(beneath.ground, 0x3c6c8c, 0.55),
      glows: true,
    };
  const scenery = feature.type === 'scenery' ? content.scenery[feature.scenery] : undefined;
  if (scenery === undefined) return beneath;
  const glyph = narrow((ascii ? scenery.ascii : undefined) ?? scenery.glyph, '*');
  const gap = scenery.blocks === 'sight' ? glyph : ' ';
  return {
    glyph,
    gap,
    ink: rgbOf(scenery.colour),
    ground: scenery.ground === undefined ? beneath.ground : rgbOf(scenery.ground),
    glows: scenery.light !== undefined,
  };
}

export function paintGround(
  world: World,
  view: Viewport,
  light: LightMap,
  region: Region,
  { ascii, hush }: { ascii: boolean; hush: number },
): void {
  const { terrain } = world;
  const looks = looksOf(region);
  const dressed = new Map<number, Look>();
  for (const feature of bottomToTop(world.level.features.filter((each) => view.contains(each)))) {
    const tile = terrain.tileAt(feature);
    const beneath =
      dressed.get(terrain.indexOf(feature)) ?? looks[feature.type === 'scenery' && tile === '%' ? '.' : tile];
    dressed.set(terrain.indexOf(feature), lookOfFeature(world, feature, beneath, ascii));
  }

  const paint = (cell: Cell): void => {
    if (!hasSeen(world, cell)) {
      for (const beside of view.span) view.grid.set(view.indexOf(cell, beside), ' ', VOID, VOID);
      return;
    }
    const look = dressed.get(terrain.indexOf(cell)) ?? looks[terrain.tileAt(cell)];
    // A little grain, fixed to the cell, keeps rock and earth from looking flat.
    const grain = (((cell.x * 7 + cell.y * 13 + ((cell.x * cell.y) % 11)) % 5) / 5) * 0.1;
    const isSeen = light.sees(cell);
    const exposure = isSeen ? light.exposure(cell, look.ground) : 1;
    const shade = (colour: number): number =>
      isSeen ? hushed(light.lit(cell, mix(colour, 0, grain), exposure), hush) : mix(greyed(colour, 0.55), NIGHT, 0.76);
    const isThing = look.gap === ' ' && look.glyph !== '·';
    const unlit = look.glows
      ? mix(look.ink, NIGHT, isSeen ? 0 : 0.35)
      : mix(hushed(look.ink, hush), NIGHT, isSeen ? 0 : 0.5);
    // Doors, cover and furniture keep some of their own colour, so that they can be made out in any light.
    const ink = look.glows ? unlit : mix(shade(look.ink), unlit, isThing ? 0.4 : 0);
    const style = isSeen || look.glows ? Number(look.glows === true) * BOLD : DIM_WITHOUT_COLOUR;
    const ground = shade(look.ground);
    // A wall with open ground below it shows its face, in shadow, so that rooms stand up from the floor.
    const below = { x: cell.x, y: cell.y + 1 };
    const showsFace = look === looks['#'] && hasSeen(world, below) && terrain.tileAt(below) !== '#';
    for (const beside of view.span) {
      const index = view.indexOf(cell, beside);
      if (showsFace) view.grid.set(index, '#', ground, mix(ground, NIGHT, 0.42), style | HALVED);
      else
        view.grid.set(
          index,
          beside === 0 ? look.glyph : look.gap,
          ink,
          ground,
          look.glyph === '·' ? style | MUTED : style,
        );
    }
  };
  for (let y = view.top; y < view.top + view.height; y++) {
    for (let x = view.left; x < view.left + view.width; x++) paint({ x, y });
  }
}
