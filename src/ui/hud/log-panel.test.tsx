import { expect, test } from 'vitest';
import { room, scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../../test/support/screen.tsx';

test('chatter does not push the news out of a two-line log, and is all kept in the history', () => {
  const { shell, text } = screenOf(scene(room()));
  const { log } = shell.session;
  log.write({ text: 'Tala is down.', colour: '#ffffff' });
  for (const count of [1, 2, 3]) log.mention(`Remark ${count}.`);
  expect(text()).toMatch(/Tala is down\.\n Remark 3\./);
  expect(log.lines.filter(({ isRemark }) => isRemark)).toHaveLength(3);
});
