import type { Answer } from '../../world/answer.ts';
import { refuse } from '../../world/answer.ts';
import { artsOf, whyNotAim, whyNotArt } from '../../world/battle/arts.ts';
import { wouldTake } from '../../world/battle/statuses.ts';
import { aimToAnswer, likeliestAim, readyTalentOf, threateningFoes } from '../../world/battle/talents.ts';
import { targetOf } from '../../world/battle/weapons.ts';
import { comboStepOf } from '../../world/companions/arts.ts';
import { rotate } from '../../world/party/column.ts';
import { knownBody } from '../../world/party/knowledge.ts';
import type { Body, Seat } from '../../world/state.ts';
import { answerInSwitch } from '../../world/threats/threatening.ts';
import type { World } from '../../world/world.ts';
import { switchFacts, switchTo } from '../party/switching.ts';
import type { GameState } from '../state.ts';

/** Whom the moment calls for. */

export interface Call {
  member: Body;
  why: 'threat' | 'combo' | 'talent';
  /** The foe whose threat they can end, or that is open to their combo step. */
  foe: Body | undefined;
}

/** Of those who could, one who can do it from where they stand comes first, and the driven body before the rest. */
function answererOf(world: World, foe: Body, members: readonly Body[]): Body | undefined {
  const able = members.flatMap((member) => {
    const talent = readyTalentOf(world, member);
    const aim = talent && aimToAnswer(world, talent, foe);
    return talent && aim ? { member, isInReach: whyNotAim(world, member, talent, aim) === null } : [];
  });
  return (able.find(({ isInReach }) => isInReach) ?? able[0])?.member;
}

/** Of several threats, a talent goes first to one that is in its range. */
function foeAnsweredBy(world: World, member: Body): Body | undefined {
  const talent = readyTalentOf(world, member);
  const aim = talent && likeliestAim(world, member, talent);
  return talent && threateningFoes(world).find((foe) => aimToAnswer(world, talent, foe) === aim);
}

function canLandCombo(world: World, member: Body, foe: Body): boolean {
  return artsOf(world, member).some((art) => {
    const step = comboStepOf(world, art);
    return step?.after !== undefined && wouldTake(world, foe, step) && whyNotArt(world, member, art, foe) === null;
  });
}

/** A member whose ready talent ends the threat of the moment, else one who can land the open combo, else the next whose talent is ready. */
export function calledFor(game: GameState, seat: Seat): Call | undefined {
  const { world } = game;
  const driven = game.drivenBy(seat);
  const { able } = switchFacts(game, seat);
  const members = world.bodiesOf(rotate(game.partyOf(seat).active, driven.id).filter((id) => able.includes(id)));
  for (const foe of threateningFoes(world)) {
    const relief = members.find(({ id }) => answerInSwitch(world, foe, driven.id, id));
    if (relief !== undefined) return { member: relief, why: 'threat', foe };
    const member = answererOf(world, foe, members);
    if (member !== undefined) return { member, why: 'threat', foe: foeAnsweredBy(world, member) ?? foe };
  }
  const foe = knownBody(world, targetOf(world, driven)?.id);
  const finisher = foe && members.find((member) => canLandCombo(world, member, foe));
  if (finisher !== undefined) return { member: finisher, why: 'combo', foe };
  const next = members.find((member) => member !== driven && readyTalentOf(world, member) !== undefined);
  return next && { member: next, why: 'talent', foe: undefined };
}

export function switchToCalled(game: GameState, seat: Seat): Answer {
  const call = calledFor(game, seat);
  if (call === undefined) return refuse('nobody-available', "Nobody else's talent is ready.");
  if (call.member === game.drivenBy(seat)) return refuse('unavailable', 'You are the one who is called for.');
  const answer = switchTo(game, seat, call.member.id);
  if (answer.ok && call.why === 'combo') call.member.target = call.foe?.id ?? null;
  return answer;
}
