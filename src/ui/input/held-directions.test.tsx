import { expect, test } from 'vitest';
import { room, scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

const RIGHT = { down: '\x1b[C', repeat: '\x1b[1;1:2C', up: '\x1b[1;1:3C' };
const DOWN = { down: '\x1b[B', repeat: '\x1b[1;1:2B' };
const D = { down: '\x1b[100u', repeat: '\x1b[100;1:2u', up: '\x1b[100;1:3u' };

/** In a terminal that has answered the kitty protocol's question. */
function inHall() {
  const screen = screenOf(scene(room(121, 61), { roster: ['kael'] }));
  screen.bytes('\x1b[?31u');
  const { body } = screen.shell.session;
  /** How far the leader goes in some seconds after these bytes, with `repeat` coming every 100 ms. */
  return (bytes, seconds, repeat = '') => {
    const { x, y } = body;
    screen.bytes(bytes);
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      screen.wait(0.1);
      screen.bytes(repeat);
    }
    return { across: body.x - x, down: body.y - y };
  };
}

const STILL = { across: 0, down: 0 };

test.each([
  ['an arrow from the wheel', RIGHT.down, 1],
  ['text with no key', '\x1b[0;;100u', 1],
  ['a press, and a release that came as a press', RIGHT.down + RIGHT.down, 2],
  ['an arrow from the wheel, and then another key', `${RIGHT.down}\x1b[116u\x1b[116;1:3u`, 1],
])('%s is no held key', (_name, bytes, steps) => {
  expect(inHall()(bytes, 3)).toEqual({ across: steps, down: 0 });
});

test.each([
  ['a letter', D.down],
  ['a letter that has repeated', D.down + D.repeat],
  ['an arrow, once arrows are believed', RIGHT.down + RIGHT.up + RIGHT.down],
])('%s whose release is lost stops walking, and stays stopped', (_name, bytes) => {
  const walk = inHall();
  expect(walk(bytes, 1.5).across).toBeGreaterThan(2);
  expect(walk('', 1)).toEqual(STILL);
  expect(walk('\x1b[116u\x1b[116;1:3u', 1)).toEqual(STILL);
});

test("kitty's arrows walk for as long as they repeat, diagonally too, though only the last does", () => {
  const walk = inHall();
  walk(RIGHT.down + DOWN.down, 0.5);
  walk('', 2, DOWN.repeat);
  const { across, down } = walk('', 1, DOWN.repeat);
  expect(across).toBeGreaterThan(2);
  expect(down).toBe(across);
});

test('a held key walks on after another key has stopped its repeats', () => {
  const walk = inHall();
  walk(`${D.down}\x1b[116u\x1b[116;1:3u`, 2);
  expect(walk('', 1).across).toBeGreaterThan(2);
});

test('a late first repeat takes the walk up again', () => {
  const walk = inHall();
  walk(D.down, 2);
  expect(walk('', 1, D.repeat).across).toBeGreaterThan(2);
});

test('a keyboard with auto-repeat turned off is believed after one long hold', () => {
  const walk = inHall();
  walk(D.down, 2);
  walk(D.up + D.down, 2);
  expect(walk('', 1).across).toBeGreaterThan(2);
});
