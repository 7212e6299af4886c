import { engagedWith } from '../battle/aggro.ts';
import { attackOf, defenceOf, healthOf, physiqueOf } from '../bodies/stats.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** How a party is faring. Distress begins at one level and ends at a higher, so that it does not flicker. */

const LOSING_BELOW = 0.4;
/** Against hopeless odds it begins sooner, while there is still the health to run with. */
const HOPELESS_BELOW = 0.65;
const RECOVERED_ABOVE = 0.8;
/** Arts make a party about this much stronger than its plain blows. */
const WORTH_OF_ARTS = 3;

/** How near the leader everyone keeps, in distress and in the mode `follow`. */
export const CLOSE_RANKS = 5;

export function healthOfAll(world: World, bodies: readonly Body[]): number {
  return bodies.reduce((total, body) => total + healthOf(world, body), 0) / Math.max(1, bodies.length);
}

/** What a side can take times what it can give, which is how such fights are decided. */
function mightOf(world: World, side: readonly Body[]): number {
  const standing = side.filter(({ hp }) => hp > 0);
  const blows = standing.reduce(
    (total, body) => total + attackOf(world, body) / physiqueOf(world.content, body).swingSeconds,
    0,
  );
  return blows * standing.reduce((total, body) => total + body.hp * (1 + defenceOf(world, body) / 100), 0);
}

/** Above 1, the allies should win. */
export function oddsAgainst(world: World, allies: readonly Body[], foes: readonly Body[]): number {
  return (mightOf(world, allies) * WORTH_OF_ARTS) / Math.max(1, mightOf(world, foes));
}

/** A party that is badly hurt is not losing if its foes are worse off. */
export function isLosing(world: World, allies: readonly Body[], wasLosing: boolean): boolean {
  const [member] = allies;
  const health = healthOfAll(world, allies);
  if (member === undefined || health >= (wasLosing ? RECOVERED_ABOVE : HOPELESS_BELOW)) return false;
  const odds = oddsAgainst(world, allies, engagedWith(world, member));
  return odds < (wasLosing ? 3 : health < LOSING_BELOW ? 2 : 0.5);
}
