// A snapshot test of this mod. Run `npm install septet vitest` in or above this folder, and then `npx vitest run`.
import { fileURLToPath } from 'node:url';
import { loadContent } from 'septet';
import { scene, screenOf } from 'septet/testing';
import { expect, test } from 'vitest';

test('an ogre can be targeted', async () => {
  const { content } = await loadContent({ mods: [fileURLToPath(new URL('.', import.meta.url))] });
  const game = scene(
    `
    #########
    #@M...O.#
    #########`,
    { content, legend: { O: { foe: 'ogre' } } },
  );
  const screen = screenOf(game);
  screen.key('tab');
  expect(screen.text()).toContain('Ogre');
  expect(screen.text()).toMatchSnapshot();
});
