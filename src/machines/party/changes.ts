import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { draw, sheathe } from '../../world/battle/weapons.ts';
import { definition } from '../../world/content/content.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { cascade } from '../../world/party/column.ts';
import { bench, fieldActive } from '../../world/party/fielding.ts';
import type { Body, Seat } from '../../world/state.ts';
import type { Game } from '../game.ts';
import { stopSeat } from '../seats/seat.ts';
import { unseatDisplaced } from '../seats/unseating.ts';
import type { Party } from './party.ts';
import type { PartyEvent } from './party-machine.ts';

/** Every change edits the lists, brings the bodies in line through one spawn path, and emits `party.changed`. */

/** Gives each fielded member a chart, and puts those that have a seat in their players' hands. */
export function bindMembers({ world, companions }: Game, party: Party): void {
  for (const member of party.active) {
    if (companions.instance(member)?.context.binding) continue;
    const preset = definition(world.content, 'member', member).controller ?? world.settings.party.defaultController;
    // A hook may change how a member is created, but cannot leave one without a mind.
    if (!companions.create(member, { preset }).ok && companions.instance(member) === undefined)
      companions.admit(member, { preset });
    companions.bind(member);
  }
  for (const member of party.active.toReversed()) {
    const instance = companions.instance(member);
    const isDriven = world.charts.isDriven(member) && member !== party.pilot?.id;
    if (instance !== undefined && instance.isPossessed !== isDriven)
      companions.apply(instance, { op: isDriven ? 'possess' : 'release' });
  }
}

/** After stairs or a wipe the old posts and errands are somewhere else, so everyone follows again. */
export function regroup(game: Game, party: Party): void {
  for (const member of party.active) {
    const instance = game.companions.instance(member);
    if (instance !== undefined && !instance.isFollowing)
      game.companions.apply(instance, { op: 'command', mode: 'follow' });
  }
  party.tactics.send({ type: 'pilot.left' });
  for (const seat of game.world.state.seats) if (seat.party === party.id) stopSeat(seat);
}

/** Switching interrupts neither body. In battle the new one draws and takes the old one's target. */
export function handOver(game: Game, seat: Seat, old: Body): void {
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
function passOverVisitors({ world }: Game, party: Party): void {
  const { active } = party;
  const free = active.find((member) => !world.state.seats.some(({ visitor }) => visitor?.member === member));
  if (free !== undefined && free !== active[0])
    party.chart.send({ type: 'active.set', members: cascade(active, free), room: active.length });
}

function bringBodiesInLine(game: Game, party: Party, before: readonly string[], spot: Cell): void {
  for (const body of game.world.bodiesOf(before)) {
    if (party.active.includes(body.id)) continue;
    bench(game.world, body);
    game.companions.remove(body.id);
  }
  fieldActive(game.world, party.active, spot);
  bindMembers(game, party);
}

export function changeParty(game: Game, party: Party, event: PartyEvent): Answer {
  const isCaptainsSlot = 'slot' in event && party.active[event.slot] === party.captain;
  const reason = isCaptainsSlot ? 'wanderer-led' : party.whyNot(event);
  if (reason !== undefined) return refuse(reason);
  const { world } = game;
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
    game.companions.instance(leader.id)?.send({ type: 'order.follow' });
  if (party.leader !== leader && leading !== undefined) handOver(game, leading, leader);
  const gone = (from: readonly string[], to: readonly string[]): string[] =>
    from.filter((member) => !to.includes(member));
  for (const member of new Set([...gone(active, party.active), ...gone(roster, party.roster)]))
    world.emit({ type: 'party.left', member });
  for (const member of new Set([...gone(party.active, active), ...gone(party.roster, roster)]))
    world.emit({ type: 'party.joined', member });
  world.emit({ type: 'party.changed', active: [...party.active], reserve: party.reserve });
  if (party.leader !== leader && event.type !== 'switch.undo')
    world.emit({ type: 'party.switched', from: leader.id, to: party.leader.id, before: [...active] });
  return ACCEPTED;
}
