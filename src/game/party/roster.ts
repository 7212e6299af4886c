import { ACCEPTED, type Answer, type Reason, refuse } from '../../world/answer.ts';
import { lookUp } from '../../world/content/content.ts';
import { partyLevel, setLevel } from '../../world/party/experience.ts';
import { sheetOf } from '../../world/party/fielding.ts';
import type { Seat } from '../../world/state.ts';
import { wandererOf } from '../../world/wanderers/register.ts';
import type { GameState } from '../state.ts';
import { changeParty, whyNotField } from './changes.ts';
import type { Party } from './party.ts';
import { setLeader, switchFacts, whyNotSwitch } from './switching.ts';

export interface Recruiting {
  member: string;
  activate?: boolean | undefined;
  atPartyLevel?: boolean | undefined;
}

export function recruit(
  game: GameState,
  party: Party,
  { member, activate = true, atPartyLevel = true }: Recruiting,
): Answer {
  const { world } = game;
  if (lookUp(world.content, 'member', member) === undefined)
    return refuse('unknown-member', `There is no member called "${member}".`);
  if (party.roster.includes(member)) return ACCEPTED;
  if (wandererOf(world, member) !== undefined) return refuse('unknown-member', 'A wanderer is invited, not recruited.');
  // Asked first, since even looking at a stranger's sheet counts them as having joined.
  const cancellation = activate ? whyNotField(game, member) : undefined;
  if (cancellation !== undefined) return cancellation;
  // A guest's level is not the party's to hand on.
  const level = wandererOf(world, party.leader.id) === undefined ? party.leader.sheet.level : partyLevel(world, party);
  if (sheetOf(world, member).level < level && atPartyLevel) setLevel(world, member, level);
  const answer = changeParty(game, party, {
    type: 'member.add',
    member,
    activate,
    room: world.settings.party.maxActive,
  });
  if (answer.ok) world.emit({ type: 'member.recruited', member });
  if (party.chart.context.newcomer === member) world.emit({ type: 'party.full', member });
  return answer;
}

/** Strangers in the list are dropped and logged. */
export function setActive(game: GameState, party: Party, members: string[]): Answer {
  const strangers = members.filter((member) => !party.roster.includes(member));
  if (strangers.length > 0) game.world.emit({ type: 'party.dropped', strangers });
  return changeParty(game, party, { type: 'active.set', members, room: game.world.settings.party.maxActive });
}

/** A swap of the leader with an active member, either way round, counts as setting the leader. */
function leaderBySwap({ active }: Party, slot: number, member: string): string | undefined {
  if (slot === 0 && active.includes(member)) return member;
  return member === active[0] ? active[slot] : undefined;
}

export function swap(game: GameState, seat: Seat, slot: number, member: string): Answer {
  const party = game.partyOf(seat);
  const leader = leaderBySwap(party, slot, member);
  if (leader !== undefined) return setLeader(game, seat, leader);
  return changeParty(game, party, { type: 'slot.swap', slot, member, room: game.world.settings.party.maxActive });
}

/** "Can assign": why a swap would be refused, if it would. */
export function whyNotAssign(game: GameState, seat: Seat, slot: number, member: string): Reason | undefined {
  const party = game.partyOf(seat);
  const leader = leaderBySwap(party, slot, member);
  if (leader !== undefined)
    return whyNotSwitch(game, seat, { type: 'leader.set', member: leader, facts: switchFacts(game, seat) });
  return party.whyNot({ type: 'slot.swap', slot, member, room: game.world.settings.party.maxActive });
}

/** "Can change": why the line-up is locked, if it is. */
export function whyNotChange(party: Party): Reason | undefined {
  const reason = party.whyNot({ type: 'slot.clear', slot: 0 });
  return reason === 'last-member' ? undefined : reason;
}
