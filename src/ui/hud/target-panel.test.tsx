import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

test('a target that has gone out of sight leaves the panel before another tick passes', () => {
  const play = scene('########\n#@.d#..#\n########');
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('tab');
  expect(screen.text()).toContain('TARGET');
  play.world.crowd.put(play.world.crowd.foes[0], { x: 6, y: 1 });
  expect(screen.text()).not.toContain('TARGET');
});

test.each([
  ['kael', 1, 'at its back'],
  ['kael', 5, '5 cells off'],
  ['tala', 4, 'at its back'],
])('%s, %i cells behind the target, is told "%s"', (member, distance, words) => {
  const play = scene(`########\n#@${'.'.repeat(distance - 1)}d${'.'.repeat(5 - distance)}#\n########`, {
    roster: [member],
  });
  play.world.crowd.foes[0].facing = 'east';
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('tab');
  expect(screen.text()).toMatch(new RegExp(`TARGET +${words}`));
});
