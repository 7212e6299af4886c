import { areEnemies, creatureOf, gearFactor } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { isPlayingDead } from '../minds/tactics/corpse-trap.ts';
import { isEmpty } from '../records.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Each foe keeps a table, and attacks whoever tops it by a margin. */

export function addAggro(world: World, foe: Body, source: Body, amount: number): void {
  if (foe.mind === null || !areEnemies(foe, source)) return;
  foe.aggro[source.id] = (foe.aggro[source.id] ?? 0) + amount * gearFactor(world.content, source.sheet, 'aggro');
}

export function shedAggro(foe: Body, member: Body, amount: number): void {
  const held = foe.aggro[member.id];
  if (held !== undefined) foe.aggro[member.id] = Math.max(0, held - amount);
}

/** One that is only alert may watch its target, and even warn it, but is in no fight. */
export function isHostile(foe: Body): boolean {
  return foe.hp > 0 && foe.mind?.alertness === 'aggressive';
}

export function hasGrudge(foe: Body, against: readonly string[]): boolean {
  for (const id in foe.aggro) if (against.includes(id)) return isHostile(foe);
  return false;
}

/** Whether it has turned on this member's party, or been struck by it. Companions leave all other foes alone. */
export function isEngaged(world: World, foe: Body, member: Body): boolean {
  return !isEmpty(foe.aggro) && hasGrudge(foe, world.charts.partyOf(member.id)?.active ?? [member.id]);
}

/** Healing angers every foe that is fighting, and they share the anger. */
export function addHealingAggro(world: World, healer: Body, healed: number): void {
  const fighting = world.crowd.foes.filter((foe) => foe.target !== null && isEngaged(world, foe, healer));
  for (const foe of fighting)
    addAggro(world, foe, healer, (healed * world.settings.battle.aggroPerHealing) / fighting.length);
}

/** Strikes the fallen and the departed off a foe's table, and turns it to whoever now tops it. */
export function retarget(world: World, foe: Body, taunted = false): void {
  const isThere = (id: string): boolean => {
    const enemy = world.crowd.get(id);
    return enemy !== undefined && enemy.hp > 0 && !enemy.backstage;
  };
  if (!Object.keys(foe.aggro).every(isThere))
    foe.aggro = Object.fromEntries(Object.entries(foe.aggro).filter(([id]) => isThere(id)));
  if (creatureOf(world.content, foe).oblivious) return;
  // One that lies in wait minds whoever is nearest, or anyone else could walk right over it.
  const isLurking = isPlayingDead(world, foe);
  const held = foe.target === null || isLurking ? undefined : foe.aggro[foe.target];
  const aggroFor = (id: string): number => foe.aggro[id] ?? 0;
  const nearness = (id: string): number => -stepsBetween(foe, world.crowd.get(id) ?? foe);
  const target = most(Object.keys(foe.aggro), isLurking ? nearness : aggroFor);
  if (target === undefined) {
    foe.target = null;
    return;
  }
  if (target === foe.target || (held !== undefined && aggroFor(target) <= held * world.settings.battle.aggroMargin))
    return;
  world.emit(
    foe.target === null
      ? { type: 'foe.noticed', body: foe.id, target }
      : { type: 'foe.turned', body: foe.id, target, taunted },
  );
  foe.target = target;
}

export function huntersOf(world: World, member: Body): Body[] {
  return world.crowd.foes.filter((foe) => foe.target === member.id && isHostile(foe));
}
