import { canHit, targetOf } from '../world/battle/weapons.ts';
import type { Body } from '../world/state.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { Player, Style } from './player.ts';
import { closeIn } from './player.ts';

/** The idle bot walks up to a foe and lets its weapon swing. It is the player who only watches. */

/** How long it watches from the ground before it takes another body, so that a stand-off cannot last for ever. */
const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;

/** It keeps to its target while it can hit that. */
export function walkAtNearest(player: Player, foes: Body[]): void {
  const { world, body } = player;
  const held = targetOf(world, body);
  const choices = held !== undefined && foes.includes(held) ? [held, ...foes] : foes;
  const foe = choices.find((each) => canHit(world, body, each)) ?? choices[0];
  if (foe === undefined) return;
  player.attack(foe);
  closeIn(player, foe, foes);
}

export function idleStyle(player: Player): Style {
  const { world } = player;
  return {
    sneaks: false,
    isPrudent: false,
    prepare: () => undefined,
    fight: (foes) => walkAtNearest(player, foes),
    recover: () => {
      if (world.now - player.body.hurtAt > PATIENCE_TICKS) player.give({ type: 'switch.by', by: 1 });
    },
  };
}
