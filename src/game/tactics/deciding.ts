import { sheathe } from '../../world/battle/weapons.ts';
import { healthOf, isAble } from '../../world/bodies/stats.ts';
import { sameCell } from '../../world/grid/geometry.ts';
import { bestHerbFor, takeHerb, takeOwnHerb } from '../../world/items/herbs.ts';
import { cascade } from '../../world/party/column.ts';
import { isLosing } from '../../world/party/distress.ts';
import { chooseFocus } from '../../world/party/focus.ts';
import type { Body } from '../../world/state.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import { changeParty } from '../party/changes.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';
import { look, TICKS_BETWEEN_LOOKS } from './looking.ts';

/** Runs the four parts of a party, and turns what they decide into orders for its members. */

const HERB_BELOW = 0.5;

/** The focus follows the fight at once, and distress as often as plans are made. */
export function judgeFight({ world }: GameState, party: Party): void {
  const { tactics, pilot } = party;
  const isDistressed =
    party.inBattle &&
    (world.now % TICKS_BETWEEN_LOOKS === 0 ? isLosing(world, party.bodies, party.isDistressed) : party.isDistressed);
  if (isDistressed !== party.isDistressed) tactics.send({ type: isDistressed ? 'distress.began' : 'distress.ended' });
  const focus = party.brain === 'retreating' ? undefined : chooseFocus(world, party, party.head, pilot !== undefined);
  if ((focus?.id ?? null) !== party.focus)
    tactics.send(focus === undefined ? { type: 'focus.lost' } : { type: 'focus.found', foe: focus.id });
}

/** Wanderers use their own herbs when hurt. The bag is opened only for a party that is farming, and losing. */
function useHerbs({ world }: GameState, party: Party): void {
  const opensBag = party.isDistressed && !party.isBand && party.pilot === party.leader;
  for (const body of party.bodies) {
    const hasHerbs = opensBag || (wandererOf(world, body.id)?.herbs.length ?? 0) > 0;
    if (body.hp <= 0 || !hasHerbs || healthOf(world, body) >= HERB_BELOW) continue;
    takeOwnHerb(world, body);
    const herb = opensBag ? bestHerbFor(world, body) : undefined;
    if (herb !== undefined) takeHerb(world, body, herb);
  }
}

/** Nobody is there to switch when the head falls, so the lead passes by itself. */
function passTheLead(game: GameState, party: Party): void {
  const next = party.bodies.find((body) => isAble(game.world, body) && !game.world.charts.isDriven(body.id));
  if (next === undefined || party.captain !== null) return;
  const change = { type: 'active.set', members: cascade(party.active, next.id), room: party.active.length } as const;
  if (party.isBand) party.chart.send(change);
  else changeParty(game, party, change);
}

function giveOrders({ companions }: GameState, party: Party, head: Body): void {
  const { goal } = party.tactics.context;
  const { snapshot } = party.tactics;
  const isWalking = goal !== null && snapshot.hasTag('walking');
  const mustFallBack = snapshot.hasTag('fallingBack');
  for (const body of party.bodies) {
    const companion = companions.get(body.id);
    if (companion === undefined || companion.isPossessed) continue;
    const { target } = companion.context;
    if (body === head && isWalking && (target === null || !sameCell(target, goal)) && !sameCell(body, goal))
      companion.send({ type: 'order.move', target: goal });
    else if (body === head && !isWalking && !companion.isFollowing) companion.send({ type: 'order.follow' });
    else if (body !== head && companion.activity.startsWith('battle')) {
      const isFallingBack = companion.activity === 'battle.fallingBack';
      if (isFallingBack !== mustFallBack) companion.send({ type: isFallingBack ? 'rally' : 'fall-back' });
    }
  }
  head.sneaking = false;
  if (mustFallBack) sheathe(head);
}

export function decide(game: GameState, party: Party): void {
  const { world } = game;
  if (world.now % TICKS_BETWEEN_LOOKS !== 0 || party.isWiping) return;
  useHerbs(game, party);
  if (party.pilot !== undefined && party.pilot.hp <= 0) passTheLead(game, party);
  const head = party.pilot;
  if (head === undefined || head.hp <= 0) return;
  look(game, party, head);
  giveOrders(game, party, head);
}
