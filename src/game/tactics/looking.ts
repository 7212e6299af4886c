import type { Look, TacticsEvent } from '../../machines/tactics.ts';
import { POUNCE } from '../../machines/tactics.ts';
import { engagedWith } from '../../world/battle/aggro.ts';
import { isInReach } from '../../world/battle/shapes.ts';
import { isUnderAttack } from '../../world/battle/weapons.ts';
import { healthOf } from '../../world/bodies/stats.ts';
import { cellOf, stepsBetween } from '../../world/grid/geometry.ts';
import { AREA_RADIUS, preyIn } from '../../world/party/hunting.ts';
import type { Body } from '../../world/state.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import type { Searcher } from './searches.ts';
import { homeOf, SEARCHES } from './searches.ts';

/** Tells the tactics chart what the head of a party sees, and answers what it asks. The chart decides what comes of it. */

export const TICKS_BETWEEN_LOOKS = 5;
const RESTED = 0.9;
const STALLED_AFTER = 5 * TICKS_PER_SECOND;
/** A band sits and talks between two fights. The player's party is in a hurry. */
const REST_TICKS = { band: 12 * TICKS_PER_SECOND, player: TICKS_PER_SECOND };

function searcherOf({ world }: GameState, party: Party, head: Body): Searcher {
  return { world, party, head, shunned: party.tactics.context.shunned.filter(({ until }) => until > world.now) };
}

function viewOf({ world, party, head }: Searcher): Look {
  const { now } = world;
  const { goal, since } = party.tactics.context;
  const focus = world.crowd.get(party.focus);
  const pursuers = engagedWith(world, head);
  const wait = party.isBand ? REST_TICKS.band : REST_TICKS.player;
  const hasStopped =
    goal === null || stepsBetween(head, goal) <= 1 || now - Math.max(since, head.movedAt) > TICKS_PER_SECOND;
  return {
    now,
    at: cellOf(head),
    focus:
      focus === undefined
        ? null
        : {
            at: cellOf(focus),
            home: cellOf(focus.post ?? focus),
            isInReach: isInReach(world.terrain, head, focus, POUNCE),
          },
    isUnderAttack: isUnderAttack(world, party.bodies),
    // With nothing to do, it looks for work again only once in each wait.
    isRested:
      now - since >= wait &&
      (now - since) % wait < TICKS_BETWEEN_LOOKS &&
      party.bodies.every((body) => healthOf(world, body) >= RESTED),
    isStalled: now - Math.max(since, head.movedAt, ...party.bodies.map(({ actedAt }) => actedAt)) > STALLED_AFTER,
    isPursued: pursuers.length > 0,
    isAtBay:
      hasStopped && (pursuers.some((foe) => stepsBetween(foe, head) <= 3) || now - head.hurtAt < TICKS_PER_SECOND),
  };
}

function tellTactics(searcher: Searcher, event: TacticsEvent): void {
  const { world, party, head } = searcher;
  const { now } = world;
  for (const effect of party.tactics.offer(event)) {
    if (effect.type === 'search') {
      const found = SEARCHES[effect.wanted](searcher);
      const foe = found !== undefined && 'id' in found ? found.id : undefined;
      tellTactics(
        searcher,
        found === undefined
          ? { type: 'nothing', now }
          : { type: 'found', now, goal: cellOf(found), ...(foe && { foe }) },
      );
    } else world.emit({ type: effect.type === 'sayRetreat' ? 'party.retreated' : 'party.idled', member: head.id });
  }
}

export function look(game: GameState, party: Party, head: Body): void {
  const { world } = game;
  const searcher = searcherOf(game, party, head);
  const { goal } = party.tactics.context;
  const isNearItsGround = party.brain === 'roaming' && goal !== null && stepsBetween(head, goal) <= 2 * AREA_RADIUS;
  const prey = isNearItsGround ? preyIn(world, searcher, goal) : undefined;
  if (prey !== undefined)
    tellTactics(searcher, { type: 'prey.seen', now: world.now, goal: cellOf(prey), foe: prey.id });
  tellTactics(searcher, { type: 'look', ...viewOf(searcher) });
}

/** Sends a band that has just been let go back to its own field, before anything else. */
export function sendHome(game: GameState, band: Party): void {
  const searcher = searcherOf(game, band, band.leader);
  tellTactics(searcher, { type: 'dismissed', now: game.world.now, goal: cellOf(homeOf(searcher) ?? band.leader) });
}
