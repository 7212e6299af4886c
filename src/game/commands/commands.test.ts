import { expect, test } from 'vitest';
import { content, scene } from '../../../test/support/scene.ts';
import { newGame } from '../new-game.ts';

test.each(['teleport', 'constructor', undefined])('the command "%s" is refused by name, and spoils nothing', (type) => {
  const { game } = scene('#@.#');
  const before = game.hash();
  expect(game.execute({ type })).toEqual({
    ok: false,
    reason: 'unknown-command',
    message: `There is no command "${type}".`,
  });
  expect([game.failure, game.hash()]).toEqual([null, before]);
});

test.each([
  [{ type: 'step', direction: 'up' }, '"direction" should be one of north, northeast'],
  [null, 'should be an object'],
  ['step', 'should be an object'],
  [{ type: 'goto' }, '"goal" should be a cell'],
  [{ type: 'place', who: 'kael', at: { x: 1.5, y: 0 } }, '"at.x" should be a whole number'],
  [{ type: 'level', who: 'kael', level: 0 }, '"level" should be a whole number from 1 to 99'],
  [{ type: 'active', members: ['kael', 3] }, '"members.1" should be a name'],
  [{ type: 'say' }, '"text" should be a text'],
])('%j is refused for its field, and spoils nothing', (command, words) => {
  const { game } = scene('#@.#');
  const before = game.hash();
  expect(game.execute(command)).toEqual({
    ok: false,
    reason: 'bad-arguments',
    message: expect.stringContaining(words),
  });
  expect([game.failure, game.hash()]).toEqual([null, before]);
});

test.each([
  [{ difficulty: 'brutal' }, '"difficulty" should be one of easy, normal, hard'],
  [{ seed: 'two' }, '"seed" should be a whole number'],
  [{ map: 'nowhere' }, '"map" should be one of'],
])('no game begins with %j', (options, words) => {
  expect(() => newGame(content, options)).toThrow(words);
});
