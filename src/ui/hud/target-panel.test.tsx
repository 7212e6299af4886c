import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../../test/support/screen.tsx';

test('a target that has gone out of sight leaves the panel before another tick passes', () => {
  const play = scene('########\n#@.d#..#\n########');
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('tab');
  expect(screen.text()).toContain('TARGET');
  play.world.crowd.put(play.world.crowd.foes[0], { x: 6, y: 1 });
  expect(screen.text()).not.toContain('TARGET');
});
