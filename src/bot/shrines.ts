import { fullShrines } from '../world/charms/shrines.ts';
import { stepsBetween } from '../world/grid/geometry.ts';
import { hasSeen } from '../world/party/knowledge.ts';
import type { Player } from './player.ts';

/** Goes to a shrine that it has seen and takes the first charm, for a member whose role it suits if there is one. */
export function visitShrine(player: Player): void {
  const { world, game, body } = player;
  const shrine = fullShrines(world).find((each) => hasSeen(world, each));
  const item = world.content.item[shrine?.charms[0] ?? ''];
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
  const wearer = free.find(({ id }) => world.content.member[id]?.role === role) ?? free[0] ?? body;
  player.give({ type: 'charm.take', item: item.id, member: wearer.id });
}
