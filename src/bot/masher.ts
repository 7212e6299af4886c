import { ARTS_CARRIED } from '../world/bodies/make.ts';
import { knownWanderers } from '../world/party/knowledge.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import { takeUpgrades, visitShrine } from './building.ts';
import { walkAtNearest } from './idle.ts';
import type { Player, Style } from './player.ts';

/** The masher walks at the nearest foe and presses its four arts in turn. It is the player who does not think. */

const TICKS_BETWEEN_KEYS = 6;

export function masherStyle(player: Player): Style {
  const { world, game, give } = player;
  let presses = 0;
  const isTimeToPress = (): boolean => world.state.tick % TICKS_BETWEEN_KEYS === 0;
  return {
    sneaks: false,
    isPrudent: false,
    prepare: () => {
      visitShrine(player);
      if (world.state.tick % TICKS_PER_SECOND !== 0) return;
      give({ type: 'equip.best' });
      takeUpgrades(player);
      if (game.party.active.length < world.settings.party.maxActive && knownWanderers(world, player.body).length > 0)
        give({ type: 'fill' });
    },
    fight: (foes) => {
      walkAtNearest(player, foes);
      if (!isTimeToPress()) return;
      give({ type: 'art', slot: presses++ % ARTS_CARRIED });
      // An art for an ally goes to whoever the cursor opens on.
      if (game.cursorOf(game.host).snapshot.value === 'aiming') give({ type: 'cursor.confirm' });
    },
    recover: () => isTimeToPress() && game.party.inBattle && give({ type: 'switch.by', by: 1 }),
  };
}
