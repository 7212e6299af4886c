import { areEnemies, creatureOf } from '../../bodies/stats.ts';
import { type Cell, stepsBetween } from '../../grid/geometry.ts';
import type { Body } from '../../state.ts';
import type { World } from '../../world.ts';
import { ECHO, hint } from '../senses.ts';

/** What is heard from inside the vents: a place, whatever walls lie between, and never who is there. */

/** As multiples of its hearing. */
const CARRIES = { 'heard-combat': 2, 'heard-movement': 0.5 };

type Hearing = keyof typeof CARRIES;

function catchSound(world: World, self: Body, sense: Hearing, at: Cell, amount: number): void {
  const { mind } = self;
  if (mind === null || mind.withdrawal !== 'not') return;
  hint(world, mind, sense, at, amount);
  mind.lastSensed = { x: at.x, y: at.y, at: world.now };
}

export function overhear(world: World, self: Body): void {
  const { hearing } = creatureOf(world.content, self);
  for (const enemy of world.crowd.candidatesFor(self)) {
    if (enemy.hp <= 0 || !areEnemies(self, enemy)) continue;
    const distance = stepsBetween(self, enemy);
    if (world.now - enemy.actedAt <= ECHO && distance <= hearing * CARRIES['heard-combat'])
      catchSound(world, self, 'heard-combat', enemy, 0.2);
    else if (!enemy.sneaking && world.now - enemy.movedAt <= ECHO && distance <= hearing * CARRIES['heard-movement'])
      catchSound(world, self, 'heard-movement', enemy, 0.1);
  }
}

export function carryIntoVents(world: World, at: Cell, sense: Hearing, loudness: number, by: Body | null): void {
  for (const lurker of world.crowd.backstage) {
    if (stepsBetween(lurker, at) <= loudness * 1.5 && (by === null || areEnemies(by, lurker)))
      catchSound(world, lurker, sense, at, 1);
  }
}
