import { DIM_WITHOUT_COLOUR } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { featuresAt } from '../../world/bodies/cells.ts';
import type { Ground } from '../../world/content/grounds.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { LAYERS } from '../../world/ground/ground-map.ts';
import { hasSeen } from '../../world/party/knowledge.ts';
import { mixSeed } from '../../world/random.ts';
import type { Feature } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Preview } from '../session/aiming.ts';
import { theme } from '../theme.ts';
import { narrow } from './ground.ts';
import type { LightMap } from './lighting.ts';
import { glowsThroughSmoke } from './lighting.ts';
import type { Viewport } from './viewport.ts';

/** Paints what lies on the floor and hangs over it, and what an aimed art would make of them. None of it is told by colour alone. */

const NIGHT = 0x0c101c;
const TICKS_A_FRAME = 4;

function paintPatch(
  world: World,
  view: Viewport,
  light: LightMap,
  cell: Cell,
  ground: Ground,
  { ascii, isSteady }: Looks,
): void {
  const isSeen = light.sees(cell);
  const isLively = ground.seconds > 0 && ground.glyphs.length > 1 && !isSteady;
  const frame = isLively ? Math.floor(world.now / TICKS_A_FRAME) : 0;
  const tint = rgbOf(ground.tint ?? ground.colour);
  const ink = rgbOf(ground.colour);
  const isThick = ground.layer === 'gas' || ground.harmful === true || ground.solid;
  const flicker = (mixSeed(cell.x, cell.y, frame) % 8) / 8;
  if (ground.light !== undefined) view.tint(cell, tint, 0.45 + flicker * 0.35);
  else if (isSeen) view.tint(cell, light.lit(cell, tint, 0.9), isThick ? 0.5 + flicker * 0.2 : 0.7);
  // An item, a door or the stairs stay in sight under anything that does not hurt.
  const isBare =
    '."~'.includes(world.terrain.tileAt(cell)) &&
    featuresAt(world, cell).every(({ type }) => !SHOWN_THROUGH.includes(type));
  for (const beside of view.span) {
    if (beside === 0 ? !isBare && !ground.solid : !isThick) continue;
    const glyph =
      (ascii && ground.ascii) || ground.glyphs[mixSeed(cell.x * 4 + beside, cell.y, frame) % ground.glyphs.length];
    const colour =
      ground.light !== undefined
        ? mix(ink, 0xffffff, flicker * 0.4)
        : isSeen
          ? mix(light.lit(cell, ink, 1), ink, 0.5)
          : mix(ink, NIGHT, 0.65);
    view.write(view.indexOf(cell, beside), narrow(glyph ?? '~', '~'), colour, isSeen ? 0 : DIM_WITHOUT_COLOUR);
  }
}

const SHOWN_THROUGH: Feature['type'][] = ['item', 'savePoint', 'route', 'shrine', 'meeting', 'locker', 'scenery'];

interface Looks {
  ascii: boolean;
  isSteady: boolean;
}

export function paintGrounds(world: World, view: Viewport, light: LightMap, looks: Looks): void {
  for (const cell of view.cellsWhere((each) => world.ground.isCovered(each))) {
    const [floor, gas] = LAYERS.map((layer) => world.ground.laidAt(cell, layer));
    // Flames show through their own smoke.
    const shown = gas === undefined || (floor?.harmful && !gas.harmful) ? [floor] : [floor, gas];
    for (const ground of shown) {
      // What will soon be gone is not remembered.
      if (
        ground !== undefined &&
        (ground.seconds > 0 ? light.sees(cell) || glowsThroughSmoke(world, cell) : hasSeen(world, cell))
      )
        paintPatch(world, view, light, cell, ground, looks);
    }
  }
  for (const { cells, source, user } of world.level.zones) {
    const colour =
      world.crowd.get(user)?.team === 'foe' ? 0xff7048 : rgbOf(world.content.art[source ?? '']?.colour ?? theme.magic);
    for (const cell of cells.filter((each) => light.sees(each) && world.terrain.isWalkable(each))) {
      view.tint(cell, colour, 0.22);
      view.write(view.indexOf(cell, 1), '°', colour);
    }
  }
}

/** The cells that it will touch get a `+`, and those that it will change get what they will become. */
export function paintPreview(view: Viewport, { cells, changes }: Preview): void {
  const once = <Each extends Cell>(list: readonly Each[]): Each[] => [
    ...new Map(list.map((each) => [view.indexOf(each), each])).values(),
  ];
  for (const cell of once(cells)) {
    view.tint(cell, 0x80b8ff, 0.35);
    view.write(view.indexOf(cell, 1), '+', 0xc8e0ff);
  }
  for (const { ground, isHarmful, ...cell } of once(changes)) {
    const colour = ground ? rgbOf(ground.colour) : 0xffe060;
    view.tint(cell, isHarmful ? mix(colour, 0xe83020, 0.4) : colour, 0.35);
    view.write(
      view.indexOf(cell, 1),
      isHarmful ? '!' : narrow(ground?.glyphs[0] ?? '+', '+'),
      mix(colour, 0xffffff, 0.5),
    );
  }
}
