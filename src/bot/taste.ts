import { ARTS_CARRIED } from '../world/bodies/make.ts';
import { learnedArts } from '../world/bodies/stats.ts';
import { most } from '../world/choose.ts';
import type { Role } from '../world/content/cast.ts';
import { definition } from '../world/content/content.ts';
import { stepsBetween } from '../world/grid/geometry.ts';
import { worthOf } from '../world/items/gear.ts';
import { fullShrines } from '../world/items/shrines.ts';
import { characterOf } from '../world/party/fielding.ts';
import { hasSeen } from '../world/party/knowledge.ts';
import { streamFrom } from '../world/random.ts';
import type { Player } from './player.ts';

/** Players have favourites, and the careful bot takes its own from the seed. It never draws on the game's stream. */

const NEEDED: readonly Role[] = ['healer', 'defender'];

/** Fields those whom it likes best, with the leader, a healer and a defender always among them. */
export function fieldFavourites({ world, game, give }: Player): void {
  const { party } = game;
  const liking = (member: string): number => streamFrom(world.state.seed, member, 'liking').getUniform();
  const ranked = party.roster.toSorted((first, second) => liking(second) - liking(first));
  const needed = NEEDED.flatMap((role) => ranked.find((member) => world.content.member[member]?.role === role) ?? []);
  // A wipe teaches it to bring every healer that it has.
  const healers = ranked.filter((member) => world.state.wipes > 0 && world.content.member[member]?.role === 'healer');
  const wanted = [...new Set([party.leader.id, ...needed, ...healers, ...ranked])].slice(
    0,
    world.settings.party.maxActive,
  );
  for (const member of wanted.filter((each) => !party.active.includes(each))) {
    const slot = party.active.findIndex((other) => !wanted.includes(other));
    give({ type: 'swap', slot: slot < 0 ? party.active.length : slot, member });
  }
}

/** Each member keeps their first art, and tries another mix of the rest on each floor and after each wipe. */
export function carryFavourites({ world, game, give }: Player): void {
  for (const member of game.party.active) {
    const character = characterOf(world, member);
    const [first, ...others] = learnedArts(world.content, character);
    if (first === undefined || others.length < ARTS_CARRIED) continue;
    const mix = streamFrom(world.state.seed, member, world.level.id, `arts ${world.state.wipes}`).shuffle(others);
    for (const [slot, art] of [first, ...mix].slice(0, ARTS_CARRIED).entries())
      if (character.sheet.arts[slot] !== art) give({ type: 'carry', member, slot, art });
  }
}

/** Goes to a shrine that it has seen and takes a charm: the first for itself, or if it `chooses` the dearest, for a member whom it suits. */
export function visitShrine(player: Player, chooses: boolean): void {
  const { world, game, body } = player;
  const shrine = fullShrines(world).find((each) => hasSeen(world, each));
  const charms = shrine?.charms.map((id) => definition(world.content, 'item', id)) ?? [];
  const item = chooses ? most(charms, worthOf) : charms[0];
  if (shrine === undefined || item === undefined) return;
  if (stepsBetween(shrine, body) > 1) {
    if (!player.isWalking) player.walkTo(shrine);
    return;
  }
  const role = item.rules.some(({ on }) => on === 'heal')
    ? 'healer'
    : item.rules.some(({ on }) => on === 'struck')
      ? 'defender'
      : 'attacker';
  const free = game.party.bodies.filter(({ sheet }) => !world.content.item[sheet.gear.charm ?? '']?.rules.length);
  const wearer = free.find(({ id }) => chooses && world.content.member[id]?.role === role) ?? free[0] ?? body;
  player.give({ type: 'charm.take', item: item.id, member: wearer.id });
}
