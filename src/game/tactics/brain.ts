import { isInReach } from '../../world/battle/shapes.ts';
import { isUnderAttack } from '../../world/battle/weapons.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { stepsBetween } from '../../world/grid/geometry.ts';
import { AREA_RADIUS, preyIn } from '../../world/party/hunting.ts';
import type { Body } from '../../world/state.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import { chooseWork, homeOf, REST_TICKS } from './choosing-work.ts';
import { begin, isStalled, type Planner, shun, stalk } from './planner.ts';
import { mayRetreat, refugeFor, retreat } from './retreating.ts';

/** For each state of the brain, what would end it. It moves a party only by giving its head the orders that a player can. */

const RESTED = 0.9;
const POUNCE = 6;

/** Ends a walk that has arrived or stalled. Says whether it goes on. */
function walksOn(planner: Planner, within: number): boolean {
  const { goal } = planner.party.tactics.context;
  const hasArrived = goal === null || stepsBetween(planner.head, goal) <= within;
  if (!hasArrived && !isStalled(planner)) return true;
  if (!hasArrived) shun(planner, planner.world.crowd.get(planner.party.focus)?.post ?? goal);
  begin(planner, 'rest');
  return false;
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
export function sendHome(game: GameState, party: Party): void {
  const planner = { world: game.world, party, head: party.leader, shunned: [] };
  begin(planner, 'rest');
  begin(planner, 'go-home', homeOf(planner));
}

export function plan(game: GameState, party: Party, head: Body): void {
  const { world } = game;
  const shunned = party.tactics.context.shunned.filter(({ until }) => until > world.now);
  const planner = { world, party, head, shunned };
  const isAtPeace = !['attending', 'fighting', 'retreating', 'cornered'].includes(party.brain);
  if (isAtPeace && isUnderAttack(world, party.bodies)) begin(planner, 'fight');
  else THOUGHTS[party.brain](planner);
}
