import { describe, expect, test } from 'vitest';

import { createGame } from '../../src/index.ts';
import { content, drive, modded } from '../support/scene.ts';

const floors = Object.values(content.floor);
const stairsDown = ({ world }) =>
  world.level.features.filter(
    ({ type, to }) => type === 'stairs' && world.content.floor[to]?.depth === world.level.depth + 1,
  );

function onFloor(depth, options = {}) {
  const game = drive(createGame(options));
  game.run(`.floor ${depth}`);
  return game;
}

test('there are 14 kinds of generated floor, two bosses for each region, twelve members and 20 meetings', () => {
  expect(floors.filter(({ map }) => map === undefined).length).toBeGreaterThanOrEqual(14);
  expect([3, 6, 9].map((depth) => floors.filter((floor) => floor.depth === depth).length)).toEqual([2, 2, 2]);
  expect(Object.keys(content.member).filter((id) => id !== 'traveller')).toHaveLength(12);
  expect(Object.keys(content.meeting).length).toBeGreaterThanOrEqual(20);
});

test.each([1, 2, 4, 5, 7, 8])('floor %i has two ways down, to different floors', (depth) => {
  expect(new Set(stairsDown(onFloor(depth, { seed: depth })).map(({ to }) => to)).size).toBe(2);
});

test('the way that is taken is kept, and the other falls in', () => {
  const game = onFloor(1);
  const taken = stairsDown(game)[1];
  game.run(`.place kael ${taken.x} ${taken.y}`);
  game.do({ type: 'interact' });
  expect(game.world.level.id).toBe(taken.to);
  game.run('.floor 1');
  expect(stairsDown(game).map(({ to }) => to)).toEqual([taken.to]);
  game.run('.floor 2');
  expect(game.world.level.id).toBe(taken.to);
});

test.each([
  ['removed', '- { kind: floor, id: belfry, remove: true }'],
  ['given another map', '- { kind: floor, id: belfry, map: heartwood }'],
])('another way goes when its floor is %s', (_, mod) => {
  expect(content.floor['organ-loft'].insteadOf).toBe('belfry');
  expect(modded(mod).floor).not.toHaveProperty('organ-loft');
});

describe('the start at the hatch', () => {
  test("drafts three members, each one of two, with the town's errands done", () => {
    const game = drive(createGame({ shortcut: true, stakes: 'expedition' }));
    for (let round = 0; round < 3; round++) {
      expect(game.state().choice).toHaveLength(2);
      game.run('.choose 0');
    }
    expect([game.state().choice, game.party.active.length]).toEqual([null, 5]);
    expect(game.world.state.quests['rats-in-the-barley']).toBe('done');
    expect(game.do({ type: 'stairs', way: 'down' }).ok).toBe(true);
  });
});
