import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../../test/support/screen.tsx';

test.each([
  ['behind a gate', '#@.|.>#', 'You know of no open way to those stairs.'],
  ['behind a wall', '#@.#.>#', 'You have not found those stairs yet.'],
])('travelling to stairs %s says why it cannot', (_where, row, message) => {
  const screen = screenOf(scene(`#######\n${row}\n#######`));
  screen.bytes('>');
  expect(screen.text()).toContain(message);
});

test('exploring stops at a foe, and names it', () => {
  const screen = screenOf(scene('##############\n#@.+.....r..+#\n##############'));
  screen.key('g');
  screen.wait(2);
  expect(screen.text()).toContain('You stop: Rat in sight.');
});
