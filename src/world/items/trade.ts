import { ACCEPTED, type Answer, refuse } from '../answer.ts';
import type { Item } from '../content/battle.ts';
import { definition } from '../content/content.ts';
import type { GameEvent } from '../events.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { bagItems, roomFor, stow } from './bag.ts';
import { hasRule, slotOf, worthOf } from './gear.ts';
import { hasItem, shuffledCharms } from './shrines.ts';

/** Bolts are the money of a town that is built on a ship. */

const RESALE = 0.25;
const LEVELS_PER_BOLT = 5;
const BOSS_SALVAGE = 15;

export function changeBolts(world: World, by: number): void {
  world.state.bolts = Math.max(0, world.state.bolts + by);
}

/** Every foe that the party brings down has something worth unscrewing. */
export function salvage(world: World, event: GameEvent): void {
  if (event.type !== 'foe.defeated' || !event.byParty) return;
  const bolts = 1 + Math.floor(event.level / LEVELS_PER_BOLT);
  changeBolts(world, world.content.foe[event.kind]?.boss ? bolts * BOSS_SALVAGE : bolts);
}

function plainPriceOf(item: Item): number {
  if (item.price !== undefined) return item.price;
  return slotOf(item) === undefined ? 12 : (hasRule(item) ? 70 : 20) + Math.max(0, Math.round(worthOf(item) * 2));
}

export function priceOf(world: World, item: Item): number {
  return Math.round(plainPriceOf(item) * (world.isAtRisk ? world.settings.stakes.prices : 1));
}

export function resaleOf(item: Item): number {
  return Math.floor(plainPriceOf(item) * RESALE);
}

export function traderBeside(world: World, cell: Cell): Body | undefined {
  return world.crowd.npcs.find(
    (npc) => npc.hp > 0 && stepsBetween(npc, cell) <= 1 && world.content.npc[npc.kind]?.trades !== undefined,
  );
}

/** A trader's own wares, and the gear that is found as far ahead as they go. */
export function stockOf(world: World, trader: Body): Item[] {
  const { wares = [], ahead = 0, charms = 0 } = definition(world.content, 'npc', trader.kind).trades ?? {};
  const curios = shuffledCharms(world, 'stall')
    .slice(0, charms)
    .filter((id) => !hasItem(world, id));
  const isWithinReach = (floor: number): boolean => floor > world.level.depth && floor <= world.level.depth + ahead;
  return Object.values(world.content.item)
    .filter(
      (item) =>
        [...wares, ...curios].includes(item.id) || (slotOf(item) !== undefined && item.floors.some(isWithinReach)),
    )
    .sort((first, second) => priceOf(world, first) - priceOf(world, second) || (first.id < second.id ? -1 : 1));
}

/** A keepsake may be what a quest needs, and a relic is not for sale. */
export function saleable(world: World): Item[] {
  return bagItems(world).filter(({ type }) => type !== 'keepsake' && type !== 'relic');
}

export function trade(world: World, at: Cell, way: 'buy' | 'sell', id: string): Answer {
  const trader = traderBeside(world, at);
  if (trader === undefined) return refuse('nothing-here', 'There is no trader here.');
  const buys = way === 'buy';
  const item = (buys ? stockOf(world, trader) : saleable(world)).find((each) => each.id === id);
  if (item === undefined) return refuse('no-item', buys ? 'That is not for sale.' : 'You have none of that to sell.');
  if (buys && roomFor(world, id) === 0) return refuse('bag-full');
  if (buys && priceOf(world, item) > world.state.bolts)
    return refuse('too-dear', `${item.name} costs ${priceOf(world, item)} bolts, and you have ${world.state.bolts}.`);
  changeBolts(world, buys ? -priceOf(world, item) : resaleOf(item));
  stow(world, id, buys ? 1 : -1);
  return ACCEPTED;
}
