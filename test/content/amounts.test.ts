import { expect, test } from 'vitest';
import { content } from '../support/scene.ts';

/** What a foe does, with its name and numbers left out. */
function mannerOf({ tree, motivations, reach, gun, playsDead, arts, onDefeat }) {
  const moves = arts.map(({ art }) => {
    const { shape, telegraph, heal, push, statuses } = content.art[art];
    return [shape, telegraph, heal > 0, push > 0, statuses.map(({ status }) => status)];
  });
  return JSON.stringify([tree, motivations, reach > 1, Boolean(gun), playsDead, moves, onDefeat.length > 0]);
}

test('the game has 30 foes that act differently, 6 bosses with phases, 20 vaults and 40 items', () => {
  const foes = Object.values(content.foe).filter(({ oblivious }) => !oblivious);
  expect(new Set(foes.map(mannerOf)).size).toBeGreaterThanOrEqual(30);
  expect(foes.filter(({ boss, phases }) => boss && phases.length > 1)).toHaveLength(6);
  expect(Object.values(content.vault).filter(({ floors }) => floors.length > 0).length).toBeGreaterThanOrEqual(20);
  expect(Object.keys(content.item).length).toBeGreaterThanOrEqual(40);
});
