import { areEnemies, creatureOf, gearFactor } from '../bodies/stats.ts';
import { most } from '../choose.ts';
import { stepsBetween } from '../grid/geometry.ts';
import { isPlayingDead } from '../party/knowledge.ts';
import { isEmpty } from '../plain-data.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Each foe keeps a table, and attacks whoever tops it by a margin. */

export function addAggro(world: World, foe: Body, source: Body, amount: number): void {
  if (foe.mind === null || !areEnemies(foe, source)) return;
  const drawn = amount * gearFactor(world.content, source.sheet, 'aggro');
  world.crowd.setAggro(foe, source.id, (foe.aggro[source.id] ?? 0) + drawn);
}

export function shedAggro(world: World, foe: Body, member: Body, amount: number): void {
  const held = foe.aggro[member.id];
  if (held !== undefined) world.crowd.setAggro(foe, member.id, Math.max(0, held - amount));
}

/** Keeps on a foe's table only those who pass a test. */
export function pruneAggro(foe: Body, keeps: (id: string) => boolean): void {
  if (!Object.keys(foe.aggro).every(keeps))
    foe.aggro = Object.fromEntries(Object.entries(foe.aggro).filter(([id]) => keeps(id)));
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

export function engagedWith(world: World, member: Body): Body[] {
  const party = world.charts.partyOf(member.id)?.active ?? [member.id];
  return world.crowd.roused.filter((foe) => hasGrudge(foe, party));
}

/** Healing angers every foe that is fighting, and they share the anger. */
export function addHealingAggro(world: World, healer: Body, healed: number): void {
  const fighting = engagedWith(world, healer).filter((foe) => foe.target !== null);
  for (const foe of fighting)
    addAggro(world, foe, healer, (healed * world.settings.battle.aggroPerHealing) / fighting.length);
}

/** Strikes the fallen and the departed off a foe's table, and turns it to whoever now tops it. */
export function retarget(world: World, foe: Body, taunted = false): void {
  if (foe.target === null && isEmpty(foe.aggro)) return;
  const isThere = (id: string): boolean => {
    const enemy = world.crowd.get(id);
    return enemy !== undefined && enemy.hp > 0 && !enemy.backstage;
  };
  pruneAggro(foe, isThere);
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
