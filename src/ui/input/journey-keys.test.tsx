import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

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

test('at turn pace, a walk begun in the console stops at a new foe and is resumed by the wait key', () => {
  const play = scene('#@...........#\n#########.####\n#########.####\n#########r####', {
    legend: { r: { foe: 'rat', facing: 'south', tree: 'asleep' } },
    mod: '{ kind: tree, id: asleep, root: idle }',
  });
  const screen = screenOf(play, { pace: 'turn' });
  screen.bytes('.');
  screen.bytes('goto 10 0\r');
  if (screen.shell.screen === 'console') screen.key('escape');
  screen.wait(3);
  expect(play.party.leader.x).toBeLessThan(10);
  screen.key('space');
  screen.wait(3);
  expect(play.party.leader.x).toBe(10);
});
