import { ACCEPTED, type Answer, refuse } from '../../world/answer.ts';
import { draw, sheathe } from '../../world/battle/weapons.ts';
import { definition } from '../../world/content/content.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { bench, fieldActive } from '../../world/party/fielding.ts';
import type { Body } from '../../world/state.ts';
import type { Game } from '../game.ts';
import type { Party } from './party.ts';
import type { PartyEvent } from './party-machine.ts';

/** Every change edits the lists, brings the bodies in line through one spawn path, and emits `party.changed`. */

/** Gives each fielded member a chart, and puts the leader's in the player's hands. */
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
    const isDriven = member === party.active[0];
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
  stopSeats(game, party);
}

function stopSeats({ world }: Game, party: Party): void {
  for (const seat of world.state.seats) {
    if (seat.party === party.id) Object.assign(seat, { waitingStep: null, journey: null, lastSwitch: null });
  }
}

/** Switching interrupts neither body. In battle the new leader draws and takes the old leader's target. */
function handOver(game: Game, party: Party, old: Body): void {
  const { leader } = party;
  stopSeats(game, party);
  old.path = [];
  leader.path = [];
  leader.sneaking = old.sneaking || game.world.terrain.tileAt(leader) === '_';
  if (party.inBattle) {
    draw(game.world, leader);
    leader.target = old.target ?? leader.target;
  } else sheathe(leader);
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
  const reason = party.whyNot(event);
  if (reason !== undefined) return refuse(reason);
  const { world } = game;
  const { roster, active, leader } = party;
  party.chart.send(event);
  if (String(roster) === String(party.roster) && String(active) === String(party.active)) return ACCEPTED;

  // A tap can only be taken back to the column that it left.
  for (const seat of world.state.seats) if (seat.party === party.id) seat.lastSwitch = null;
  bringBodiesInLine(game, party, active, cellOf(leader));
  if (party.leader !== leader) handOver(game, party, leader);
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
