import { areEnemies, foeOf, physiqueOf, wornBy } from '../../bodies/stats.ts';
import { type Cell, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import { hint, stimulate } from '../senses.ts';
import { stalkingOf } from './stalking.ts';

/** What feeds the `flamethrower` sense. */

/** A plain blow of a fire weapon is a warning, and no more. */
const SINGE = 0.4;

export function wieldsFire({ content }: World, body: Body): boolean {
  return physiqueOf(content, body).fire || wornBy(content, body.sheet).some(({ fire }) => fire);
}

export function singe(world: World, attacker: Body, victim: Body): void {
  if (victim.mind !== null && wieldsFire(world, attacker)) hint(world, victim.mind, 'flamethrower', attacker, SINGE);
}

/** Flame is felt by those whom it lands on, and by whatever lurks in the ducts just over it. */
export function scorch(world: World, caster: Body, heat: number, victims: Body[], cells: Cell[]): void {
  const overhead = world.crowd.backstage.filter(
    (lurker) => areEnemies(caster, lurker) && cells.some((cell) => stepsBetween(cell, lurker) <= 1),
  );
  for (const victim of [...victims, ...overhead]) {
    if (victim.mind === null) continue;
    stimulate(world, victim, 'flamethrower', caster, 1);
    if (foeOf(world.content, victim)?.class !== 'alien') continue;
    const stalking = stalkingOf(victim.mind);
    stalking.heat = Math.max(stalking.heat, heat);
    // Whoever holds the flame has all its attention.
    world.crowd.setAggro(victim, caster.id, Math.max(1, ...Object.values(victim.aggro)) * 2);
  }
}
