import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../../test/support/screen.tsx';
import { landmarksOf } from './atlas.ts';

test('the floor map stops marking someone as waiting once their member has joined', () => {
  const played = scene('#######\n#@...n#\n#######', { legend: { n: { npc: 'oswin-piper' } } });
  const { session } = screenOf(played).shell;
  const names = () => landmarksOf(session).map(({ name }) => name);
  expect(names()).toContain('Someone waiting');
  played.run('.recruit oswin');
  expect(played.world.crowd.npcs).toHaveLength(1);
  expect(names()).not.toContain('Someone waiting');
});
