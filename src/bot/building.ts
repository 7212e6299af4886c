import { openChoice, optionsOf } from '../game/story/choices.ts';
import { roleOf, talentOf, weaponOf } from '../world/bodies/stats.ts';
import { piecesOfBuilds } from '../world/builds/builds.ts';
import { awaitingUpgrades, upgradesOnOffer } from '../world/builds/upgrades.ts';
import { most } from '../world/choose.ts';
import type { Item } from '../world/content/battle.ts';
import type { Role } from '../world/content/cast.ts';
import { definition } from '../world/content/content.ts';
import { stepsBetween } from '../world/grid/geometry.ts';
import { bagItems } from '../world/items/bag.ts';
import { canWear, GEAR_SLOTS, slotFor } from '../world/items/gear.ts';
import { fullShrines, hasItem } from '../world/items/shrines.ts';
import { priceOf, stockOf, traderBeside } from '../world/items/trade.ts';
import { characterOf, sheetOf } from '../world/party/fielding.ts';
import { hasSeen } from '../world/party/knowledge.ts';
import { streamFrom } from '../world/random.ts';
import type { Body } from '../world/state.ts';
import type { Player } from './player.ts';

/** How a bot chooses upgrades, charms, relics, recruits and answers. One that does not build takes the first thing offered. */

/** It has a favourite from the seed, and gives that up only for a build that has got well ahead. */
const LOYALTY = 1.5;

export function buildAimedAt({ world }: Player): string | undefined {
  const favourite = streamFrom(world.state.seed, 'build').getItem(Object.keys(world.content.build));
  const pieces = piecesOfBuilds(world);
  const piecesOf = (id: string): number =>
    (pieces.find((each) => each.id === id)?.pieces ?? 0) + (id === favourite ? LOYALTY : 0);
  return most(Object.keys(world.content.build), piecesOf);
}

export function bestOf<Piece extends { build?: string | undefined }>(
  player: Player,
  pieces: readonly Piece[],
  more = (_piece: Piece): number => 0,
): Piece | undefined {
  const aim = buildAimedAt(player);
  return player.does('builds') ? most(pieces, (piece) => Number(piece.build === aim) + more(piece)) : pieces[0];
}

export function takeUpgrades(player: Player): void {
  const { world } = player;
  for (const member of awaitingUpgrades(world)) {
    const arts = [...sheetOf(world, member).arts, talentOf(world.content, characterOf(world, member))?.id];
    const upgrade = bestOf(player, upgradesOnOffer(world, member), ({ art }) => Number(arts.includes(art)) / 2);
    if (upgrade !== undefined) player.give({ type: 'upgrade', member, upgrade: upgrade.id });
  }
}

/** A relic goes by its build and a recruit by what the party lacks. Any other answer is the seed's whim. */
export function answerChoice(player: Player): void {
  const { world, game } = player;
  const choice = openChoice(game);
  if (choice === undefined) return;
  const count = (role: Role | undefined): number =>
    game.party.roster.filter((id) => world.content.member[id]?.role === role).length;
  const answers = optionsOf(game, choice).map(({ text, script }, index) => {
    const item = world.content.item[script.find(({ give }) => give)?.give?.item ?? ''];
    const member = world.content.member[script.find(({ recruit }) => recruit)?.recruit?.member ?? ''];
    const whim = streamFrom(world.state.seed, text).getUniform() / 2;
    return { index, build: item?.build, appeal: whim + (member === undefined ? 0 : 1 / (1 + count(member.role))) };
  });
  player.give({ type: 'choose', index: bestOf(player, answers, ({ appeal }) => appeal)?.index ?? 0 });
}

/** Whom a charm suits, by what sets it off. */
function roleFor({ rules, aggro }: Item): Role {
  if (rules.some(({ on }) => on === 'heal')) return 'healer';
  return aggro > 1 || rules.some(({ on }) => on === 'struck' || on === 'shove') ? 'defender' : 'attacker';
}

function wearerOf(player: Player, item: Item): Body | undefined {
  const { world, game } = player;
  const free = game.party.bodies.filter(
    ({ id, sheet }) => canWear(world, id, item) && sheet.gear[slotFor(world, sheet, item) ?? 'charm'] === null,
  );
  return free.find((body) => player.does('builds') && roleOf(world.content, body) === roleFor(item)) ?? free[0];
}

/** Goes to a shrine that it has seen, and takes a charm. */
export function visitShrine(player: Player): void {
  const { world, body } = player;
  const shrine = fullShrines(world).find((each) => hasSeen(world, each));
  const item =
    shrine &&
    bestOf(
      player,
      shrine.charms.map((id) => definition(world.content, 'item', id)),
    );
  if (shrine === undefined || item === undefined) return;
  if (stepsBetween(shrine, body) <= 1)
    player.give({ type: 'charm.take', item: item.id, member: (wearerOf(player, item) ?? body).id });
  else if (!player.isWalking) player.walkTo(shrine);
}

/** The best numbers, any charm that there is room for, and the weapons of its build. */
export function dress(player: Player): void {
  const { world, game } = player;
  for (const member of game.party.reserve)
    for (const slot of GEAR_SLOTS)
      if (sheetOf(world, member).gear[slot] !== null) player.give({ type: 'unequip', member, slot });
  player.give({ type: 'equip.best' });
  const aim = player.does('builds') ? buildAimedAt(player) : undefined;
  for (const item of bagItems(world)) {
    const isArmed = ({ sheet }: Body): boolean => weaponOf(world.content, sheet)?.build === aim;
    const isWanted = item.type === 'weapon' && aim !== undefined && item.build === aim;
    const wearer =
      item.type === 'charm'
        ? wearerOf(player, item)
        : game.party.bodies.find((body) => isWanted && canWear(world, body.id, item) && !isArmed(body));
    if (wearer !== undefined) player.give({ type: 'equip', member: wearer.id, item: item.id });
  }
}

/** At a stall it buys pieces of its build, and then healing. */
export function shop(player: Player): void {
  const { world, body } = player;
  const trader = traderBeside(world, body);
  const aim = buildAimedAt(player);
  const stock = trader === undefined ? [] : stockOf(world, trader).filter(({ id }) => !hasItem(world, id));
  const wanted = [
    ...stock.filter(({ build }) => player.does('builds') && build === aim),
    ...stock.filter(({ heal }) => player.does('items') && heal >= 0.5),
  ];
  for (const item of wanted) if (priceOf(world, item) <= world.state.bolts) player.give({ type: 'buy', item: item.id });
}
