import { heal, hurt } from '../battle/health.ts';
import { cure, putStatus } from '../battle/statuses.ts';
import { featuresOf, nearestFreeCell, removeFeature } from '../bodies/cells.ts';
import { MOST_BODIES, spawnCreature } from '../bodies/make.ts';
import { attackOf, maxHpOf } from '../bodies/stats.ts';
import { least } from '../choose.ts';
import type { Verbs } from '../content/script.ts';
import { type Cell, cellOf, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfFire } from '../grid/sight.ts';
import { comeOut } from '../minds/backstage/ducts.ts';
import { learnOf, stimulate } from '../minds/senses.ts';
import type { Body } from '../state.ts';
import type { ScriptCall, World } from '../world.ts';

/** What scripts do to the map. */

export function openGates(world: World, name: string): void {
  for (const gate of featuresOf(world, 'gate').filter((each) => each.name === name)) {
    removeFeature(world, gate);
    world.terrain.setTile(gate, "'");
    world.emit({ type: 'gate.opened', at: cellOf(gate) });
  }
}

/** Foes called up by another foe join its fight, and have no post to go back to. */
export function spawnFoes(world: World, { foe, level, count, at, hunting }: Verbs['spawn'], call: ScriptCall): void {
  const caller = world.crowd.foes.find(({ id }) => id === call.speaker);
  const markers = featuresOf(world, 'marker').filter(({ name }) => name === at);
  for (let index = 0; index < count && world.level.bodies.length < MOST_BODIES; index++) {
    const cell = nearestFreeCell(world, markers[index % markers.length] ?? call.at);
    if (cell === undefined) return;
    const body = spawnCreature(
      world,
      {
        foe,
        level: level ?? caller?.sheet.level ?? world.crowd.party[0]?.sheet.level,
        squad: caller?.mind?.squad ?? undefined,
      },
      cell,
    );
    const nearest = hunting ? least(world.crowd.party, (member) => stepsBetween(member, call.at)) : undefined;
    if (nearest !== undefined) stimulate(world, body, 'heard-combat', nearest, 1);
    if (caller === undefined) continue;
    body.post = null;
    if (body.mind !== null) body.mind.alertness = 'aggressive';
    const enemy = world.crowd.get(caller.target);
    if (enemy !== undefined) learnOf(world, body, enemy, enemy);
  }
}

export function motivate(world: World, { motivation, who, value }: Verbs['motivate'], call: ScriptCall): void {
  const whom = who ?? call.speaker;
  for (const { id, kind, mind } of world.crowd.thinkers) {
    if (mind === null || whom === null || ![id, kind, mind.squad].includes(whom)) continue;
    mind.motivations = [...mind.motivations.filter((each) => each !== motivation), ...(value ? [motivation] : [])];
    mind.asleep = false;
  }
}

export function refresh(world: World, bodies: readonly Body[], share: number): void {
  for (const body of bodies) {
    cure(world, body);
    heal(world, body, body, maxHpOf(world, body) * share);
  }
}

/** It needs no combo to take, and counts as a blow from `by`, so that the foe wakes and the party earns the kill. */
export function afflictFoes(world: World, affliction: Verbs['afflict'], by: Body, at: Cell): void {
  const { foe: kind, within, status, seconds, damage } = affliction;
  // One that is meant by name cannot sit it out in the vents, or a boss's route could be wasted.
  for (const foe of world.crowd.backstage) {
    const landing = foe.kind === kind && stepsBetween(foe, at) <= within ? nearestFreeCell(world, at) : undefined;
    if (landing !== undefined) comeOut(world, foe, landing);
  }
  for (const foe of world.crowd.foes) {
    if ((kind !== undefined && foe.kind !== kind) || stepsBetween(foe, at) > within) continue;
    // One that is named is struck by the room itself. Any other has to be in the open.
    if (kind === undefined && !hasLineOfFire(world.terrain, at, foe)) continue;
    if (damage > 0) hurt(world, foe, Math.ceil(maxHpOf(world, foe) * damage), { by });
    const power = Math.round(attackOf(world, by));
    if (status !== undefined && foe.hp > 0) putStatus(world, foe, { id: status, power, source: by.id }, seconds);
  }
}
