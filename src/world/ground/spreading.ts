import { foeOf } from '../bodies/stats.ts';
import { definition } from '../content/content.ts';
import type { Ground, Layer } from '../content/grounds.ts';
import type { Cell } from '../grid/geometry.ts';
import { CARDINALS, cellsAround, OFFSETS, shifted } from '../grid/geometry.ts';
import { hint } from '../minds/senses.ts';
import { revealFrom, viewersOf } from '../party/knowledge.ts';
import type { Patch } from '../state.ts';
import type { World } from '../world.ts';
import { touchGround } from './footing.ts';
import { LAYERS } from './ground-map.ts';
import { clearGround, mayLie, meet, putGround, reactionAt } from './reactions.ts';
import { thingAt } from './things.ts';

/** What time does to the ground. Only the cells that can change are visited. */

const TICKS_BETWEEN_STEPS = 5;
const CHANCE_TO_DRIFT = 0.55;
const CHANCE_TO_GIVE = 0.015;
const SIDES = CARDINALS.map((way) => OFFSETS[way]);

/** What drifts is as old as what it came from, so a cloud clears all together. */
function drift(world: World, cell: Cell, patch: Patch, ground: Ground): void {
  const open = SIDES.map((side) => shifted(cell, side)).filter(
    (next) => mayLie(world, next, ground) && world.ground.patchAt(next, ground.layer) === undefined,
  );
  for (const next of open) {
    if (world.random.getUniform() >= CHANCE_TO_DRIFT) continue;
    const until = patch.until === null ? null : patch.until - world.random.getUniformInt(0, TICKS_BETWEEN_STEPS);
    world.ground.put(next, ground.layer, { ...patch, since: world.now, until, reach: patch.reach - 1 });
  }
  // One that lasts for ever has to come to rest. Any other waits for a door to open.
  if (open.length === 0 && patch.until === null) world.ground.put(cell, ground.layer, { ...patch, reach: 0 });
}

function age(world: World, cell: Cell, layer: Layer): void {
  const { content, random } = world;
  const patch = world.ground.patchAt(cell, layer);
  if (patch === undefined) return;
  const ground = definition(content, 'ground', patch.id);
  if (patch.until !== null && patch.until <= world.now) {
    if (clearGround(world, cell, layer) && ground.leaves !== undefined)
      putGround(world, cell, definition(content, 'ground', ground.leaves), patch.by);
    return;
  }
  if (patch.reach > 0) drift(world, cell, patch, ground);
  if (ground.gives !== undefined && random.getUniform() < CHANCE_TO_GIVE && !world.ground.patchAt(cell, 'gas'))
    putGround(world, cell, definition(content, 'ground', ground.gives), patch.by, 1);
  if (ground.element === undefined || ground.spreads === 0) return;
  const { element } = ground;
  // In the heart of a blaze each neighbour is more of the same, and need not be asked.
  const isMoreOfIt = (next: Cell): boolean =>
    ground.meets[element] === undefined &&
    layer === 'floor' &&
    world.ground.patchAt(next, layer)?.id === ground.id &&
    world.ground.laidAt(next, 'gas')?.meets[element] === undefined;
  const touched = [cell, ...SIDES.map((side) => shifted(cell, side))].filter(
    (next) =>
      ((!isMoreOfIt(next) && reactionAt(world, next, element)) || thingAt(world, next)) &&
      random.getUniform() < ground.spreads,
  );
  if (touched.length > 0) meet(world, touched, element, { by: world.crowd.get(patch.by), isQuiet: true });
}

/** An alien feels fire on the floor beside it as it does a flamethrower. */
function scareAliens(world: World): void {
  const isFire = (cell: Cell): boolean => world.ground.laidAt(cell, 'floor')?.element === 'fire';
  for (const foe of world.crowd.foes) {
    const flame = foeOf(world.content, foe)?.class === 'alien' ? cellsAround(foe, 1).find(isFire) : undefined;
    if (flame !== undefined && foe.mind !== null) hint(world, foe.mind, 'flamethrower', flame, 1);
  }
}

export function advanceGround(world: World): void {
  if (world.now % TICKS_BETWEEN_STEPS !== 0) return;
  const { version } = world.terrain;
  const due = LAYERS.map((layer) => ({ layer, cells: world.ground.restlessCells(layer) }));
  for (const { layer, cells } of due) for (const cell of cells) age(world, cell, layer);
  if (due.some(({ cells }) => cells.length > 0)) scareAliens(world);
  for (const body of world.crowd.everyone) touchGround(world, body);
  // Smoke that has cleared shows what was behind it.
  if (world.terrain.version !== version) for (const eye of viewersOf(world)) revealFrom(world, eye);
}
