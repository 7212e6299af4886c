import { mend } from '../battle/upkeep.ts';
import { featuresOf } from '../bodies/cells.ts';
import type { Cell } from '../grid/geometry.ts';
import { bench, fieldActive } from '../party/fielding.ts';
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
    Object.assign(foe, { target: null, aggro: {}, windUp: null });
  }
  state.level.leftAt = world.now;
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
