import { expect, test } from 'vitest';
import { room, SEVEN, scene } from '../../../test/support/scene.ts';
import { degreesOff, OFFSETS, squaredDistance, stepsBetween, turned } from '../grid/geometry.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function arrived(drawing, options = {}) {
  const game = scene(drawing, { roster: SEVEN, ...options });
  const [leader, ...followers] = game.party.bodies;
  const behind = OFFSETS[turned(leader.facing, 4)];
  return { game, leader, followers, offArc: followers.map((body) => degreesOff(leader, behind, body)) };
}

test.each(SEEDS)('seven appear in a ragged arc behind a leader who is on the spot (seed %i)', (seed) => {
  const { game, leader, followers, offArc } = arrived(room(), { seed });
  expect(leader).toMatchObject(game.world.level.start);
  expect(Math.max(...offArc)).toBeLessThanOrEqual(75);
  expect(Math.max(...followers.map((body) => stepsBetween(body, leader)))).toBeLessThanOrEqual(3);
  expect(new Set(followers.map((body) => squaredDistance(body, leader))).size).toBe(6);
  expect(new Set(game.party.bodies.map(({ facing }) => facing)).size).toBe(7);
});

test('the arc follows its three settings', () => {
  const set = ['party.spawnInnerRadius=4', 'party.spawnOuterRadius=7', 'party.spawnArcDegrees=40'];
  const { leader, followers, offArc } = arrived(room(31, 21), { set });
  const steps = followers.map((body) => stepsBetween(body, leader));
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(4);
  expect(Math.max(...steps)).toBeLessThanOrEqual(7);
  expect(Math.max(...offArc)).toBeLessThanOrEqual(20);
});

test.each(SEEDS)('nobody appears beyond a wall, in water, on a hazard or on a foe (seed %i)', (seed) => {
  const { game, followers } = arrived(
    `
    ###########
    #...#~^...#
    #...#d@...#
    #...#^....#
    ###########`,
    { seed },
  );
  expect(followers.filter((body) => body.x < 5 || game.world.terrain.tileAt(body) !== '.')).toEqual([]);
  expect(new Set(game.world.level.bodies.map(({ x, y }) => `${x} ${y}`)).size).toBe(8);
});

test('in a dead end the party lines up along the corridor', () => {
  expect(arrived('#@.........#').game.row(0)).toMatch(/^#@[A-Z]{6}\.\.\.#$/);
});

test('nobody appears across a hazard while there is room on this side', () => {
  expect(arrived('#......@^......#').game.row(0)).toMatch(/^#[A-Z]{6}@\^\.{6}#$/);
});

test('a party too big for its room still all have bodies', () => {
  const { game } = arrived('#@.#');
  game.wait(1);
  expect(game.party.bodies).toHaveLength(7);
});
