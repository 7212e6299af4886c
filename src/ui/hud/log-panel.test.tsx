import { expect, test } from 'vitest';
import { room, scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

test('a heavy attack is announced only by a foe that the party can see', () => {
  const game = scene('########\n#@.d#.d#\n########');
  const { log } = screenOf(game).shell.session;
  const countAfter = (body) => {
    game.world.emit({ type: 'art.begun', body, art: 'baton-sweep', target: null, telegraphed: true });
    game.game.flushEvents();
    return log.lines.filter(({ text }) => text.includes('readies')).length;
  };
  expect([countAfter('dummy-2'), countAfter('dummy-1')]).toEqual([0, 1]);
});

test('chatter does not push the news out of a two-line log, and is all kept in the history', () => {
  const { shell, text } = screenOf(scene(room()));
  const { log } = shell.session;
  log.write({ text: 'Tala is down.', colour: '#ffffff' });
  for (const count of [1, 2, 3]) log.mention(`Remark ${count}.`);
  expect(text()).toMatch(/Tala is down\.\n Remark 3\./);
  expect(log.lines.filter(({ isRemark }) => isRemark)).toHaveLength(3);
});
