import { mend } from '../battle/upkeep.ts';
import { featuresOf, nearestFreeCell } from '../bodies/cells.ts';
import { creatureOf, maxHpOf } from '../bodies/stats.ts';
import type { Cell } from '../grid/geometry.ts';
import { cellOf, sameCell } from '../grid/geometry.ts';
import { freshMind } from '../minds/mind.ts';
import { bench, fieldActive } from '../party/fielding.ts';
import type { Place } from '../state.ts';
import { replenishWanderers, seeOffPassersBy } from '../wanderers/population.ts';
import type { World } from '../world.ts';
import { buildLevel } from './building.ts';

/** Leaves the present level as it is, and makes another the world's. No party body may be on it. */
export function changeLevel(world: World, id: string): void {
  const { state } = world;
  if (state.level.id === id) return;
  for (const foe of [...world.crowd.foes, ...world.crowd.backstage]) {
    // An attack that the party has ducked out of is ready again when it comes back.
    if (foe.windUp !== null) delete foe.cooldowns[foe.windUp.art];
    Object.assign(foe, { target: null, aggro: {}, windUp: null, threat: null });
  }
  state.level.leftAt = world.now;
  state.choices = state.choices.filter(({ level }) => level === null);
  seeOffPassersBy(world);
  if (state.level.id !== '') state.visited[state.level.id] = state.level;
  const known = state.visited[id];
  delete state.visited[id];
  if (known === undefined) buildLevel(world, id);
  else {
    world.enter(known);
    // Those who were left behind have rested for as long as the party has.
    for (const body of world.crowd.thinkers) mend(world, body, world.now - known.leftAt);
  }
  replenishWanderers(world, true);
  world.emit({ type: 'floor.entered', level: id, depth: world.level.depth, name: world.level.name });
}

function arrivalFrom(world: World, level: string, depth: number): Cell {
  const stairs = featuresOf(world, 'stairs');
  const way = depth > world.level.depth ? '>' : '<';
  const arrival = stairs.find(({ to }) => to === level) ?? stairs.find((each) => world.terrain.tileAt(each) === way);
  return (level === world.level.id ? undefined : arrival) ?? world.level.start ?? { x: 0, y: 0 };
}

/** Every active member arrives with the leader, whatever their distance, order or health. */
export function takeStairs(world: World, active: readonly string[], to: string): void {
  const { id, depth } = world.level;
  const travellers = active.flatMap((member) => world.crowd.get(member) ?? []);
  for (const body of travellers) bench(world, body);
  changeLevel(world, to);
  fieldActive(world, active, arrivalFrom(world, id, depth));
  for (const { id: member, hp, hurtAt, statuses, cooldowns, sneaking } of travellers) {
    Object.assign(world.crowd.get(member) ?? {}, { hp, hurtAt, statuses, cooldowns, sneaking });
  }
}

export function placeAt(world: World, cell: Cell, name: string | null = null): Place {
  return { ...cellOf(cell), level: world.level.id, name: name ?? world.level.name };
}

/** Where a wiped party wakes: a forced point, the latest recorded one, the map's start, or where it fell. */
export function respawnPoint(world: World, fellAt: Cell): Place {
  const { forcedRespawn, start } = world.level;
  const { forced, recorded } = world.state.respawn;
  return forced ?? (forcedRespawn && placeAt(world, forcedRespawn)) ?? recorded ?? placeAt(world, start ?? fellAt);
}

/** Foes lose interest, heal fully and return to their posts. A boss's phases begin again. */
export function standFoesDown(world: World): void {
  for (const foe of [...world.crowd.foes, ...world.crowd.backstage]) {
    if (foe.hp <= 0 || foe.mind === null) continue;
    world.crowd.setClaims(foe, []);
    const { placement, thinkAt, tree } = foe.mind;
    foe.mind = freshMind(creatureOf(world.content, foe), placement, thinkAt);
    foe.mind.tree = tree;
    Object.assign(foe, {
      hp: maxHpOf(world, foe),
      target: null,
      aggro: {},
      statuses: [],
      windUp: null,
      threat: null,
      cooldowns: {},
      path: [],
      drawn: false,
    });
    // Those called up by a script have no post, and leave with the fight that called them.
    if (foe.post === null) world.crowd.remove(foe);
    else if (!sameCell(foe, foe.post)) world.crowd.put(foe, nearestFreeCell(world, foe.post) ?? foe);
  }
}
