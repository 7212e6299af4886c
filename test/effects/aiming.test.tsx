import { expect, test } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { surroundingsOf } from '../../src/ui/reader/surroundings.ts';
import { trial } from './support.ts';

const meadow = () => trial('#@....."""M#\n#......"""s#', '{ damage: { power: 1, element: fire } }');

test('aiming says what the ground will become, warns of a friend, and lands at the cell', () => {
  const play = meadow();
  play.run('.place mira 9 0');
  play.run('.order mira hold');
  const screen = screenOf(play);
  screen.key(';');
  expect(screen.text()).toMatchSnapshot();
  expect(screen.text()).toMatch(/Fire on 6 cells[\s\S]*It will hurt Mira/);
  screen.key('enter');
  play.wait(0.1);
  expect(play.groundRow(0)[7]).toBe('F');
});

test('a first click aims, and a second lets fly', () => {
  const play = meadow();
  const screen = screenOf(play);
  screen.key(';');
  for (const _ of [1, 2]) {
    screen.shell.session.onMapClick({ x: 8, y: 1 });
    screen.key('f12');
  }
  play.wait(0.1);
  expect(play.groundRow(1)[8]).toBe('F');
});

test('the screen reader tells of the ground', () => {
  const play = meadow();
  play.run('.ground fire 2 0');
  expect(surroundingsOf(screenOf(play).shell.session)).toEqual(
    expect.arrayContaining(['Dangerous: east.', 'Fire, 1 east.']),
  );
});
