import { addAggro } from '../battle/aggro.ts';
import { areEnemies, creatureOf } from '../bodies/stats.ts';
import type { Foe, Npc } from '../content/cast.ts';
import { type Cell, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfSight } from '../grid/sight.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { isInside } from './combat/orders.ts';
import { isHiddenFrom, KEENNESS, sightOf } from './eyes.ts';
import { type Mind, type Reading, SENSES, type Sense, THRESHOLDS } from './mind.ts';
import { reel } from './reflexes.ts';

/** A mind does not know where its enemies are until it senses them. */

const DECAY_A_TICK = 0.35 / TICKS_PER_SECOND;
/** How long a step or a blow can still be heard, in ticks. It covers the gap between two thinks. */
export const ECHO = 5;
/** A glow round a corner, or a noise with nobody behind it, is worth a look and no more. */
const ONLY_A_HINT = 0.55;

export function decayed(world: World, reading: Reading | undefined): number {
  return reading === undefined ? 0 : Math.max(0, reading.activation - (world.now - reading.at) * DECAY_A_TICK);
}

export function activationOf(world: World, mind: Mind, sense: Sense | 'combined'): number {
  if (sense !== 'combined') return decayed(world, mind.senses[sense]);
  let highest = 0;
  for (const reading of Object.values(mind.senses)) highest = Math.max(highest, decayed(world, reading));
  return highest;
}

export function readingsOf(mind: Mind, sense: Sense | 'combined'): Reading[] {
  return (sense === 'combined' ? SENSES : [sense])
    .map((each) => mind.senses[each])
    .filter((reading) => reading !== undefined);
}

/** Makes an enemy known to a mind, as by its own senses or a squadmate's shout. */
export function learnOf(world: World, self: Body, enemy: Body, where: Cell): void {
  const { mind } = self;
  if (mind === null) return;
  mind.asleep = false;
  if (self.aggro[enemy.id] === undefined) addAggro(world, self, enemy, 1);
  // Where its target is counts for more than where anyone else is.
  if (self.target === null || self.target === enemy.id || mind.lastSensed?.at !== world.now) {
    mind.lastSensed = { x: where.x, y: where.y, at: world.now };
    mind.events['sensed-target'] = world.now;
  }
}

function ticksAbove(activation: number, threshold: number): number {
  return Math.floor((activation - threshold) / DECAY_A_TICK);
}

function raise(world: World, mind: Mind, sense: Sense, at: Cell, amount: number, ceiling: number): number {
  mind.senses[sense] ??= { x: 0, y: 0, activation: 0, at: world.now, above: {} };
  const reading = mind.senses[sense];
  const { now } = world;
  const before = decayed(world, reading);
  const activation = Math.max(before, Math.min(ceiling, before + amount));
  const { above } = reading;
  if (activation > THRESHOLDS.trace) above.trace = now + ticksAbove(activation, THRESHOLDS.trace);
  if (activation > THRESHOLDS.lower) above.lower = now + ticksAbove(activation, THRESHOLDS.lower);
  if (activation > THRESHOLDS.activated) above.activated = now + ticksAbove(activation, THRESHOLDS.activated);
  if (activation > THRESHOLDS.upper) above.upper = now + ticksAbove(activation, THRESHOLDS.upper);
  reading.x = at.x;
  reading.y = at.y;
  reading.activation = activation;
  reading.at = now;
  mind.asleep = false;
  return activation;
}

/** A stimulus from an enemy. Past `activated` the mind knows who it is, and where. */
export function stimulate(world: World, self: Body, sense: Sense, source: Body, amount: number): void {
  if (self.mind !== null && raise(world, self.mind, sense, source, amount, 1) > THRESHOLDS.activated)
    learnOf(world, self, source, source);
}

/** A stimulus that gives away a place, and nobody. */
export function hint(world: World, mind: Mind, sense: Sense, at: Cell, amount: number): void {
  if (mind.alertness !== 'ignore') raise(world, mind, sense, at, amount, ONLY_A_HINT);
}

/** `share` is how much of its full health the blow took, which is what makes a creature think of retreat. */
export function feelBlow(world: World, self: Body, attacker: Body | undefined, share: number): void {
  const { mind } = self;
  if (mind === null) return;
  mind.asleep = false;
  mind.gauges.retreat = Math.min(1, mind.gauges.retreat + share);
  reel(world, self, attacker ?? self, share);
  if (attacker === undefined || !areEnemies(self, attacker)) return;
  mind.alertness = 'aggressive';
  stimulate(world, self, 'damaged', attacker, 1);
}

function look(world: World, self: Body, mind: Mind, enemy: Body, { seesLight }: Foe | Npc): void {
  const plainness = sightOf(world, self, enemy);
  if (plainness > 0) stimulate(world, self, 'visual', enemy, plainness);
  const carriesLantern = enemy.from === 'member' && !enemy.sneaking;
  if (plainness > 0 || !carriesLantern || self.target !== null || stepsBetween(self, enemy) > seesLight) return;
  if (hasLineOfSight(world.terrain, self, enemy)) hint(world, mind, 'light', enemy, 0.15);
}

function listen(world: World, self: Body, enemy: Body, { hearing }: Foe | Npc): void {
  const { acoustics } = world;
  if (!enemy.sneaking && world.now - enemy.movedAt <= ECHO && acoustics.carries(enemy, self, hearing))
    stimulate(world, self, 'heard-movement', enemy, 0.3);
  if (world.now - enemy.actedAt <= ECHO && acoustics.carries(enemy, self, Math.ceil(hearing * 1.5)))
    stimulate(world, self, 'heard-combat', enemy, 0.4);
  if (!enemy.sneaking && hearing > 0 && stepsBetween(self, enemy) <= 1) stimulate(world, self, 'touched', enemy, 0.5);
}

/** An android gives up on nobody who is still inside its area. */
function isRelentless(mind: Mind, creature: Foe | Npc, target: Body | undefined): boolean {
  const area = mind.tactics.orders?.area;
  return creature.class === 'android' && !!area && target !== undefined && isInside(area, target);
}

/** Takes in what a body can sense now, and forgets a quarry that it has lost for too long. */
export function perceive(world: World, self: Body, mind: Mind): void {
  const creature = creatureOf(world.content, self);
  const farthest = Math.max(creature.sight, creature.hearing, creature.seesLight) * KEENNESS + 1;
  const isDeaf = mind.alertness === 'ignore' || self.backstage;
  const target = world.crowd.get(self.target);
  const isWatching = target !== undefined && target.hp > 0 && sightOf(world, self, target) > 0;
  for (const enemy of isDeaf ? [] : world.crowd.candidatesFor(self)) {
    // With its target in sight, those whom it knows of already have nothing to tell it.
    if (isWatching && enemy !== target && self.aggro[enemy.id] !== undefined) continue;
    if (stepsBetween(self, enemy) > farthest || enemy.hp <= 0 || !areEnemies(self, enemy)) continue;
    // Those who sneak in the leader's footsteps are never noticed before it is.
    const isShadow =
      enemy.sneaking && enemy.from === 'member' && self.target === null && !world.charts.isDriven(enemy.id);
    if (isShadow || isHiddenFrom(enemy, self)) continue;
    look(world, self, mind, enemy, creature);
    listen(world, self, enemy, creature);
  }
  // Foes overlook NPCs, but for one that they have been set upon.
  if (target?.from === 'npc' && target.hp > 0) stimulate(world, self, 'touched', target, 1);
  const hasFaded = mind.lastSensed !== null && world.now - mind.lastSensed.at > ticks(creature.memorySeconds);
  if (hasFaded && !isRelentless(mind, creature, target)) {
    mind.lastSensed = null;
    mind.alertness = creature.alertness;
    self.aggro = {};
  }
}
