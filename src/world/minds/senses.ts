import { addAggro } from '../battle/aggro.ts';
import { creatureOf } from '../bodies/stats.ts';
import { type Cell, degreesOff, OFFSETS, stepsBetween } from '../grid/geometry.ts';
import { hasLineOfSight } from '../grid/sight.ts';
import type { Body } from '../state.ts';
import { TICKS_PER_SECOND, ticks } from '../time.ts';
import type { World } from '../world.ts';
import { type Mind, type Reading, SENSES, type Sense, THRESHOLDS, type Threshold } from './mind.ts';

/** A mind does not know where the party is until it senses it. */

const DECAY_A_TICK = 0.35 / TICKS_PER_SECOND;
const HALF_THE_CONE = 70;
/** How long a step or a blow can still be heard, in ticks. It covers the gap between two thinks. */
const ECHO = 5;
const THRESHOLD_NAMES = Object.keys(THRESHOLDS) as Threshold[];

export function activationOf(world: World, mind: Mind, sense: Sense | 'combined'): number {
  if (sense === 'combined') return Math.max(...SENSES.map((each) => activationOf(world, mind, each)));
  const reading = mind.senses[sense];
  return reading === undefined ? 0 : Math.max(0, reading.activation - (world.now - reading.at) * DECAY_A_TICK);
}

export function readingsOf(mind: Mind, sense: Sense | 'combined'): Reading[] {
  return (sense === 'combined' ? SENSES : [sense]).flatMap((each) => mind.senses[each] ?? []);
}

/** Makes an enemy known to a mind, as by its own senses or a squadmate's shout. */
export function learnOf(world: World, self: Body, enemy: Body, where: Cell): void {
  if (self.mind === null) return;
  self.mind.asleep = false;
  addAggro(world, self, enemy, self.aggro[enemy.id] === undefined ? 1 : 0);
  if (self.target === null || self.target === enemy.id || self.mind.lastSensed?.at !== world.now) {
    self.mind.lastSensed = { x: where.x, y: where.y, at: world.now };
  }
}

function stimulate(world: World, self: Body, mind: Mind, sense: Sense, source: Body, amount: number): void {
  const activation = Math.min(1, activationOf(world, mind, sense) + amount);
  const above = mind.senses[sense]?.above ?? {};
  for (const threshold of THRESHOLD_NAMES) {
    if (activation > THRESHOLDS[threshold]) above[threshold] = world.now;
  }
  mind.senses[sense] = { x: source.x, y: source.y, activation, at: world.now, above };
  if (activation > THRESHOLDS.activated) learnOf(world, self, source, source);
}

/** `share` is how much of its full health the blow took, which is what makes a creature think of retreat. */
export function feelBlow(world: World, self: Body, attacker: Body | undefined, share: number): void {
  const { mind } = self;
  if (mind === null) return;
  mind.asleep = false;
  mind.gauges.retreat = Math.min(1, mind.gauges.retreat + share);
  if (attacker !== undefined) stimulate(world, self, mind, 'damaged', attacker, 1);
}

function look(world: World, self: Body, mind: Mind, enemy: Body, sight: number): void {
  const isAlert = self.target !== null;
  const isHidden = enemy.sneaking && !isAlert;
  const range =
    sight * (isAlert ? 1.5 : 1) * (isHidden ? 0.6 : 1) * (world.terrain.tileAt(enemy) === '"' && !isAlert ? 0.6 : 1);
  const distance = stepsBetween(self, enemy);
  if (distance > range) return;
  if (!isAlert && degreesOff(self, OFFSETS[self.facing], enemy) > HALF_THE_CONE) return;
  if (hasLineOfSight(world.terrain, self, enemy))
    stimulate(world, self, mind, 'visual', enemy, isAlert ? 1 : 0.15 + 0.6 * (1 - distance / range));
}

function listen(world: World, self: Body, mind: Mind, enemy: Body, hearing: number): void {
  // Sound goes round walls, so it is measured in steps.
  const carries = (range: number): boolean =>
    stepsBetween(self, enemy) <= range && world.distances.to(self).stepsFrom(enemy) <= range;
  if (!enemy.sneaking && world.now - enemy.movedAt <= ECHO && carries(hearing))
    stimulate(world, self, mind, 'heard-movement', enemy, 0.3);
  if (world.now - enemy.actedAt <= ECHO && carries(Math.ceil(hearing * 1.5)))
    stimulate(world, self, mind, 'heard-combat', enemy, 0.4);
  if (!enemy.sneaking && hearing > 0 && stepsBetween(self, enemy) <= 1)
    stimulate(world, self, mind, 'touched', enemy, 0.5);
}

/** Takes in what a foe can sense now, and forgets a quarry that it has lost for too long. */
export function perceive(world: World, self: Body, mind: Mind): void {
  if (self.team !== 'foe') return;
  const { sight, hearing, memorySeconds } = creatureOf(world.content, self);
  const farthest = Math.max(sight, hearing) * 1.5 + 1;
  for (const enemy of world.crowd.party) {
    if (enemy.hp <= 0 || stepsBetween(self, enemy) > farthest) continue;
    // Those who sneak in the leader's footsteps are never noticed before it is.
    if (enemy.sneaking && self.target === null && !world.charts.isDriven(enemy.id)) continue;
    look(world, self, mind, enemy, sight);
    listen(world, self, mind, enemy, hearing);
  }
  if (mind.lastSensed !== null && world.now - mind.lastSensed.at > ticks(memorySeconds)) {
    mind.lastSensed = null;
    self.aggro = {};
  }
}
