import { featuresOf, isFree, isRestful } from '../../world/bodies/cells.ts';
import { flood } from '../../world/grid/flood.ts';
import { type Cell, cellOf, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import { hasRoomFor } from '../../world/items/loot.ts';
import { AREA_RADIUS, bestGround, nameOfPlace, preyIn } from '../../world/party/hunting.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import { begin, type Planner, stalk } from './planner.ts';

/** What a party that has rested does next. */

const STROLL = 3;
const FORAGING_STEPS = 10;

/** A band sits and talks between two fights. The player's party is in a hurry. */
export const REST_TICKS = { band: 12 * TICKS_PER_SECOND, player: TICKS_PER_SECOND };

function itemToFetch({ world, party, head, shunned }: Planner): Cell | undefined {
  const items = featuresOf(world, 'item').filter(
    (each) =>
      stepsBetween(each, head) <= FORAGING_STEPS &&
      (!party.isBand || hasRoomFor(world, head, each.item)) &&
      !world.terrain.isHazard(each) &&
      !shunned.some((other) => sameCell(other, each)) &&
      world.crowd.foes.every((foe) => stepsBetween(foe, each) > AREA_RADIUS),
  );
  return items.find((item) => !sameCell(item, head) && world.distances.to(item, true).costFrom(head) <= FORAGING_STEPS);
}

/** One whose home is on another floor makes for the stairs. */
export function homeOf({ world, party, head }: Planner): Cell | undefined {
  const home = party.isBand ? wandererOf(world, head.id)?.home : undefined;
  return home === undefined || home.level === world.level.id ? home : (world.level.start ?? head);
}

/** With nothing to hunt, a band goes home and pokes about there. The player's party says so, once. */
function potter(planner: Planner): void {
  const { world, party, head } = planner;
  const home = homeOf(planner);
  if (home === undefined) {
    if (world.now - party.tactics.context.since < 2 * REST_TICKS.player)
      world.emit({ type: 'party.idled', member: head.id });
  } else if (stepsBetween(home, head) > STROLL) begin(planner, 'go-home', home);
  else {
    const spots = flood(world.terrain, home, { within: STROLL, enters: (cell) => isRestful(world, cell) });
    const spot = world.random.getItem(spots.filter((cell) => isFree(world, cell)));
    if (spot !== null) begin(planner, 'gather', spot);
  }
}

export function chooseWork(planner: Planner): void {
  const { world, party, head } = planner;
  const { area } = party.tactics.context;
  const item = itemToFetch(planner);
  const prey = preyIn(world, planner, head) ?? (area === null ? undefined : preyIn(world, planner, area));
  // Where it last stood in peace is where it will run to.
  party.tactics.send({ type: 'plan.rest', goal: cellOf(head), now: party.tactics.context.since });
  if (item !== undefined) begin(planner, 'gather', item);
  else if (prey !== undefined) stalk(planner, prey);
  else {
    const ground = bestGround(world, planner);
    if (ground === undefined) {
      potter(planner);
      return;
    }
    const why = planner.shunned.some((cell) => area !== null && stepsBetween(cell, area) <= 2 * AREA_RADIUS)
      ? 'driven-off'
      : 'emptied';
    world.emit({
      type: 'party.roamed',
      member: head.id,
      to: cellOf(ground),
      ...nameOfPlace(world, ground),
      why,
      foe: ground.foe,
      fit: ground.fit,
    });
    begin(planner, 'roam', ground);
  }
}
