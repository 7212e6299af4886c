import { expect, test } from 'vitest';
import { scene } from '../../test/support/scene.ts';
import { stageOf } from '../../test/support/stage.ts';

test('a question over the map hears each of several keys that arrive at once', () => {
  const stage = stageOf(scene('####\n#@.#\n####'));
  const chosen = [];
  const answers = ['first', 'second'].map((label) => ({ label, choose: () => chosen.push(label) }));
  stage.shell.ask({ title: 'Which?', text: 'Choose.', answers });
  stage.frame();
  stage.key('down', 'enter');
  expect(chosen).toEqual(['second']);
});
