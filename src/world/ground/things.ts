import { circleAround } from '../battle/shapes.ts';
import { featuresAt, removeFeature } from '../bodies/cells.ts';
import type { Scenery } from '../content/places.ts';
import type { Landing } from '../effects/landing.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf } from '../grid/geometry.ts';
import { makeNoise } from '../minds/noise.ts';
import type { Body, Feature } from '../state.ts';
import type { World } from '../world.ts';

/** What there is to strike: scenery that bursts, and glass. */

const GLASS_CARRIES = 16;

export function thingAt(world: World, cell: Cell): { feature: Feature; kind: Scenery; struck: Struck } | undefined {
  for (const feature of featuresAt(world, cell)) {
    const kind = feature.type === 'scenery' ? world.content.scenery[feature.scenery] : undefined;
    if (kind?.struck !== undefined) return { feature, kind, struck: kind.struck };
  }
  return undefined;
}

type Struck = NonNullable<Scenery['struck']>;

/** What breaking the thing on a cell would land. */
export function landingOfThing(world: World, cell: Cell, by: Body | undefined): Landing | undefined {
  const thing = thingAt(world, cell);
  if (thing === undefined) return undefined;
  const cells = circleAround(world.terrain, cell, thing.struck.radius);
  return {
    effects: thing.struck.effects,
    instigator: by,
    aim: cellOf(cell),
    cells,
    side: 'everyone',
    source: thing.kind.id,
  };
}

/** Breaks the thing on a cell, if there is one. It is gone before its effects land, so none can set itself off. */
export function breakThing(world: World, cell: Cell, by: Body | undefined): void {
  const thing = thingAt(world, cell);
  if (thing === undefined) return;
  const { feature, kind } = thing;
  if (kind.blocks !== 'nothing') world.terrain.setTile(cell, '.');
  const landing = landingOfThing(world, cell, by) as Landing;
  removeFeature(world, feature);
  world.emit({ type: 'thing.broke', scenery: kind.id, at: cellOf(cell), cells: [...landing.cells] });
  world.followUps.push(landing);
}

export function shatter(world: World, cell: Cell): void {
  if (world.terrain.tileAt(cell) !== '=') return;
  world.terrain.setTile(cell, '.');
  world.emit({ type: 'glass.shattered', at: cellOf(cell) });
  makeNoise(world, cell, { name: 'crash', loudness: GLASS_CARRIES, sense: 'heard-combat', by: null });
}
