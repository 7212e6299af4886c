import { isEngaged } from '../world/battle/aggro.ts';
import { attackOf, foeOf, healthOf, isCoolingDown } from '../world/bodies/stats.ts';
import { most } from '../world/choose.ts';
import type { Item } from '../world/content/battle.ts';
import { appraise } from '../world/effects/applying.ts';
import { optionsIn } from '../world/effects/catalogue.ts';
import { selfLanding } from '../world/effects/landing.ts';
import { effectsOfItem } from '../world/effects/short-keys.ts';
import { cellOf } from '../world/grid/geometry.ts';
import { bagItems, countOf, isUsable } from '../world/items/bag.ts';
import { bestHerbFor, HERB_COOLDOWN } from '../world/items/herbs.ts';
import { ALARM_STEP } from '../world/stakes/meter.ts';
import type { Body } from '../world/state.ts';
import { landingOf, landingsOfThrow } from '../world/stealth/throwing.ts';
import { isSafe, laysGround } from './answering.ts';
import type { Player } from './player.ts';

/** When the careful bot spends what is in the bag, apart from answering threats. */

const HERB_BELOW = 0.4;
const GOING_BADLY = 0.7;
const CROWD = 8;
/** A fight is worth a thing if its foes would outlast this many of the leader's blows. */
const WORTH_A_THING = 45;
/** The least that a throw or a scroll has to be worth, in plain blows. */
const WORTHWHILE = 1.2;

export function giveHerb(player: Player): void {
  const { world, game } = player;
  const patient = game.party.bodies.find(
    (member) =>
      member.hp > 0 &&
      healthOf(world, member) < HERB_BELOW &&
      !isCoolingDown(world, member, HERB_COOLDOWN) &&
      bestHerbFor(world, member) !== undefined,
  );
  if (patient !== undefined) player.give({ type: 'herb', member: patient.id });
}

function worthOfUse(player: Player, item: Item, foe: Body): number {
  const { world, body } = player;
  const landings =
    item.type === 'throwable'
      ? landingsOfThrow(world, body, landingOf(world, body, foe), item)
      : [selfLanding(body, effectsOfItem(item), item.type === 'scroll' ? foe : body)];
  const isBarred = !player.does('ground') && landings.some(({ effects }) => laysGround(effects));
  if (isBarred || !isSafe(player, landings)) return 0;
  const worths = landings.map((landing) =>
    appraise(world, landing, (ally) => Math.max(0, 0.7 - healthOf(world, ally))),
  );
  return worths.reduce(
    (sum, { harm = 0, heal = 0, buff = 0, guard = 0 }) => sum + harm + 3 * heal + 1.5 * (buff + guard),
    0,
  );
}

/** What restores the whole party, once a third of it is in need. Says whether it used one. */
export function rescueParty(player: Player): boolean {
  const { world, game } = player;
  const { bodies } = game.party;
  const isNeeded = (item: Item): boolean => {
    const needy = (test: (body: Body) => boolean): boolean => bodies.filter(test).length >= bodies.length / 3;
    return (
      (restores(item, 'revive') && needy(({ hp }) => hp <= 0)) ||
      (restores(item, 'heal') && needy((body) => body.hp > 0 && healthOf(world, body) < 0.5))
    );
  };
  const item = bagItems(world).find(isNeeded);
  return item !== undefined && player.give({ type: 'use', item: item.id });
}

function restores(item: Item, how: 'revive' | 'heal'): boolean {
  return effectsOfItem(item).some((effect) => effect.to === 'party' && how in effect);
}

/** A boss, a crowd, or a fight that is going badly. */
function isDangerous({ world, game }: Player, foes: readonly Body[]): boolean {
  const { bodies } = game.party;
  const health = bodies.reduce((sum, body) => sum + healthOf(world, body), 0) / bodies.length;
  return health < GOING_BADLY || foes.length >= CROWD || foes.some((foe) => foeOf(world.content, foe)?.boss);
}

/** It keeps things for a dangerous fight, unless the bag has no room for more of them. Says whether it spent one. */
export function spendItem(player: Player, foe: Body, foes: readonly Body[]): boolean {
  const { world, body } = player;
  if (foes.reduce((sum, { hp }) => sum + hp, 0) < WORTH_A_THING * attackOf(world, body) || !isEngaged(world, foe, body))
    return false;
  const kept = isDangerous(player, foes) ? 0 : world.settings.stakes.carries - 1;
  const isSpare = (item: Item): boolean =>
    isUsable(item) &&
    !restores(item, 'revive') &&
    !restores(item, 'heal') &&
    countOf(world, item.id) > Math.max(kept, item.heal > 0 ? 1 : 0);
  const uses = bagItems(world)
    .filter(isSpare)
    .map((item) => ({ item, worth: worthOfUse(player, item, foe) }));
  const { item, worth = 0 } = most(uses, (use) => use.worth) ?? {};
  if (item === undefined || worth < WORTHWHILE) return false;
  return player.give({ type: 'use', item: item.id, ...(item.type !== 'herb' && { at: cellOf(foe) }) });
}

/** Between fights it reads maps, quiets the alarm, and binds wounds. */
export function useBetweenFights(player: Player): void {
  const { world, game } = player;
  const { meter, step } = world.level.alarm;
  for (const item of bagItems(world)) {
    const effects = effectsOfItem(item);
    const quiets = optionsIn(effects, 'alarm').some((by) => by < 0 && meter + by / 2 > step * ALARM_STEP);
    if (item.type === 'scroll' && (quiets || optionsIn(effects, 'reveal').length > 0))
      player.give({ type: 'use', item: item.id });
    const patient = optionsIn(effects, 'wounds').some((by) => by < 0)
      ? game.party.bodies.find(({ sheet }) => sheet.wounds)
      : undefined;
    if (patient !== undefined)
      player.give({ type: 'use', item: item.id, ...(item.type === 'herb' && { who: patient.id }) });
  }
}
