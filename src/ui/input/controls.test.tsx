import { describe, expect, test } from 'vitest';
import { room, scene } from '../../../test/support/scene.ts';
import { screenOf } from '../../testing/screen.tsx';

const FOUR = ['kael', 'mira', 'bryn', 'oswin'];

function play({ set = [], pace = 'real', drawing = room(41, 11) } = {}) {
  const game = scene(drawing, { roster: FOUR, set });
  return {
    game,
    screen: screenOf(game, { pace }),
    leader: () => game.party.active[0],
    cursor: () => game.state().party.cursor,
  };
}

/** A key held where no release is reported: one byte, a pause, then a byte every 35 ms. */
function holdByRepeating(screen, byte, pause, repeats = 6) {
  screen.bytes(byte);
  screen.wait(pause);
  for (let count = 0; count < repeats; count++) {
    screen.bytes(byte);
    screen.wait(0.035);
  }
}

describe('where releases are reported', () => {
  test('a tap switches when it is let go', () => {
    const { screen, leader } = play();
    screen.down('c');
    screen.wait(0.2);
    expect(leader()).toBe('kael');
    screen.up('c');
    expect(leader()).toBe('mira');
    screen.key('z');
    expect(leader()).toBe('kael');
  });

  test('holding opens the cursor and stops the game, and letting go takes that member', () => {
    const { game, screen, cursor } = play();
    screen.down('c');
    screen.wait(0.35);
    expect(cursor()).toBe('kael');
    const { tick } = game.state();
    screen.key('down', 'down');
    screen.wait(1);
    expect(game.state().tick).toBe(tick);
    screen.up('c');
    expect(game.party.active).toEqual(['bryn', 'oswin', 'kael', 'mira']);
    expect(cursor()).toBe(null);
  });

  test('letting go on the leader does nothing, and nor does losing focus', () => {
    const { screen, leader, cursor } = play();
    screen.down('z');
    screen.wait(0.5);
    screen.up('z');
    expect([leader(), cursor()]).toEqual(['kael', null]);
    screen.down('z');
    screen.wait(0.5);
    screen.key('down');
    screen.bytes('\x1b[O');
    expect([leader(), cursor()]).toEqual(['kael', null]);
  });

  test('switch.holdSeconds and switch.cursorPauses are settings', () => {
    const { game, screen, cursor } = play({ set: ['switch.holdSeconds=1', 'switch.cursorPauses=off'] });
    screen.down('c');
    screen.wait(0.9);
    expect(cursor()).toBe(null);
    screen.wait(1.1);
    expect([cursor(), game.state().tick]).toEqual(['kael', 40]);
  });

  test('two directions walk diagonally, and walking stops within a step of letting go', () => {
    const { game, screen } = play();
    const start = { ...game.body('kael') };
    screen.down('right');
    screen.down('up');
    screen.wait(0.5);
    screen.up('right');
    screen.up('up');
    const { x, y } = game.body('kael');
    expect([x - start.x, start.y - y]).toEqual([4, 3]);
    screen.wait(1);
    expect(game.body('kael').x - x).toBeLessThanOrEqual(1);
  });
});

describe('where they are not', () => {
  test('a tap switches at once, and two in one read are two', () => {
    const { screen, leader } = play();
    screen.bytes('c');
    expect(leader()).toBe('mira');
    screen.wait(2);
    screen.bytes('CC');
    expect(leader()).toBe('oswin');
  });

  test('a second tap is confirmed a moment late', () => {
    const { screen, leader, cursor } = play();
    screen.bytes('c');
    screen.wait(0.4);
    screen.bytes('c');
    screen.wait(0.1);
    expect([leader(), cursor()]).toEqual(['bryn', null]);
  });

  test.each([0.25, 0.5, 0.66])(
    'a key that repeats after %f s ends with the cursor on the first leader, and all as it was',
    (pause) => {
      const { game, screen, cursor } = play();
      game.run('.spawn dummy 30 5');
      screen.bytes('f');
      const before = ['kael', 'mira'].map((id) => game.body(id).target);
      holdByRepeating(screen, 'c', pause);
      expect([game.party.active, cursor()]).toEqual([FOUR, 'kael']);
      expect(['kael', 'mira'].map((id) => game.body(id).target)).toEqual(before);
      expect(game.body('kael').drawn).toBe(true);
    },
  );

  test('the leader neither moves nor casts while a tap may still turn out to be a hold', () => {
    const { game, screen, cursor } = play();
    game.run('.spawn dummy 25 5');
    game.world.crowd.setAggro(game.body('dummy-1'), 'kael', 1);
    screen.bytes('f');
    holdByRepeating(screen, 'c', 0.66);
    expect(cursor()).toBe('kael');
    expect(game.body('kael')).toMatchObject({ x: 20, y: 5, windUp: null });
    expect(game.eventsOf('art.begun').filter(({ body }) => body === 'kael')).toEqual([]);
  });

  test('repeats that a stall delivers in one read are still a hold', () => {
    const { game, screen, cursor } = play();
    screen.bytes('c');
    screen.wait(0.6);
    screen.bytes('cccc');
    expect([game.party.active, cursor()]).toEqual([FOUR, 'kael']);
  });

  test.each(['\r', 'c', 'z'])('then %j takes the member', (byte) => {
    const { screen, leader } = play();
    holdByRepeating(screen, 'c', 0.5);
    screen.bytes('\x1b[B');
    screen.wait(0.3);
    screen.bytes(byte);
    expect(leader()).toBe('mira');
  });

  test('at most one step waits, and a single press is never lost', () => {
    const { game, screen } = play();
    const { x } = game.body('kael');
    screen.bytes('ddddd');
    screen.wait(2);
    expect(game.body('kael').x).toBe(x + 2);
  });
});

describe('what a switch shows', () => {
  test('a digit picks that row of the cursor at once', () => {
    const { screen, leader } = play();
    screen.key('x', '4');
    expect(leader()).toBe('oswin');
  });

  test('the word and the ring come and go', () => {
    const { screen } = play();
    screen.key('c');
    expect(screen.text()).toMatch(/Leader[\s\S]*\[@\]/);
    screen.wait(1.5);
    expect(screen.text()).not.toMatch(/Leader|\[@\]/);
  });

  test('both can be turned off, and the bells on', () => {
    const off = ['switch.text=', 'switch.ringHoldSeconds=0', 'switch.ringFadeSeconds=0'];
    const { screen } = play({ set: [...off, 'switch.bell=on', 'switch.cursorBell=on'] });
    screen.key('c');
    expect(screen.text()).not.toMatch(/Leader|\[@\]/);
    screen.key('x');
    expect(screen.counts.bells).toBe(2);
  });

  test('a refusal is said over the leader', () => {
    const { game, screen } = play({ set: ['switch.refusedBell=on'] });
    game.run('.status kael topple 5');
    screen.key('c');
    expect(screen.text()).toContain("Can't switch");
    expect(screen.counts.bells).toBe(1);
  });

  test('rows slide from the slots that they came from, and the camera pans', () => {
    const { game, screen } = play();
    game.run('.place mira 5 5');
    screen.key('c');
    const { motion } = screen.shell.session;
    expect([motion.placeOf('kael', 3), motion.camera.x]).toEqual([0, 20]);
    screen.wait(0.1);
    expect(motion.placeOf('kael', 3)).toBeGreaterThan(1);
    screen.wait(0.3);
    expect([motion.placeOf('kael', 3), motion.camera.x]).toEqual([3, 5]);
  });

  test('an auto column is away out of battle, comes for the cursor, and stays a moment after a switch', () => {
    const { screen } = play({ set: ['hud.column=auto'] });
    const isShownAfter = (seconds) => {
      screen.wait(seconds);
      return screen.text().includes('PARTY');
    };
    expect(isShownAfter(0.5)).toBe(false);
    screen.key('x');
    expect(isShownAfter(0.3)).toBe(true);
    screen.key('2');
    expect([isShownAfter(1), isShownAfter(0.15), isShownAfter(0.3)]).toEqual([true, true, false]);
  });

  test('an art for one ally opens the cursor on the caster, and confirming casts', () => {
    const { game, screen, cursor } = play();
    screen.key('c', '1');
    expect(cursor()).toBe('mira');
    screen.key('down', 'enter');
    expect(game.body('mira').windUp).toMatchObject({ art: 'mend', target: 'bryn' });
  });

  test('aiming it at someone who is down says so', () => {
    const { game, screen } = play();
    game.run('.down bryn');
    screen.key('c', '1', '2');
    expect(screen.text()).toContain('That art cannot help someone who is down.');
  });
});

describe('time', () => {
  test('Space pauses, orders can be given meanwhile, and a paused game asks for no frames', () => {
    const { game, screen } = play();
    screen.key('space', 'o', 'enter', 'down', 'enter');
    screen.wait(3);
    expect([game.state().tick, game.activity('mira'), screen.shell.session.isLively]).toEqual([
      0,
      'ordered.hold',
      false,
    ]);
  });

  test('order-hold and order-follow are unbound until a player binds them', () => {
    const unbound = play();
    unbound.screen.key('9');
    expect(unbound.game.activity('mira')).toBe('travel.hold');
    const { game, screen } = play({ set: ['keys.order-hold=9', 'keys.order-follow=0'] });
    screen.key('9');
    expect(game.activity('mira')).toBe('ordered.hold');
    screen.key('0');
    expect(game.activity('mira')).toBe('travel.hold');
  });

  test('the orders screen sends a member to a cell', () => {
    const { game, screen } = play();
    screen.key('o', 'down', 'enter', 'up', 'enter', 'right', 'right', 'right', 'enter');
    screen.wait(3);
    expect(game.body('mira')).toMatchObject({ x: 23, y: 5 });
  });

  test('at turn pace a key buys one step, one swing or a beat of five ticks', () => {
    const { game, screen } = play({ pace: 'turn' });
    screen.wait(2);
    expect(game.state().tick).toBe(0);
    screen.key('space');
    expect(game.state().tick).toBe(5);
    screen.bytes('ddd');
    expect(game.body('kael').x).toBe(23);
    game.run('.spawn dummy 24 5');
    screen.bytes('ddd');
    screen.wait(2);
    expect(game.eventsOf('body.swung').filter(({ body }) => body === 'kael')).toHaveLength(3);
  });

  test('at turn pace a wipe runs by itself', () => {
    const { game, screen } = play({ pace: 'turn' });
    game.run('.wipe');
    screen.wait(8);
    expect([game.party.wipePhase, game.state().tick]).toEqual(['none', 100]);
  });

  test('coming into sight of a foe pauses, if that is set', () => {
    const { game, screen } = play({ set: ['hud.pauseOnSight=on'] });
    game.run('.spawn rat 30 5');
    screen.wait(1);
    expect(screen.shell.isPaused).toBe(true);
  });

  test('a run that goes on in the middle of a fight begins paused', () => {
    const game = scene(room());
    game.do({ type: 'weapon' });
    expect(screenOf(game, { staysPaused: true }).shell.isPaused).toBe(true);
  });

  test('a save point saves the game', () => {
    const screen = screenOf(scene('####\n#@S#\n####', { legend: { S: { savePoint: {} } } }));
    screen.key('right');
    expect(screen.counts.autosaves).toBe(1);
  });
});

test('at turn pace, with no releases, a held key does not walk on through a fight', () => {
  const { game, screen } = play({ pace: 'turn' });
  holdByRepeating(screen, 'd', 0.4, 8);
  game.do({ type: 'weapon' });
  const { x } = screen.shell.session.body;
  holdByRepeating(screen, 'd', 0.035);
  expect(screen.shell.session.body.x).toBe(x);
  screen.wait(0.3);
  screen.bytes('d');
  expect(screen.shell.session.body.x).toBe(x + 1);
});

test('the bottom line offers to call back those who were left waiting', () => {
  const game = scene('#######\n#@.M..#\n#######');
  const screen = screenOf(game);
  expect(screen.text()).not.toContain('call them back');
  game.run('.order all hold');
  expect(screen.text()).toContain('R call them back');
});
