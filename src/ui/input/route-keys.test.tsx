import { describe, expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

const HOLD = { pattern: { mode: 'hold', seconds: 2 } };
const TAPS = { pattern: { mode: 'multi-tap' } };

function gatehouse(route, options = {}) {
  const game = scene(
    `
    ##############
    #.........#..#
    #...@L....G..#
    #.......M.#..#
    #.........#..#
    ##############`,
    {
      legend: { L: { route: 'lift', capacity: 3 }, G: { gate: 'bars' } },
      map: { routes: { lift: { label: 'Lift the gate', participants: 2, actions: [{ open: 'bars' }], ...route } } },
    },
  );
  const screen = screenOf(game, options);
  /** A key held down on a terminal that reports no releases. */
  const holdDown = (seconds) => {
    screen.bytes('e');
    screen.wait(0.4);
    for (let left = seconds - 0.4; left > 0; left -= 0.035) {
      screen.bytes('e');
      screen.wait(0.035);
    }
  };
  return { game, screen, holdDown, route: () => game.state().routes[0] };
}

test('a hand that goes on tapping after the work is done uses nothing else', () => {
  const { game, screen, route } = gatehouse({ ...TAPS, participants: 1 });
  const tap = () => {
    screen.key('e');
    screen.wait(0.25);
  };
  for (let count = 0; count < 40 && route().phase !== 'completed'; count++) tap();
  for (let count = 0; count < 5; count++) tap();
  expect([game.game.routes.here[0].phase, screen.shell.session.lastRefusal]).toEqual(['completed', undefined]);
  screen.wait(1);
  tap();
  expect(screen.shell.session.lastRefusal).toMatch(/nothing to use/);
});

test('at turn pace, a hold that danger has stopped says which key resumes it', () => {
  const { screen, game } = gatehouse({ ...HOLD, participants: 1 }, { pace: 'turn' });
  screen.key('e');
  screen.wait(0.3);
  expect(screen.text()).not.toContain('Space resume');
  game.run('.down mira');
  expect(screen.text()).toContain('Space resume');
  screen.key('space');
  screen.wait(3);
  expect(game.game.routes.here[0].phase).toBe('completed');
});

describe('the prompt', () => {
  test('offers a route, counts who is ready, and shows a meter for each', () => {
    const { screen } = gatehouse({ ...HOLD, cancellable: true });
    expect(screen.text()).toMatchSnapshot('at hand');
    screen.down('e');
    expect(screen.text()).toMatchSnapshot('waiting');
    screen.wait(2);
    expect(screen.text()).toMatchSnapshot('holding');
  });

  test("shows the group's meter for a shared route", () => {
    const { screen } = gatehouse({ ...TAPS, resolution: 'shared', shared: { threshold: 20 } });
    screen.key('e');
    screen.wait(1.5);
    screen.key('e', 'e');
    expect(screen.text()).toMatchSnapshot();
  });

  test('says when too few can come, and offers no cancel that would not work', () => {
    const { screen } = gatehouse({ ...HOLD, participants: 3 });
    screen.key('e');
    expect(screen.text()).toContain('1/3 ready · too few can come');
    expect(screen.text()).not.toContain('cancel');
  });

  test('says that a helper who was ordered away can be called again', () => {
    const { game, screen } = gatehouse(TAPS);
    screen.key('e');
    game.run('.order all follow');
    expect(screen.text()).toContain('1/2 ready · E calls for help');
  });

  test.each([HOLD, TAPS])('leaves nothing on the screen after entering and leaving', (route) => {
    const { screen } = gatehouse(route);
    screen.key('e');
    screen.wait(1.5);
    expect(screen.text()).toContain('■■■');
    screen.key('left');
    expect(screen.text()).not.toMatch(/lift the gate|ready|holding|tap/i);
  });
});

describe('where releases are reported', () => {
  test('letting go releases a hold, and holding on finishes it', () => {
    const { screen, route } = gatehouse(HOLD);
    screen.down('e');
    screen.wait(2);
    screen.up('e');
    expect(route()).toMatchObject({ phase: 'active', progress: 0 });
    screen.down('e');
    screen.wait(2);
    expect(route().phase).toBe('completed');
  });

  test('switching to the helper and then letting go leaves both holding', () => {
    const { screen, route } = gatehouse(HOLD);
    screen.down('e');
    screen.wait(1.5);
    screen.key('c');
    screen.up('e');
    screen.wait(1.5);
    expect(route().phase).toBe('completed');
  });

  test('losing focus releases the key, and leaves one entered', () => {
    const { screen, route } = gatehouse(HOLD);
    screen.down('e');
    screen.wait(2);
    screen.bytes('\x1b[O');
    screen.wait(3);
    expect(route()).toMatchObject({ phase: 'active', progress: 0, participants: ['kael', 'mira'] });
  });

  test('auto-repeat is no tap', () => {
    const { screen, route } = gatehouse({ ...TAPS, participants: 1 });
    screen.key('e');
    screen.bytes(`\x1b[101;1:1u${'\x1b[101;1:2u'.repeat(9)}`);
    expect(route().progress).toBe(1);
  });

  test.each([
    [{}, 'escape'],
    [{ cancelKey: 'Q' }, 'q'],
  ])('the cancel key cancels, and does nothing else', (keys, key) => {
    const { screen, route } = gatehouse({ ...TAPS, cancellable: true, ...keys });
    screen.key('e', key);
    expect([route().phase, screen.shell.screen]).toEqual(['idle', 'map']);
  });
});

describe('where no releases are reported', () => {
  test('E latches a hold, and the prompt says so', () => {
    const { screen, route } = gatehouse(HOLD);
    screen.bytes('e');
    expect(screen.text()).toContain('Held: E again lets go');
    screen.wait(4);
    expect(route().phase).toBe('completed');
  });

  test.each([
    ['E again', 'e'],
    ['a step', 'w'],
    ['Esc', '\x1b\x1b'],
  ])('%s lets go', (_, bytes) => {
    const { screen, route } = gatehouse(HOLD);
    screen.bytes('e');
    screen.wait(2);
    screen.bytes(bytes);
    expect([route().hands[0], screen.shell.screen]).toMatchObject([{ isDown: false, contribution: 0 }, 'map']);
  });

  test('really holding the key holds too', () => {
    const { holdDown, route, screen } = gatehouse(HOLD);
    holdDown(4);
    expect(route().phase).toBe('completed');
    expect(screen.text()).not.toContain('nothing to use');
  });

  test('auto-repeat never counts as taps', () => {
    const { screen, holdDown, route } = gatehouse({
      participants: 1,
      pattern: { mode: 'multi-tap', release: 'persist' },
    });
    screen.bytes('e');
    screen.wait(1);
    holdDown(2);
    expect(route().progress).toBe(1);
  });

  test.each([0.1, 0.3, 0.5])('taps %d s apart all count', (gap) => {
    const { screen, route } = gatehouse({ ...TAPS, participants: 1 });
    for (let count = 0; count < 6; count++) {
      expect(route().phase).not.toBe('completed');
      screen.bytes('e');
      screen.wait(gap);
    }
    expect(route().phase).toBe('completed');
  });
});

describe('at turn pace', () => {
  test('time runs by itself while a route is held', () => {
    const { screen, route } = gatehouse(HOLD, { pace: 'turn' });
    screen.key('e');
    screen.wait(4);
    expect(route().phase).toBe('completed');
  });

  test('a new foe stops that, and Space resumes', () => {
    const { game, screen, route } = gatehouse(HOLD, { pace: 'turn' });
    screen.key('e');
    game.run('.spawn rat 12 1');
    game.run('.spawn rat 11 2');
    screen.wait(4);
    expect(route().phase).toBe('waiting');
    screen.key('space');
    screen.wait(4);
    expect(route().phase).toBe('completed');
  });

  test('taps can be as slow as one likes', () => {
    const { screen, route } = gatehouse({ pattern: { mode: 'multi-tap', window: 0.15 } }, { pace: 'turn' });
    for (let count = 0; count < 6; count++) {
      screen.key('e');
      screen.wait(3);
    }
    expect(route().phase).toBe('completed');
  });
});
