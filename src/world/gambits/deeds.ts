import { isAimed, isFriendly } from '../battle/areas.ts';
import { artsOf, beginArt, isReady, landingOfArt, whyNotArt } from '../battle/arts.ts';
import { targetOf } from '../battle/weapons.ts';
import { areEnemies, healthOf, isCoolingDown } from '../bodies/stats.ts';
import { artOf } from '../builds/upgraded-arts.ts';
import type { ArtReason } from '../companions/arts.ts';
import { chooseArt } from '../companions/arts.ts';
import type { Follower } from '../companions/follower.ts';
import { intend } from '../companions/follower.ts';
import type { Art, Item } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import type { Gambit } from '../content/gambits.ts';
import { isAboutFoes, isStance } from '../content/gambits.ts';
import { appraise, endangeredBy, foresee } from '../effects/applying.ts';
import type { Landing } from '../effects/landing.ts';
import { selfLanding } from '../effects/landing.ts';
import { effectsOfItem } from '../effects/short-keys.ts';
import { sameCell } from '../grid/geometry.ts';
import { countOf } from '../items/bag.ts';
import { readScroll, takeHerb } from '../items/herbs.ts';
import { isQuarry, quarryOf } from '../party/focus.ts';
import type { Body, Setback } from '../state.ts';
import { landingOf, landingsOfThrow, throwAt } from '../stealth/throwing.ts';
import type { World } from '../world.ts';
import { fightingTreeOf, flawOf, gambitsOf } from './lists.ts';
import { ACTIVITY_OF_STANCE, stanceOf, TICKS_BETWEEN_THINKS } from './stances.ts';
import type { Outcome } from './trying.ts';
import { candidatesFor, deliberationOf, firstFit, noteSetback, tallyOf } from './trying.ts';

/** The gambits that are over at once: an art or an item. */

/** A breath between two deeds, which also keeps the reason for the last one readable. */
const TICKS_BETWEEN_DEEDS = 16;
const BREATH = ':breath';

export function isCatchingBreath({ world, body }: Follower): boolean {
  return body.windUp !== null || isCoolingDown(world, body, BREATH);
}

function cast(follower: Follower, art: Art, target: Body | undefined, why: ArtReason | null): void {
  const { world, body } = follower;
  beginArt(world, body, art, target);
  const isHealing = why === 'lowest' || why === 'many-hurt';
  const whom = target ?? (isFriendly(art) ? null : (targetOf(world, body) ?? null));
  intend(follower, isHealing ? 'healing' : `art:${art.id}`, whom, why);
}

function whyNoGood({ world, body }: Follower, landing: Landing): Setback | undefined {
  const worth = appraise(world, landing, (ally) => 1 - healthOf(world, ally));
  if ((worth.harm ?? 0) < 0 || !Object.values(worth).some((amount) => amount > 0)) return 'no-use';
  // Only a player may start a fight, or put a friend in danger.
  const wakesFoe = landing.recipients?.some((other) => areEnemies(body, other) && !isQuarry(world, other, body));
  return wakesFoe || endangeredBy(world, body, foresee(world, landing)).length > 0 ? 'unsafe' : undefined;
}

function useArt(follower: Follower, art: Art, candidates: Body[]): Outcome {
  const { world, body } = follower;
  const aimAt = (target: Body): Body | undefined => (art.shape === 'ally' || isAimed(art) ? target : undefined);
  const outcome = firstFit(candidates, (target) => {
    const reason = whyNotArt(world, body, art, aimAt(target));
    if (reason === null) return whyNoGood(follower, landingOfArt(world, body, art, aimAt(target)));
    return reason === 'cooling-down' ? reason : reason === 'no-target' ? 'nobody' : 'out-of-range';
  });
  if (typeof outcome !== 'string') cast(follower, art, aimAt(outcome), null);
  return outcome;
}

function useBestArt(follower: Follower, gambit: Gambit, candidates: Body[]): Outcome {
  const { world, body } = follower;
  const isHostile = isAboutFoes(gambit.target);
  const ready = artsOf(world, body).filter((art) => isFriendly(art) !== isHostile && isReady(world, body, art));
  if (ready.length === 0) return 'cooling-down';
  // With a `pick` the target is settled first. Without, it is whoever an art would do the most for.
  for (const among of gambit.pick === undefined ? [candidates] : candidates.map((each) => [each])) {
    const choice = chooseArt(follower, ready, among);
    if (choice === undefined) continue;
    cast(follower, choice.art, choice.target, choice.why);
    return choice.target ?? body;
  }
  return 'no-use';
}

/** Uses an item on a target, or says why not. */
function whyNotUsed(follower: Follower, item: Item, target: Body): Setback | undefined {
  const { world, body } = follower;
  if (target.hp <= 0) return 'nobody';
  if (item.type === 'herb') {
    const answer = takeHerb(world, target, item);
    return answer.ok ? undefined : answer.reason === 'herb-too-soon' ? 'cooling-down' : 'no-use';
  }
  const isThrown = item.type === 'throwable';
  if (target !== body && !sameCell(landingOf(world, body, target), target)) return 'out-of-range';
  const landings = isThrown
    ? landingsOfThrow(world, body, target, item)
    : [selfLanding(body, effectsOfItem(item), target)];
  const setbacks = landings.map((landing) => whyNoGood(follower, landing));
  if (setbacks.includes('unsafe')) return 'unsafe';
  if (!setbacks.includes(undefined)) return 'no-use';
  return (isThrown ? throwAt(world, body, target, item.id) : readScroll(world, body, item, target)).ok
    ? undefined
    : 'cooling-down';
}

function useItem(follower: Follower, item: Item, candidates: Body[]): Outcome {
  const { world, body } = follower;
  // The bag is the player's party's alone.
  if (body.team !== 'party' || countOf(world, item.id) === 0) return 'none-left';
  const outcome = firstFit(candidates, (target) => whyNotUsed(follower, item, target));
  if (typeof outcome !== 'string') intend(follower, `item:${item.id}`, outcome);
  return outcome;
}

function tryDeed(follower: Follower, gambit: Gambit, foes: readonly Body[]): Outcome {
  const { content } = follower.world;
  const { do: action } = gambit;
  const candidates = candidatesFor(follower, gambit, foes);
  if (candidates.length === 0) return 'nobody';
  if (typeof action === 'string') return useBestArt(follower, gambit, candidates);
  return 'art' in action
    ? useArt(follower, artOf(content, follower.body.sheet, action.art), candidates)
    : useItem(follower, definition(content, 'item', action.item), candidates);
}

/** Does the first deed above its stance that can be done. */
export function doFirstDeed(follower: Follower): void {
  const { world, body } = follower;
  if (world.now % TICKS_BETWEEN_THINKS !== 0 || isCatchingBreath(follower) || fightingTreeOf(world, body) !== undefined)
    return;
  const foes = quarryOf(world, body);
  for (const [row, gambit] of gambitsOf(world, body).slice(0, stanceOf(follower)?.row).entries()) {
    if (isStance(gambit.do) || flawOf(world.content, body, gambit) !== undefined) continue;
    const outcome = tryDeed(follower, gambit, foes);
    if (typeof outcome === 'string') {
      noteSetback(body, row, outcome);
      continue;
    }
    tallyOf(body, row).fired++;
    deliberationOf(body).deed = row;
    body.cooldowns[BREATH] = (body.windUp?.landsAt ?? world.now) + TICKS_BETWEEN_DEEDS;
    return;
  }
}

/** The row that a companion is following just now. */
export function firingRow(world: World, body: Body): number | undefined {
  const { deliberation } = body;
  if (deliberation === null || !world.charts.partyOf(body.id)?.inBattle) return undefined;
  if (isCoolingDown(world, body, BREATH) && body.hp > 0) return deliberation.deed ?? undefined;
  const isByStance = Object.values(ACTIVITY_OF_STANCE).some((each) => each === world.charts.activityOf(body.id));
  return isByStance ? deliberation.stance?.row : undefined;
}
