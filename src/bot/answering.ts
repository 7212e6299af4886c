import { isFriendly } from '../world/battle/areas.ts';
import { landingOfArt, whyNotAim } from '../world/battle/arts.ts';
import { isInReach } from '../world/battle/shapes.ts';
import { aimToAnswer, readyTalentOf, threateningFoes } from '../world/battle/talents.ts';
import { featuresOf } from '../world/bodies/cells.ts';
import { foeOf, healthOf, isAble } from '../world/bodies/stats.ts';
import { least } from '../world/choose.ts';
import type { Effect } from '../world/content/effects.ts';
import { appraise, endangeredBy, foresee, foreseeAnswers } from '../world/effects/applying.ts';
import { optionsIn } from '../world/effects/catalogue.ts';
import type { Landing } from '../world/effects/landing.ts';
import { effectsOfArt } from '../world/effects/short-keys.ts';
import { cellOf, sameCell, stepsBetween } from '../world/grid/geometry.ts';
import { landingOfThing, thingAt } from '../world/ground/things.ts';
import { bagItems } from '../world/items/bag.ts';
import { knownBodyAt, partySees } from '../world/party/knowledge.ts';
import type { Body } from '../world/state.ts';
import { landingOf, landingsOfThrow, THROWING_RANGE } from '../world/stealth/throwing.ts';
import { answerInSwitch } from '../world/threats/threatening.ts';
import type { World } from '../world/world.ts';
import type { Player } from './player.ts';

/** How the careful bot uses talents, things and throwables. It sees a threat a person's moment after it begins. */

const NOTICE_TICKS = 16;
/** What it holds a talent for, when no foe in the fight could threaten. */
const WORTHWHILE_HARM = 2;

export function laysGround(effects: readonly Effect[]): boolean {
  return optionsIn(effects, 'ground').length > 0;
}

export function isSafe({ world, body }: Player, landings: readonly Landing[]): boolean {
  return landings.every((landing) => endangeredBy(world, body, foresee(world, landing)).length === 0);
}

/** Switches to a member whose talent ends a threat, or uses it, or walks to where it can. Says whether it did any. */
function answerByTalent(player: Player, foe: Body): boolean {
  const { world, game, body } = player;
  const members = player.does('switching') ? game.party.bodies : [body];
  const plans = members.flatMap((member) => {
    const talent = readyTalentOf(world, member);
    const aim = talent && aimToAnswer(world, talent, foe);
    const isAllowed = talent && (player.does('ground') || isFriendly(talent) || !laysGround(effectsOfArt(talent)));
    return talent && aim && isAllowed
      ? { member, talent, aim, isInReach: whyNotAim(world, member, talent, aim) === null }
      : [];
  });
  const plan = plans.find(({ isInReach }) => isInReach) ?? least(plans, ({ member, aim }) => stepsBetween(member, aim));
  if (plan === undefined) return false;
  const { member, talent, aim, isInReach: isThere } = plan;
  if (member !== body) return player.give({ type: 'switch.to', member: member.id });
  if (isThere) return player.give({ type: 'talent', who: aim.id });
  player.goal = player.find((cell) => isInReach(world.terrain, cell, aim, talent.range), 8);
  return player.goal !== undefined;
}

/** What breaking each thing in reach of a bolt would land. */
function thingsInReach({ world, body }: Player): Landing[] {
  return featuresOf(world, 'scenery')
    .filter(
      (at) =>
        stepsBetween(at, body) <= THROWING_RANGE &&
        thingAt(world, at) &&
        partySees(world, at) &&
        sameCell(landingOf(world, body, at), at),
    )
    .flatMap((at) => landingOfThing(world, at, body) ?? []);
}

function bodiesUnder({ world }: Player, { cells }: Landing): Body[] {
  return cells.flatMap((cell) => knownBodyAt(world, cell) ?? []).filter(({ hp }) => hp > 0);
}

/** A threat is worth singeing a friend or two who can stand it. */
function answerByThing(player: Player, foe: Body): boolean {
  const { world } = player;
  const thing = thingsInReach(player).find((landing) => {
    const friends = bodiesUnder(player, landing).filter(({ team }) => team !== 'foe');
    return (
      foreseeAnswers(world, landing).includes(foe) &&
      friends.length <= 2 &&
      friends.every((friend) => healthOf(world, friend) > 0.6)
    );
  });
  return thing !== undefined && player.give({ type: 'throw', at: thing.aim });
}

function answerByItem(player: Player, foe: Body): boolean {
  const { world, body } = player;
  const item = bagItems(world).find((each) => {
    const landings = each.type === 'throwable' ? landingsOfThrow(world, body, landingOf(world, body, foe), each) : [];
    const isAllowed = player.does('ground') || !landings.some(({ effects }) => laysGround(effects));
    return (
      isAllowed && landings.some((landing) => foreseeAnswers(world, landing).includes(foe)) && isSafe(player, landings)
    );
  });
  return item !== undefined && player.give({ type: 'throw', at: cellOf(foe), item: item.id });
}

function answerBySwitch(player: Player, foe: Body): boolean {
  const { world, game, body } = player;
  const relief = game.party.bodies.find((each) => isAble(world, each) && answerInSwitch(world, foe, body.id, each.id));
  return relief !== undefined && player.does('switching') && player.give({ type: 'switch.to', member: relief.id });
}

/** Takes one step toward answering the threat that lands soonest, of those that it can. Says whether it did. */
export function answerThreats(player: Player): boolean {
  const { world } = player;
  player.goal = undefined;
  return threateningFoes(world)
    .filter(({ threat }) => world.now - (threat?.since ?? 0) >= NOTICE_TICKS)
    .some(
      (foe) =>
        answerBySwitch(player, foe) ||
        (player.does('ground') && answerByThing(player, foe)) ||
        answerByTalent(player, foe) ||
        (player.does('items') && answerByItem(player, foe)),
    );
}

/** Breaks a thing that has foes round it and no friend, unless one of them has a threat to save it for. */
export function useGround(player: Player, foes: readonly Body[]): boolean {
  const { world } = player;
  const isWorthIt = (landing: Landing): boolean => {
    const caught = bodiesUnder(player, landing);
    return caught.length >= 2 && caught.every((body) => foes.includes(body) && !mayThreaten(world, body));
  };
  const thing = player.does('ground') ? thingsInReach(player).find(isWorthIt) : undefined;
  return thing !== undefined && player.give({ type: 'throw', at: thing.aim });
}

function mayThreaten(world: World, foe: Body): boolean {
  return (foeOf(world.content, foe)?.threats.length ?? 0) > 0 || foeOf(world.content, foe)?.boss === true;
}

/** With no threat to save it for, the driven body's talent is one more blow, if the fight will last long enough to recharge it. */
export function spendTalent(player: Player, foe: Body, foes: readonly Body[]): boolean {
  const { world, body } = player;
  const talent = readyTalentOf(world, body);
  if (talent === undefined || isFriendly(talent) || foes.length < 4 || foes.some((each) => mayThreaten(world, each)))
    return false;
  const landing = landingOfArt(world, body, talent, foe);
  const isAllowed = player.does('ground') || !laysGround(landing.effects);
  const { harm = 0 } = appraise(world, landing, () => 0);
  return (
    isAllowed && harm >= WORTHWHILE_HARM && isSafe(player, [landing]) && player.give({ type: 'talent', who: foe.id })
  );
}
