import { expect, test } from 'vitest';
import { recorded } from '../../../test/support/recording.ts';
import { room, SEVEN, scene } from '../../../test/support/scene.ts';
import { decodeRecording } from '../../files/recordings/format.ts';
import { Playback } from '../../game/replay/playback.ts';
import { screenOf, screenOn } from '../../testing/screen.tsx';
import { Shell } from '../session/shell.ts';
import { NO_STORAGE } from '../session/storage.ts';
import { Viewer } from './viewer.ts';

/** A minute in which the leader changes at 0:15. */
function watching(spoil = (text) => text) {
  const played = scene(room(), { roster: ['kael', 'mira', 'bryn'] });
  const text = recorded(played, ({ wait, run }) => {
    wait(15);
    run('.leader mira');
    wait(45);
  });
  const recording = decodeRecording(spoil(text));
  const playback = new Playback(recording.content, recording);
  let now = 0;
  const shell = new Shell({ storage: NO_STORAGE, audience: 'player', clock: () => now });
  new Viewer(shell, playback);
  return { played, playback, ...screenOn(shell, (by) => (now += by)) };
}

test('the replay screen', () => {
  const screen = watching();
  screen.wait(20);
  screen.key('space');
  expect(screen.text()).toMatchSnapshot();
});

test('pause, speed and a single tick', () => {
  const { playback, key, wait } = watching();
  const after = (...keys) => {
    key(...keys);
    wait(1);
    return playback.tick;
  };
  expect([after(), after('space'), after('.'), after(','), after('space', 'up', 'up')]).toEqual([20, 20, 21, 20, 100]);
  expect(after('down', 'down', 'down')).toBe(110);
});

test('seeking goes both ways, and the panels follow', () => {
  const { played, playback, key, wait, text } = watching();
  const seek = (...keys) => {
    key(...keys);
    wait(0.05);
    return [playback.tick, /@ (\w+)/.exec(text())[1]];
  };
  key('space');
  expect(seek('right', 'right')).toEqual([400, 'Mira']);
  expect(seek('left')).toEqual([200, 'Kael']);
  expect(seek('5')).toEqual([600, 'Mira']);
  expect(seek('pageup')).toEqual([0, 'Kael']);
  expect(seek('end')).toEqual([1200, 'Mira']);
  expect(text()).toContain('The end');
  expect([playback.difference, playback.game.hash()]).toEqual([null, played.game.hash()]);
});

test("a player's keys do nothing to a replay", () => {
  const { playback, key, shell } = watching();
  const before = playback.game.hash();
  key('c', 'f', 'p', 'tab', 'enter');
  expect([playback.game.hash(), shell.screen]).toEqual([before, 'map']);
});

test('a replay stops where it differs, and can go back from there', () => {
  const screen = watching((text) => text.replace('"type":"leader","member":"mira"', '"type":"leader","member":"bryn"'));
  screen.wait(20);
  expect(screen.text()).toMatchSnapshot();
  screen.key('enter', 'left');
  screen.wait(0.05);
  expect([screen.playback.tick, screen.playback.difference]).toEqual([100, null]);
});

test('keys and screens change the game only through commands', () => {
  const played = scene(
    `
    ############
    #.M@...r...#
    #.B......r.#
    ############`,
  );
  const keys =
    'c tab f 1 right 2 p down enter escape i enter escape o enter escape x tab escape m escape z r t enter escape';
  const text = recorded(played, () => {
    const screen = screenOf(played);
    for (const key of keys.split(' ')) {
      screen.key(key);
      screen.text();
      screen.wait(0.5);
    }
  });
  const recording = decodeRecording(text);
  const playback = new Playback(recording.content, recording);
  expect(recording.entries.filter(({ command }) => command).length).toBeGreaterThan(5);
  expect([playback.verify(), playback.game.hash()]).toEqual([null, played.game.hash()]);
});

test('seven members and a target fit beside the timeline at 80x24', () => {
  const played = scene(room().replace('@.', '@d'), { roster: SEVEN });
  const recording = decodeRecording(
    recorded(played, ({ wait, do: execute }) => {
      execute({ type: 'weapon' });
      execute({ type: 'target' });
      wait(5);
    }),
  );
  let now = 0;
  const shell = new Shell({ storage: NO_STORAGE, audience: 'player', clock: () => now });
  new Viewer(shell, new Playback(recording.content, recording));
  const screen = screenOn(shell, (by) => (now += by));
  screen.wait(2);
  expect(screen.text()).toMatch(/Pike.*\n ■+.*\n TARGET/);
});
