import { isFreeAndSafe, isStandingRoom, nearestFreeCell } from '../bodies/cells.ts';
import { least } from '../choose.ts';
import { flood } from '../grid/flood.ts';
import {
  type Cell,
  cellOf,
  DIRECTIONS,
  type Direction,
  degreesOff,
  eighthsBetween,
  OFFSETS,
  squaredDistance,
  stepsBetween,
  turned,
} from '../grid/geometry.ts';
import type { Body } from '../state.ts';
import type { World } from '../world.ts';

/** Enough extra steps to find room for six in a corridor. */
const SPARE_STEPS = 8;

export interface Stance {
  cell: Cell;
  facing: Direction;
}

/** Where one more follower appears: in a ragged arc behind the leader, unlike the others in distance and facing. */
export function stanceBehind(world: World, leader: Body, others: readonly Body[]): Stance {
  const { spawnInnerRadius, spawnOuterRadius, spawnArcDegrees } = world.settings.party;
  const { terrain, random } = world;
  const behind = OFFSETS[turned(leader.facing, 4)];
  const distancesTaken = new Set(others.map((other) => squaredDistance(other, leader)));

  const connected = flood(terrain, leader, {
    within: Math.max(spawnInnerRadius, spawnOuterRadius) + SPARE_STEPS,
    enters: (cell) => !terrain.isHazard(cell),
  }).filter((cell) => isFreeAndSafe(world, cell));
  const best = least(connected, (cell) => {
    const outsideRing = Math.max(0, spawnInnerRadius - stepsBetween(cell, leader), cell.steps - spawnOuterRadius);
    const outsideArc = Math.max(0, degreesOff(leader, behind, cell) - spawnArcDegrees / 2);
    const alike = distancesTaken.has(squaredDistance(cell, leader));
    const inTheWay = !isStandingRoom(world, cell);
    return (
      Number(inTheWay) * 500 +
      outsideRing * 100 +
      (outsideArc > 0 ? 20 + outsideArc / 9 : 0) +
      Number(alike) * 50 +
      cell.steps +
      random.getUniform() * 2
    );
  });

  const facingsTaken = new Set([leader, ...others].map((body) => body.facing));
  const facing = least(DIRECTIONS, (direction) =>
    facingsTaken.has(direction) ? 9 : eighthsBetween(direction, leader.facing),
  );
  return { cell: cellOf(best ?? nearestFreeCell(world, leader) ?? leader), facing: facing ?? leader.facing };
}

/** The way a party faces on arriving: toward the most open ground, so that it has its back to a wall. */
export function openestFacing(world: World, at: Cell): Direction {
  const ground = flood(world.terrain, at, { within: 8 });
  const ahead = (direction: Direction): number =>
    ground.filter((cell) => degreesOff(at, OFFSETS[direction], cell) < 60).length;
  return least(['east', 'south', 'west', 'north'] as const, (direction) => -ahead(direction)) ?? 'east';
}
