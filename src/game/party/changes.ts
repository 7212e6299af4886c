import type { PartyEvent } from '../../machines/party.ts';
import { ACCEPTED, type Answer, type Refusal, refuse } from '../../world/answer.ts';
import { draw, sheathe } from '../../world/battle/weapons.ts';
import { definition } from '../../world/content/content.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { cascade } from '../../world/party/column.ts';
import { bench, fieldActive } from '../../world/party/fielding.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import { stopSeat, unseatDisplaced } from '../seats/seat.ts';
import type { GameState } from '../state.ts';
import type { Party } from './party.ts';

/** Every change edits the lists, brings the bodies in line through one spawn path, and emits `party.changed`. */

function presetOf({ content, settings }: World, member: string): string {
  return definition(content, 'member', member).controller ?? settings.party.defaultController;
}

/** A hook that cancels a member's creation keeps them off the field. */
export function whyNotField({ world, companions }: GameState, member: string): Refusal | undefined {
  return companions.whyNotCreate(member, { preset: presetOf(world, member) });
}

/** Gives each fielded member a chart, and puts those that have a seat in their players' hands. */
export function bindMembers({ world, companions }: GameState, party: Party): void {
  for (const member of party.active) {
    if (companions.get(member)?.context.binding) continue;
    const preset = presetOf(world, member);
    // One who is on the field already, as at the start of a run, cannot be left without a mind.
    if (!companions.create(member, { preset }).ok && companions.get(member) === undefined)
      companions.admit(member, { preset });
    companions.bind(member);
  }
  for (const member of party.active.toReversed()) {
    const companion = companions.get(member);
    const isDriven = world.charts.isDriven(member) && member !== party.pilot?.id;
    if (companion !== undefined && companion.isPossessed !== isDriven)
      companions.apply(companion, { op: isDriven ? 'possess' : 'release' });
  }
}

/** After stairs or a wipe the old posts and errands are somewhere else, so everyone follows again. */
export function regroup(game: GameState, party: Party): void {
  for (const member of party.active) {
    const companion = game.companions.get(member);
    if (companion !== undefined && !companion.isFollowing)
      game.companions.apply(companion, { op: 'command', mode: 'follow' });
  }
  party.tactics.send({ type: 'pilot.left' });
  for (const seat of game.world.state.seats) if (seat.party === party.id) stopSeat(seat);
}

/** Switching interrupts neither body. In battle the new one draws and takes the old one's target. */
export function handOver(game: GameState, seat: Seat, old: Body): void {
  const body = game.drivenBy(seat);
  stopSeat(seat);
  old.path = [];
  body.path = [];
  body.sneaking = old.sneaking || game.world.terrain.isCrawlspace(body);
  if (game.partyOf(seat).inBattle) {
    draw(game.world, body);
    body.target = old.target ?? body.target;
  } else sheathe(body);
}

/** When the leader leaves the field, the lead passes over visitors' members if there is anyone else. */
function passOverVisitors({ world }: GameState, party: Party): void {
  const { active } = party;
  const free = active.find((member) => !world.state.seats.some(({ visitor }) => visitor?.member === member));
  if (free !== undefined && free !== active[0])
    party.chart.send({ type: 'active.set', members: cascade(active, free), room: active.length });
}

function bringBodiesInLine(game: GameState, party: Party, before: readonly string[], spot: Cell): void {
  for (const body of game.world.bodiesOf(before)) {
    if (party.active.includes(body.id)) continue;
    bench(game.world, body);
    game.companions.remove(body.id);
  }
  fieldActive(game.world, party.active, spot);
  bindMembers(game, party);
}

/** Those on the roster whom a change would have on the field. */
function fieldedBy(party: Party, event: PartyEvent): string[] {
  if (event.type === 'slot.swap') return [event.member];
  if (event.type === 'active.set') return event.members.filter((member) => party.roster.includes(member));
  const { newcomer } = party.chart.context;
  return event.type === 'newcomer.admit' && event.replacing !== null && newcomer !== null ? [newcomer] : [];
}

export function changeParty(game: GameState, party: Party, event: PartyEvent): Answer {
  const isCaptainsSlot = 'slot' in event && party.active[event.slot] === party.captain;
  const reason = isCaptainsSlot ? 'wanderer-led' : party.whyNot(event);
  if (reason !== undefined) return refuse(reason);
  const { world } = game;
  for (const member of fieldedBy(party, event)) {
    const cancellation = whyNotField(game, member);
    if (cancellation !== undefined) return cancellation;
  }
  const { roster, active, leader } = party;
  party.chart.send(event);
  passOverVisitors(game, party);
  if (String(roster) === String(party.roster) && String(active) === String(party.active)) return ACCEPTED;

  // A tap can only be taken back to the column that it left.
  const leading = world.state.seats.find((seat) => seat.party === party.id && seat.visitor === undefined);
  if (leading !== undefined) leading.lastSwitch = null;
  unseatDisplaced(game, party);
  bringBodiesInLine(game, party, active, cellOf(leader));
  // The errand that the brain gave the old leader was the leader's, and not that member's.
  if (party.leader !== leader && party.pilot === party.leader)
    game.companions.get(leader.id)?.send({ type: 'order.follow' });
  if (party.leader !== leader && leading !== undefined) handOver(game, leading, leader);
  const gone = (from: readonly string[], to: readonly string[]): string[] =>
    from.filter((member) => !to.includes(member));
  for (const member of new Set([...gone(active, party.active), ...gone(roster, party.roster)]))
    world.emit({ type: 'party.left', member });
  for (const member of gone(party.active, active)) world.emit({ type: 'party.joined', member });
  world.emit({ type: 'party.changed', active: [...party.active], reserve: party.reserve });
  if (party.leader !== leader && event.type !== 'switch.undo')
    world.emit({ type: 'party.switched', from: leader.id, to: party.leader.id, before: [...active] });
  return ACCEPTED;
}
