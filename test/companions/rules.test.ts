import { describe, expect, test } from 'vitest';
import { restoreGame } from '../../src/game/restore.ts';
import { createCompanionService } from '../../src/index.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { room, scene } from '../support/scene.ts';

test('a companion.request hook sees an order given in the game', () => {
  const mod =
    '- { kind: hook, id: never, hook: companion.request, match: { mode: hold }, cancel: true, reason: no-holding }';
  const game = scene(room(), { roster: ['kael', 'mira'], mod });
  expect(game.run('.order mira hold')).toMatchObject({ ok: false, by: 'never', reason: 'no-holding' });
  expect([game.activity('mira'), game.eventsOf('companion.ordered')]).toEqual(['travel.hold', []]);
});

describe('the player can take over an escort', () => {
  const escorting = () => {
    const game = scene(
      `
      ##############
      #.@N.........#
      #............#
      ##############`,
      { roster: ['kael'], legend: { N: { npc: 'pell' } } },
    );
    game.do({ type: 'interact' });
    return game;
  };

  test('from the orders screen, and the party follows until a switch', () => {
    const game = escorting();
    const screen = screenOf(game);
    screen.key('o', 'down', 'enter', 'up', 'enter');
    expect([game.activity('pell-1'), game.activity('kael')]).toEqual(['driven', 'travel.hold']);
    for (let step = 0; step < 8; step++) {
      screen.key('right');
      screen.wait(0.3);
    }
    expect(game.body('pell-1').x).toBe(11);
    expect(game.body('kael').x).toBeGreaterThan(7);
    expect(restoreGame(game.world.content, game.game.snapshot()).hash()).toBe(game.game.hash());
    expect(game.do({ type: 'weapon' }).reason).toBe('no-ability');
    screen.key('c');
    expect([game.activity('pell-1'), game.activity('kael')]).toEqual(['travel.hold', 'driven']);
  });

  test.each(['.wipe', '.floor 1'])('and %s hands the leader back', (line) => {
    const game = escorting();
    expect(game.run('.switch pell').ok).toBe(true);
    game.run(line);
    game.wait(6);
    expect(game.activity('kael')).toBe('driven');
  });
});

test('the exported step waits followDelay when the owner sets off', () => {
  const service = createCompanionService({ settings: { followDelay: 0.2 } });
  const origin = { x: 0, y: 0 };
  const input = {
    dt: 0.1,
    position: origin,
    velocity: origin,
    ownerAlive: true,
    companionAlive: true,
    pathAvailable: true,
  };
  const speedWith = (x, op = 'step') =>
    service.request('default', { op, ...input, ownerPosition: { x, y: 0 } }).desiredVelocity.x;
  expect([speedWith(1), speedWith(4, 'preview'), speedWith(4), speedWith(4), speedWith(4)]).toEqual([0, 0, 0, 0, 7]);
});

test('"Can\'t switch" shows during a wipe', () => {
  const game = scene(room(), { roster: ['kael', 'mira'] });
  const screen = screenOf(game);
  game.run('.wipe');
  screen.wait(0.5);
  screen.key('c');
  expect(screen.text()).toContain("Can't switch");
});
