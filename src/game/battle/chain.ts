import type { ChainEvent } from '../../machines/chain.ts';
import type { Refusal } from '../../world/answer.ts';
import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { isEngaged } from '../../world/battle/aggro.ts';
import { isFriendly } from '../../world/battle/areas.ts';
import { artsOf, landArt, landFollowUps } from '../../world/battle/arts.ts';
import { changeGauge, FULL_GAUGE, gaugeOf } from '../../world/battle/gauge.ts';
import { linkOf, paintInChain } from '../../world/battle/links.ts';
import { draw, targetOf } from '../../world/battle/weapons.ts';
import { healthOf, isAble, whyNotAble } from '../../world/bodies/stats.ts';
import { least } from '../../world/choose.ts';
import type { Art } from '../../world/content/battle.ts';
import { hasLineOfFire } from '../../world/grid/sight.ts';
import { foesInSight, knownBody } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { Party } from '../party/party.ts';
import type { GameState } from '../state.ts';

/** The chain attack: time stops, and the player picks who casts what, whatever its range or cooldown, but through no wall. */

/** What the first art is multiplied by. */
const OPENING = 2;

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

/** One art that could be cast next. */
export interface ChainChoice {
  caster: Body;
  art: Art;
  slot: number;
  victim: Body | undefined;
  /** How it follows on. Any first art does. With none, it lands and ends the chain. */
  link: string | undefined;
  multiplier: number;
}

/** Nobody goes twice running, and no art is cast twice. */
export function chainChoices(game: GameState, party: Party): ChainChoice[] {
  const { world } = game;
  const { queue, spent, last, casts, multiplier } = party.chain.context;
  const casters = world
    .bodiesOf(queue)
    .filter((body) => isAble(world, body) && (body.id !== last || queue.length === 1));
  return casters.flatMap((caster) => {
    const victim = chainVictim(game, party, caster);
    return artsOf(world, caster).flatMap((art, slot) => {
      if (spent.includes(`${caster.id}/${art.id}`) || (victim === undefined && !isFriendly(art))) return [];
      const link = linkOf(world, caster, art, victim);
      if (casts === 0) return { caster, art, slot, victim, link: link ?? 'opens', multiplier: OPENING };
      return {
        caster,
        art,
        slot,
        victim,
        link,
        multiplier: multiplier + (link ? world.settings.battle.chainGrowth : 0),
      };
    });
  });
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

function castInChain({ world }: GameState, party: Party, { caster, art, victim, multiplier }: ChainChoice): void {
  const more = { multiplier, isDecisive: true };
  const worstHurt = least(party.bodies, (ally) => (ally.hp > 0 ? healthOf(world, ally) : Number.POSITIVE_INFINITY));
  if (isFriendly(art) || victim === undefined) landArt(world, caster, art, worstHurt, null, more);
  else landArt(world, caster, art, victim, paintInChain(world, caster, art, victim), more);
  // What it sets off in the ground counts toward the chain's damage.
  landFollowUps(world);
}

function healthOfFoes({ world }: GameState): number {
  return world.crowd.foes.reduce((total, { hp }) => total + hp, 0);
}

/** The host may choose for anyone, so that a visitor who has looked away cannot hold up a stopped game. */
function whyNotChoose(game: GameState, seat: Seat, member: string): Refusal | undefined {
  const party = game.partyOf(seat);
  if (!party.isChaining) return refuse('not-chaining');
  if (seat.visitor !== undefined && seat.visitor.member !== member)
    return refuse('chaining', "It is another member's turn in the chain.");
  const hasChoice = chainChoices(game, party).some(({ caster }) => caster.id === member);
  return hasChoice ? undefined : refuse('unavailable', 'They cannot go next.');
}

export function pickInChain(game: GameState, seat: Seat, member: string): Answer {
  const refusal = whyNotChoose(game, seat, member);
  if (refusal === undefined) tellChain(game, game.partyOf(seat), { type: 'pick', member });
  return refusal ?? ACCEPTED;
}

/** With no member named, it is the one who is chosen just now. */
export function castChainArt(game: GameState, seat: Seat, slot: number, named: string | undefined): Answer {
  const party = game.partyOf(seat);
  const member = named ?? chainCaster(game, party)?.id ?? '';
  const refusal = whyNotChoose(game, seat, member);
  if (refusal !== undefined) return refusal;
  const choice = chainChoices(game, party).find((each) => each.caster.id === member && each.slot === slot);
  if (choice === undefined) {
    const art = game.world.crowd.get(member)?.sheet.arts[slot];
    if (party.chain.context.spent.includes(`${member}/${art}`))
      return refuse('cooling-down', 'That art has been cast in this chain.');
    return refuse(art === undefined ? 'no-art' : 'no-line');
  }
  const { art, link, multiplier } = choice;
  party.leader.target = chainFoes(game, party)[0]?.id ?? null;
  const healthBefore = healthOfFoes(game);
  if (link !== undefined) game.world.emit({ type: 'chain.linked', member, art: art.id, multiplier });
  castInChain(game, party, choice);
  const damage = party.chain.context.damage + healthBefore - healthOfFoes(game);
  tellChain(game, party, { type: 'pick', member });
  tellChain(game, party, { type: 'cast', art: art.id, isLink: link !== undefined, multiplier, damage });
  return ACCEPTED;
}

/** Backing out before anyone has cast costs nothing. */
export function cancelChain(game: GameState, party: Party): Answer {
  if (!party.isChaining) return refuse('not-chaining');
  if (party.chain.context.casts === 0) game.world.state.gauges[party.id] = FULL_GAUGE;
  tellChain(game, party, { type: 'end' });
  return ACCEPTED;
}

/** Ends a chain that has run out of foes or of arts, and moves the choice off a member who has nothing to cast. */
export function advanceChain(game: GameState, party: Party): void {
  if (!party.isChaining) return;
  const [first] = chainFoes(game, party).length === 0 ? [] : chainChoices(game, party);
  if (first === undefined) tellChain(game, party, { type: 'end' });
  else if (first.caster !== chainCaster(game, party)) tellChain(game, party, { type: 'pick', member: first.caster.id });
}
