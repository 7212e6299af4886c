import { foeOf } from '../../bodies/stats.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';

/** It passes for a corpse until it turns aggressive, and drops again when it has calmed down. */
export function isPlayingDead(world: World, body: Body): boolean {
  return body.hp > 0 && body.mind?.alertness !== 'aggressive' && foeOf(world.content, body)?.playsDead === true;
}
