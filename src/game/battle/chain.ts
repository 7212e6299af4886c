import type { ChainEvent } from '../../machines/chain.ts';
import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { isEngaged } from '../../world/battle/aggro.ts';
import { cellsOf, isFriendly } from '../../world/battle/areas.ts';
import { artsOf, landArt } from '../../world/battle/arts.ts';
import { changeGauge, FULL_GAUGE, gaugeOf } from '../../world/battle/gauge.ts';
import { isArea } from '../../world/battle/shapes.ts';
import { draw, targetOf } from '../../world/battle/weapons.ts';
import { healthOf, isAble, whyNotAble } from '../../world/bodies/stats.ts';
import { least } from '../../world/choose.ts';
import type { Art } from '../../world/content/battle.ts';
import { cellOf, sameCell } from '../../world/grid/geometry.ts';
import { hasLineOfFire } from '../../world/grid/sight.ts';
import { foesInSight, knownBody } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';

/** The chain attack: time stops, and each standing member in turn casts one art, whatever its range or cooldown, but through no wall. */

/** The foes that a chain attack is for: the leader's target, and then the others of the fight that are in sight. */
function chainFoes({ world }: GameState, { leader }: Party): Body[] {
  const target = knownBody(world, targetOf(world, leader)?.id);
  const engaged = foesInSight(world, leader).filter((other) => other !== target && isEngaged(world, other, leader));
  return target === undefined ? engaged : [target, ...engaged];
}

/** The first of them that a caster has a line to. */
export function chainVictim(game: GameState, party: Party, caster: Body): Body | undefined {
  return chainFoes(game, party).find((foe) => hasLineOfFire(game.world.terrain, caster, foe));
}

function hasSomethingToCast(game: GameState, party: Party, caster: Body | undefined): boolean {
  if (caster === undefined || !isAble(game.world, caster)) return false;
  const hasVictim = chainVictim(game, party, caster) !== undefined;
  return artsOf(game.world, caster).some((art) => hasVictim || isFriendly(art));
}

export function tellChain({ world }: GameState, party: Party, event: ChainEvent): void {
  for (const happening of party.chain.send(event)) world.emit(happening);
}

export function chainCaster({ world }: GameState, party: Party): Body | undefined {
  return world.crowd.get(party.chain.context.queue[0]);
}

/** Whether a chain attack is worth offering now. */
export function mayChain(game: GameState, party: Party): boolean {
  const { world } = game;
  const isReady = party.inBattle && isAble(world, party.leader) && gaugeOf(world, party.leader) >= FULL_GAUGE;
  return isReady && party.bodies.some((body) => chainVictim(game, party, body) !== undefined);
}

export function beginChain(game: GameState, seat: Seat): Answer {
  const { world } = game;
  const party = game.partyOf(seat);
  const { leader } = party;
  const unable = whyNotAble(world, leader);
  if (unable !== null) return refuse(unable);
  if (gaugeOf(world, leader) < FULL_GAUGE)
    return refuse('gauge-low', 'A chain attack takes all three bars of the party gauge.');
  const [victim] = chainFoes(game, party);
  if (victim === undefined) return refuse('not-in-battle');
  if (party.bodies.every((body) => chainVictim(game, party, body) === undefined)) return refuse('no-line');
  const members = party.bodies.filter((body) => isAble(world, body) && body.sheet.arts.length > 0).map(({ id }) => id);
  if (members.length === 0) return refuse('no-art');
  draw(world, leader);
  leader.target = victim.id;
  changeGauge(world, leader, -FULL_GAUGE);
  for (const each of world.state.seats) if (each.party === party.id) game.cursorOf(each).send({ type: 'close' });
  tellChain(game, party, { type: 'begin', members });
  return ACCEPTED;
}

function castInChain(game: GameState, party: Party, caster: Body, art: Art, victim: Body | undefined): void {
  const { world } = game;
  const { multiplier } = party.chain.context;
  if (isFriendly(art) || victim === undefined) {
    const worstHurt = least(party.bodies, (ally) => (ally.hp > 0 ? healthOf(world, ally) : Number.POSITIVE_INFINITY));
    landArt(world, caster, art, worstHurt, null, { multiplier });
    return;
  }
  const area = isArea(art) ? cellsOf(world.terrain, art, caster, victim).filter((cell) => !sameCell(cell, victim)) : [];
  landArt(world, caster, art, victim, [...area, cellOf(victim)], { multiplier });
}

function healthOfFoes({ world }: GameState): number {
  return world.crowd.foes.reduce((total, { hp }) => total + hp, 0);
}

export function castChainArt(game: GameState, seat: Seat, slot: number): Answer {
  const { world } = game;
  const party = game.partyOf(seat);
  const caster = chainCaster(game, party);
  if (caster === undefined) return refuse('not-chaining');
  // The host may cast for anyone, so that a visitor who has looked away cannot hold up a stopped game.
  if (seat.visitor !== undefined && seat.visitor.member !== caster.id)
    return refuse('chaining', "It is another member's turn in the chain.");
  const art = artsOf(world, caster)[slot];
  if (art === undefined) return refuse('no-art');
  const victim = chainVictim(game, party, caster);
  if (victim === undefined && !isFriendly(art)) return refuse('no-line');
  party.leader.target = chainFoes(game, party)[0]?.id ?? null;
  const healthBefore = healthOfFoes(game);
  castInChain(game, party, caster, art, victim);
  const damage = party.chain.context.damage + healthBefore - healthOfFoes(game);
  tellChain(game, party, { type: 'cast', growth: world.settings.battle.chainGrowth, damage });
  return ACCEPTED;
}

/** Backing out before anyone has cast costs nothing. */
export function cancelChain(game: GameState, party: Party): Answer {
  if (!party.isChaining) return refuse('not-chaining');
  if (party.chain.context.casts === 0) game.world.state.gauges[party.id] = FULL_GAUGE;
  tellChain(game, party, { type: 'end' });
  return ACCEPTED;
}

/** Ends a chain that has run out of foes, and passes over a caster who has left, has fallen or has nothing to cast. */
export function advanceChain(game: GameState, party: Party): void {
  if (party.isChaining && chainFoes(game, party).length === 0) tellChain(game, party, { type: 'end' });
  while (party.isChaining && !hasSomethingToCast(game, party, chainCaster(game, party)))
    tellChain(game, party, { type: 'pass' });
}
