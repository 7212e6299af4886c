import { isEngaged } from '../../world/battle/aggro.ts';
import { isInReach } from '../../world/battle/shapes.ts';
import { isUnderAttack } from '../../world/battle/weapons.ts';
import { featuresOf, isFree, isRestful } from '../../world/bodies/cells.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { stepsTo } from '../../world/bodies/walking.ts';
import { most } from '../../world/choose.ts';
import { flood } from '../../world/grid/flood.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { cellOf, sameCell, stepsBetween } from '../../world/grid/geometry.ts';
import type { Body } from '../../world/state.ts';
import { AREA_RADIUS, bestGround, nameOfPlace, preyIn } from '../../world/tactics/grounds.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import { hasRoomFor } from '../../world/wanderers/pouch.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import type { World } from '../../world/world.ts';
import type { Game } from '../game.ts';
import type { Party } from '../party/party.ts';
import type { BrainPlan } from './tactics-machine.ts';

/** For each state of the brain, what would end it. It moves a party only by giving its head the orders that a player can. */

const RESTED = 0.9;
const POUNCE = 6;
const STROLL = 3;
const FORAGING_STEPS = 10;
const STALLED_AFTER = 5 * TICKS_PER_SECOND;
const SHUN_TICKS = 180 * TICKS_PER_SECOND;
const RETREAT_STEPS = 40;
const LONGEST_RETREAT = 20 * TICKS_PER_SECOND;
/** A band sits and talks between two fights. The player's party is in a hurry. */
const REST_TICKS = { band: 12 * TICKS_PER_SECOND, player: TICKS_PER_SECOND };

interface Planner {
  world: World;
  party: Party;
  head: Body;
  shunned: Cell[];
}

function begin({ world, party }: Planner, plan: BrainPlan, goal: Cell | null = null): void {
  party.tactics.send({ type: `plan.${plan}`, goal: goal && cellOf(goal), now: world.now });
}

function shun({ world, party }: Planner, at: Cell): void {
  party.tactics.send({ type: 'shun', at: cellOf(at), now: world.now, until: world.now + SHUN_TICKS });
  party.tactics.send({ type: 'focus.lost' });
}

function stalk(planner: Planner, prey: Body): void {
  planner.party.tactics.send({ type: 'focus.found', foe: prey.id });
  begin(planner, 'stalk', prey);
}

function findings({ world, party, head, shunned }: Planner): Cell | undefined {
  const items = featuresOf(world, 'item').filter(
    (each) =>
      stepsBetween(each, head) <= FORAGING_STEPS &&
      (!party.isBand || hasRoomFor(world, head, each.item)) &&
      !world.terrain.isHazard(each) &&
      !shunned.some((other) => sameCell(other, each)) &&
      world.crowd.foes.every((foe) => stepsBetween(foe, each) > AREA_RADIUS),
  );
  return items.find((item) => !sameCell(item, head) && stepsTo(world, head, item) <= FORAGING_STEPS);
}

/** One whose home is on another floor makes for the stairs. */
function homeOf({ world, party, head }: Planner): Cell | undefined {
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

function chooseWork(planner: Planner): void {
  const { world, party, head } = planner;
  const { area } = party.tactics.context;
  const item = findings(planner);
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

function isStalled({ world, party, head }: Planner): boolean {
  const lastDeed = Math.max(party.tactics.context.since, ...party.bodies.map(({ actedAt }) => actedAt), head.movedAt);
  return world.now - lastDeed > STALLED_AFTER;
}

/** Ends a walk that has arrived or stalled. Says whether it goes on. */
function walksOn(planner: Planner, within: number): boolean {
  const { goal } = planner.party.tactics.context;
  const hasArrived = goal === null || stepsBetween(planner.head, goal) <= within;
  if (!hasArrived && !isStalled(planner)) return true;
  if (!hasArrived) shun(planner, planner.world.crowd.get(planner.party.focus)?.post ?? goal);
  begin(planner, 'rest');
  return false;
}

/** Somewhere well clear of every foe, by a way that passes none, and toward where it was last at peace. */
function refugeFor({ world, party, head }: Planner): Cell | undefined {
  const haven = party.tactics.context.haven ?? head;
  const foes = world.crowd.foes.filter((foe) => foe.hp > 0 && stepsBetween(foe, head) <= 2 * RETREAT_STEPS);
  const comesNearer =
    (cell: Cell) =>
    (foe: Body): boolean =>
      stepsBetween(foe, cell) < Math.min(stepsBetween(foe, head), isEngaged(world, foe, head) ? 3 : AREA_RADIUS);
  const cells = flood(world.terrain, head, {
    within: RETREAT_STEPS,
    enters: (cell) =>
      !world.terrain.isHazard(cell) && !world.terrain.isCrawlspace(cell) && !foes.some(comesNearer(cell)),
  });
  const safety = (cell: Cell): number => Math.min(RETREAT_STEPS, ...foes.map((foe) => stepsBetween(foe, cell)));
  const best = most(cells, (cell) => safety(cell) * 3 - stepsBetween(cell, haven));
  return best !== undefined && safety(best) > AREA_RADIUS ? best : undefined;
}

/** A party that has only just run, and been caught, stands and fights. */
function mayRetreat({ world, party }: Planner): boolean {
  const hasJustRun = party.tactics.context.shunned.some(
    ({ until }) => until - SHUN_TICKS + LONGEST_RETREAT * 2 > world.now,
  );
  return party.isDistressed && party.brain === 'fighting' && !hasJustRun && world.now % TICKS_PER_SECOND === 0;
}

function fight(planner: Planner): void {
  const { world, party, head } = planner;
  const focus = world.crowd.get(party.focus);
  const refuge = mayRetreat(planner) ? refugeFor(planner) : undefined;
  if (refuge !== undefined) {
    shun(planner, focus?.post ?? head);
    world.emit({ type: 'party.retreated', member: head.id });
    begin(planner, 'retreat', refuge);
  } else if (isUnderAttack(world, party.bodies) && !isStalled(planner)) return;
  else if (focus === undefined || stepsBetween(focus, head) > 2 * POUNCE || party.isDistressed) begin(planner, 'rest');
  else if (isStalled(planner)) {
    shun(planner, focus.post ?? focus);
    begin(planner, 'rest');
  }
}

/** It runs once, to its refuge, and turns on whatever follows it there. */
function retreat(planner: Planner): void {
  const { world, party, head } = planner;
  const { goal, since } = party.tactics.context;
  const pursuers = world.crowd.foes.filter((foe) => isEngaged(world, foe, head));
  const hasStopped =
    goal === null || stepsBetween(head, goal) <= 1 || world.now - Math.max(since, head.movedAt) > TICKS_PER_SECOND;
  const isAtBay =
    hasStopped && (pursuers.some((foe) => stepsBetween(foe, head) <= 3) || world.now - head.hurtAt < TICKS_PER_SECOND);
  if (isAtBay) begin(planner, 'fight');
  else if (pursuers.length === 0 || world.now - since > LONGEST_RETREAT) begin(planner, 'rest');
}

const THOUGHTS: Record<Party['brain'], (planner: Planner) => unknown> = {
  attending: (planner) => begin(planner, 'rest', planner.head),
  resting: (planner) => {
    const { world, party } = planner;
    const rested = world.now - party.tactics.context.since;
    const isFit = party.bodies.every((body) => healthOf(world, body) >= RESTED);
    // With nothing to do, it looks round again only now and then.
    const wait = party.isBand ? REST_TICKS.band : REST_TICKS.player;
    if (isFit && rested >= wait && rested % wait < TICKS_BETWEEN_PLANS) chooseWork(planner);
  },
  roaming: (planner) => {
    const { world, party, head } = planner;
    const { goal } = party.tactics.context;
    const prey =
      goal !== null && stepsBetween(head, goal) <= 2 * AREA_RADIUS ? preyIn(world, planner, goal) : undefined;
    return prey === undefined ? walksOn(planner, 2) : stalk(planner, prey);
  },
  stalking: (planner) => {
    const { world, party, head } = planner;
    const prey = world.crowd.get(party.focus);
    if (prey === undefined) begin(planner, 'rest');
    else if (isInReach(world.terrain, head, prey, POUNCE)) begin(planner, 'fight');
    else if (stepsBetween(prey, party.tactics.context.goal ?? prey) > 3) stalk(planner, prey);
    else walksOn(planner, 1);
  },
  gathering: (planner) => walksOn(planner, 0),
  goingHome: (planner) => walksOn(planner, 1),
  fighting: fight,
  cornered: fight,
  retreating: retreat,
};

export const TICKS_BETWEEN_PLANS = 5;

/** Sends a party that has just been let go back to its own field, before anything else. */
export function sendHome(game: Game, party: Party): void {
  const planner = { world: game.world, party, head: party.leader, shunned: [] };
  begin(planner, 'rest');
  begin(planner, 'go-home', homeOf(planner));
}

export function plan(game: Game, party: Party, head: Body): void {
  const { world } = game;
  const shunned = party.tactics.context.shunned.filter(({ until }) => until > world.now);
  const planner = { world, party, head, shunned };
  const isAtPeace = !['attending', 'fighting', 'retreating', 'cornered'].includes(party.brain);
  if (isAtPeace && isUnderAttack(world, party.bodies)) begin(planner, 'fight');
  else THOUGHTS[party.brain](planner);
}
