import { describe, expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

type Screen = ReturnType<typeof screenOf>;

import { hurt } from '../../world/battle/health.ts';

const LEGEND = { X: { npc: 'ansa' }, W: { wanderer: 'healer', name: 'Wren' } };

function drum(screen: Screen, presses: number): void {
  for (let count = 0; count < presses; count++) {
    screen.key('e');
    screen.wait(0.2);
  }
}

/** Has Ansa speak, and steps from her to Wren while her words are still up. */
function besideWanderer(): Screen {
  const screen = screenOf(scene('#######\n#X@.W.#\n#######', { legend: LEGEND }), { pace: 'turn' });
  screen.key('e', 'right');
  screen.wait(0.5);
  expect(screen.text()).toContain('E next');
  return screen;
}

/** Stands on the stairs of the first floor that greets the party with a few words. */
function onArriving(): { screen: Screen; depth: () => number } {
  const game = scene('####\n#@.#\n####', { roster: ['kael', 'mira'] });
  const screen = screenOf(game, { pace: 'turn' });
  game.run('.floor 9');
  screen.key('space');
  screen.wait(0.5);
  expect(screen.shell.session.speech.current).toBeDefined();
  return { screen, depth: () => game.world.level.depth };
}

describe('drumming past the end of a conversation', () => {
  test('invites no wanderer, and a press after a pause greets them', () => {
    const screen = besideWanderer();
    drum(screen, 20);
    expect(screen.shell.screen).toBe('map');
    expect(screen.shell.session.party.active).toEqual(['kael']);
    screen.wait(1);
    screen.key('e');
    expect(screen.shell.screen).toBe('wanderers');
  });

  test('is over once another key is pressed', () => {
    const screen = besideWanderer();
    drum(screen, 6);
    screen.key('tab', 'e');
    expect(screen.shell.screen).toBe('wanderers');
  });

  test('does not begin it again', () => {
    const screen = screenOf(scene('####\n#X@#\n####', { legend: LEGEND }), { pace: 'turn' });
    drum(screen, 6);
    for (let count = 0; count < 6; count++) {
      drum(screen, 1);
      expect(screen.shell.session.speech.current).toBeUndefined();
    }
  });

  test('does not keep a fallen friend waiting', () => {
    const game = scene('#####\n#X@M#\n#####', { legend: LEGEND });
    const screen = screenOf(game, { pace: 'turn' });
    drum(screen, 6);
    game.run('.gauge 100');
    game.run('.down mira');
    screen.key('e');
    expect(game.body('mira').hp).toBeGreaterThan(0);
  });
});

describe('on the stairs', () => {
  test("a floor's first words are read, and the way back up is taken only after a pause", () => {
    const { screen, depth } = onArriving();
    expect(screen.text()).toContain('E next');
    drum(screen, 10);
    expect(depth()).toBe(9);
    expect(screen.text()).toContain('E go up');
    screen.wait(1);
    screen.key('e');
    expect(depth()).toBe(8);
  });

  test('a press that just misses a fading line does nothing', () => {
    const { screen, depth } = onArriving();
    while (screen.shell.session.speech.current !== undefined) screen.wait(0.1);
    screen.key('e');
    expect(depth()).toBe(9);
  });

  test('a press that was meant for the defeat screen does not take those on which the party wakes', () => {
    const { screen, depth } = onArriving();
    screen.wait(30);
    const { game } = screen.shell.session;
    for (const body of game.party.bodies) hurt(game.world, body, body.hp * 10, {});
    screen.key('space');
    expect(game.party.isWiping).toBe(true);
    while (game.party.isWiping) screen.wait(0.1);
    screen.key('e');
    expect(depth()).toBe(9);
  });

  test('a double press takes them once', () => {
    const { screen, depth } = onArriving();
    screen.wait(30);
    drum(screen, 8);
    expect(depth()).toBe(8);
  });
});

test('words left unread do not stand in the way of the next person', () => {
  const play = scene('#########\n#X@...o.#\n#########', { legend: { ...LEGEND, o: { npc: 'oswin-piper' } } });
  const screen = screenOf(play, { pace: 'turn' });
  screen.key('e', 'right', 'right', 'right');
  expect(screen.shell.session.speech.current.name).toBe('Ansa');
  screen.key('e');
  expect(screen.shell.session.speech.current.name).toBe('Oswin');
});
