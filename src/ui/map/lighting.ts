import { blueOf, brightnessOf, greenOf, pack, redOf, rgbOf } from '../../terminal/colour.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { LIGHT_RANGE, poolFrom } from '../../world/grid/light.ts';
import { hasLineOfFire, SIGHT_RADIUS } from '../../world/grid/sight.ts';
import type { Terrain } from '../../world/grid/terrain.ts';
import { hasSeen, viewersOf } from '../../world/party/knowledge.ts';
import { mixSeed } from '../../world/random.ts';
import type { World } from '../../world/world.ts';
import type { Viewport } from './viewport.ts';

const LANTERN = 0xffc078;
const SAVE_POINT = 0x58a8e8;
const MOST_GLOWS = 10;
const DIMMEST = 122;
const BRIGHTEST = 1.4;
/** No ground is lit past this brightness, or a pale wall beside a lamp would outshine the bodies. */
const GLARE = 150;

/** The coloured light on each cell in view, and which of them the party can see. */
export class LightMap {
  private readonly view: Viewport;
  private readonly terrain: Terrain;
  private readonly light: Float32Array;
  private readonly inSight: Uint8Array;

  constructor(world: World, view: Viewport, ambient: number, isSteady: boolean) {
    this.view = view;
    this.terrain = world.terrain;
    this.light = new Float32Array(view.width * view.height * 3);
    this.inSight = new Uint8Array(view.width * view.height);
    // However dark the place, what is in sight stays brighter than what is remembered.
    const lift = Math.max(1, DIMMEST / brightnessOf(ambient));
    for (let slot = 0; slot < this.inSight.length; slot++) this.add(slot, ambient, lift);
    // A light counts for less by day.
    const darkness = 1.25 - greenOf(ambient) / 255;
    for (const member of viewersOf(world)) {
      for (const index of world.sight.from(member).indices) this.inSight[this.slotOf(world.terrain.cellAt(index))] = 1;
      this.shine(
        member,
        LANTERN,
        (world.charts.isDriven(member.id) ? 0.95 : 0.1) * darkness * (member.sneaking ? 0.35 : 1),
      );
    }
    // A blaze lights the cave from a few of its cells, since each light costs a field of view.
    const glows = view.cellsWhere((cell) => world.ground.isCovered(cell) && glowsThroughSmoke(world, cell));
    const stride = Math.ceil(glows.length / MOST_GLOWS);
    for (const cell of glows.filter((_, index) => index % stride === 0)) {
      const flicker = isSteady ? 0 : (mixSeed(cell.x, cell.y, world.now >> 2) % 4) / 12;
      const colour = world.ground.at(cell).find(({ light }) => light)?.light ?? 'white';
      this.shine(cell, rgbOf(colour), (0.9 / Math.sqrt(glows.length / stride)) * darkness * (1 - flicker));
    }
    for (const feature of world.level.features) {
      if (feature.type === 'savePoint') this.shine(feature, SAVE_POINT, 0.9);
      const scenery = feature.type === 'scenery' ? world.content.scenery[feature.scenery] : undefined;
      if (scenery?.light === undefined) continue;
      // It flickers by the world's clock, so a paused game is still.
      const flicker = scenery.flicker === 0 || isSteady ? 0 : (mixSeed(feature.x, feature.y, world.now >> 2) % 4) / 4;
      this.shine(feature, rgbOf(scenery.light), 1.3 * darkness * darkness * (1 - scenery.flicker * flicker));
    }
  }

  sees(cell: Cell): boolean {
    return this.inSight[this.slotOf(cell)] === 1;
  }

  /** How much of the light at a cell its ground can take without glaring, from 0 to 1. */
  exposure(cell: Cell, ground: number): number {
    // It is measured in half the light, where no channel clips.
    return Math.min(1, GLARE / brightnessOf(this.lit(cell, ground, 0.5)) / 2);
  }

  /** A surface's colour under the light at a cell. Coarse steps keep a moving light from rewriting every cell. */
  lit(cell: Cell, surface: number, exposure: number): number {
    const at = this.slotOf(cell) * 3;
    const { light } = this;
    // Too much light is turned down as a whole, since clipping each channel would grey it.
    const strength = Math.max(BRIGHTEST, light[at] ?? 0, light[at + 1] ?? 0, light[at + 2] ?? 0);
    const under = (channel: number, offset: number): number =>
      channel * (Math.round(((light[at + offset] ?? 0) / strength) * BRIGHTEST * exposure * 24) / 24);
    return pack(under(redOf(surface), 0), under(greenOf(surface), 1), under(blueOf(surface), 2));
  }

  private slotOf({ x, y }: Cell): number {
    const { left, top, width, height } = this.view;
    return x < left || y < top || x >= left + width || y >= top + height ? -1 : (y - top) * width + x - left;
  }

  private shine(source: Cell, colour: number, power: number): void {
    const { left, top, width, height } = this.view;
    const isFar =
      source.x < left - LIGHT_RANGE ||
      source.y < top - LIGHT_RANGE ||
      source.x > left + width + LIGHT_RANGE ||
      source.y > top + height + LIGHT_RANGE;
    if (isFar) return;
    for (const cell of poolFrom(this.terrain, source)) this.add(this.slotOf(cell), colour, cell.strength * power);
  }

  private add(slot: number, colour: number, strength: number): void {
    if (slot < 0) return;
    const { light } = this;
    light[slot * 3] = (light[slot * 3] ?? 0) + (redOf(colour) / 255) * strength;
    light[slot * 3 + 1] = (light[slot * 3 + 1] ?? 0) + (greenOf(colour) / 255) * strength;
    light[slot * 3 + 2] = (light[slot * 3 + 2] ?? 0) + (blueOf(colour) / 255) * strength;
  }
}

/** Whether a fire or the like shines out to the party, whatever gas hangs between. */
export function glowsThroughSmoke(world: World, cell: Cell): boolean {
  const shines = (eye: Cell): boolean =>
    stepsBetween(eye, cell) <= SIGHT_RADIUS && hasLineOfFire(world.terrain, eye, cell);
  return world.ground.at(cell).some(({ light }) => light) && hasSeen(world, cell) && viewersOf(world).some(shines);
}
