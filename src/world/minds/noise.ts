import { areEnemies, creatureOf } from '../bodies/stats.ts';
import { type Cell, cellOf } from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';
import { carryIntoVents } from './backstage/overhearing.ts';
import { hint } from './senses.ts';
import { newSuspiciousItem, takeUp } from './social/suspicious-items.ts';

export interface Noise {
  /** What the player is told they hear. */
  name: string;
  /** How many cells it carries. */
  loudness: number;
  sense: 'heard-movement' | 'heard-combat';
  /** Whoever made it, whose own side thinks nothing of it. */
  by: Body | null;
  /** Made to be heard, so that its maker's own side does heed it. */
  isSignal?: boolean;
}

/** A noise that is no footstep or blow: a thrown bolt, a shot, a shout. It tells a listener where, but not who. */
export function makeNoise(world: World, at: Cell, { name, loudness, sense, by, isSignal = false }: Noise): void {
  const reaches = (body: Body): boolean => world.acoustics.carries(at, body, loudness);
  const item = newSuspiciousItem(world, 'noise', at);
  for (const listener of [...world.crowd.foes, ...world.crowd.npcs]) {
    const { mind } = listener;
    const heeds = by === null || areEnemies(by, listener) || (isSignal && listener !== by);
    if (mind === null || mind.alertness === 'ignore' || !heeds || !reaches(listener)) continue;
    if (creatureOf(world.content, listener).hearing === 0) continue;
    hint(world, mind, sense, at, 1);
    takeUp(world, listener, item);
  }
  carryIntoVents(world, at, sense, loudness, by);
  if (world.crowd.party.some(reaches))
    world.emit({ type: 'noise.heard', name, loudness, at: cellOf(at), by: by?.id ?? null });
}
