import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { room, SEVEN, scene } from '../../test/support/scene.ts';
import { CellGrid, UNSET } from '../terminal/cell-grid.ts';
import { Compositor } from '../terminal/compositor.ts';
import { keyEvent } from '../terminal/keys/key-event.ts';
import { paintPanels } from '../terminal/panels.ts';
import { parseLine } from '../terminal/texts.ts';
import { App } from './app.tsx';
import { CompositorContext } from './hooks.ts';
import { Shell } from './session/shell.ts';
import { NO_STORAGE } from './session/storage.ts';

/** A space shows only its ground. */
function cellsOf(grid) {
  return grid.characters.map((character, index) =>
    character === ' '
      ? `${index}: ${grid.backgrounds[index]}`
      : `${index}: ${character} ${grid.foregrounds[index]} on ${grid.backgrounds[index]} ${grid.styles[index]}`,
  );
}

function expectTheSamePicture(shell, keys) {
  const box = createRef();
  const tree = (
    <CompositorContext value={new Compositor()}>
      <Box ref={box}>
        <App shell={shell} />
      </Box>
    </CompositorContext>
  );
  const ink = render(tree);
  for (const key of keys) {
    for (const phase of ['down', 'up']) shell.press(keyEvent(key, phase));
    shell.refresh();
    ink.rerender(tree);
  }
  const { columns, rows } = shell.size;
  const [written, painted] = [new CellGrid(columns, rows), new CellGrid(columns, rows)];
  ink
    .lastFrame()
    .split('\n')
    .map(parseLine)
    .forEach((line, row) => {
      for (let column = 0; column < line.width; column++) written.copy(written.indexOf(column, row), line, column);
    });
  paintPanels(painted, box.current);
  ink.unmount();
  expect(painted.foregrounds.some((colour) => colour !== UNSET)).toBe(true);
  expect(painted.rows()).toEqual(written.rows());
  expect(cellsOf(painted)).toEqual(cellsOf(written));
}

const newShell = () => new Shell({ storage: NO_STORAGE, audience: 'player', clock: () => 0 });

const IN_PLAY = ['', 'x', 'p', 'p a', 'i', 'o', 'v tab', 'm', 'm tab', 'm left', 'f2', 'escape', '?', '. h e tab', 'f'];

test.each(IN_PLAY)('the panels are painted just as Ink writes them, after the keys "%s"', (keys) => {
  const mod = 'kind: member\nid: mira\nname: "美羅e\\u0301 of the very long name"';
  const game = scene(room(), { roster: SEVEN, mod });
  game.run('.give scrap-blade');
  game.run('.spawn rat 2 2');
  game.run(`.say ${'a line that has to wrap '.repeat(6)}`);
  const shell = newShell();
  shell.play({ game: game.game, pace: 'real' });
  expectTheSamePicture(shell, keys.split(' ').filter(Boolean));
});

test('and so is a notice over the title', () => {
  const shell = newShell();
  shell.tell('A notice', 'Its text is long enough to be wrapped by Ink. '.repeat(4));
  expectTheSamePicture(shell, []);
});
