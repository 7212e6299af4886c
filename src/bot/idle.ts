import { isInReach } from '../world/battle/shapes.ts';
import { canHit, targetOf } from '../world/battle/weapons.ts';
import { canStepNow } from '../world/bodies/movement.ts';
import { reachOf } from '../world/bodies/stats.ts';
import type { Body } from '../world/state.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import type { Player, Style } from './player.ts';

/** The idle bot walks up to a foe and lets its weapon swing. It is the player who only watches. */

/** How long it watches from the ground before it takes another body, so that a stand-off cannot last for ever. */
const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;
const FARTHEST_CHARGE = 40;

/** Walks to where the driven body can strike a foe, or one of the others if that one is walled in. */
export function closeIn(player: Player, foe: Body, others: readonly Body[]): void {
  const { world, body } = player;
  if (!canStepNow(world, body) || (canHit(world, body, foe) && !world.terrain.isHazard(body))) return;
  const reach = reachOf(world, body);
  const spotFor = (foes: readonly Body[]) =>
    player.find((cell) => foes.some((each) => isInReach(world.terrain, cell, each, reach)), FARTHEST_CHARGE);
  player.stepToward(spotFor([foe]) ?? spotFor(others));
}

export function idleStyle(player: Player): Style {
  const { world } = player;
  return {
    sneaks: false,
    prepare: () => undefined,
    fight: (foes) => {
      const { body } = player;
      const held = targetOf(world, body);
      const choices = held !== undefined && foes.includes(held) ? [held, ...foes] : foes;
      const foe = choices.find((each) => canHit(world, body, each)) ?? choices[0];
      if (foe === undefined) return;
      player.attack(foe);
      closeIn(player, foe, foes);
    },
    recover: () => {
      if (world.now - player.body.hurtAt > PATIENCE_TICKS) player.give({ type: 'switch.by', by: 1 });
    },
  };
}
