import { expect, test } from 'vitest';
import { scene } from '../../test/support/scene.ts';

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
