import { describe, expect, test } from 'vitest';
import { content, drive, scene } from '../../../test/support/scene.ts';
import { restoreGame } from '../restore.ts';

const HALL = `
  #############
  #@L.......#.#
  #.........G.#
  #....M..B.#.#
  #############`;

function hall(route, { capacity = 2, drawing = HALL, ...options } = {}) {
  const game = scene(drawing, {
    legend: { L: { route: 'lift', capacity }, G: { gate: 'portcullis' } },
    map: { routes: { lift: { participants: 2, actions: [{ open: 'portcullis' }], ...route } } },
    ...options,
  });
  return atRoute(game);
}

function atRoute(game) {
  const route = () => game.state().routes[0];
  const [down, up] = ['route.press', 'route.release'].map((type) => () => game.do({ type }));
  const tap = () => [down(), up()][0];
  const phase = () => game.game.routes.here[0].phase;
  return { ...game, route, phase, down, up, tap, own: (id = 'kael') => route().hands.find((each) => each.id === id) };
}

/** Enters, and waits with the key down until a companion has made quorum. */
function manned(route, options) {
  const game = hall(route, options);
  game.down();
  game.until(() => game.phase() === 'active');
  return game;
}

test.each([
  [true, 'idle'],
  [false, 'completed'],
])('with rearms: %s, a finished route is %s after a wipe', (rearms, phase) => {
  const game = manned({ rearms, pattern: { mode: 'hold', seconds: 0.5 } });
  game.until(() => game.phase() === 'completed');
  game.run('.wipe');
  game.until(() => !game.party.isWiping, 20);
  expect(game.phase()).toBe(phase);
});

const MODES = ['instant', 'hold', 'multi-tap'];
const COMBINATIONS = MODES.flatMap((enter) =>
  MODES.flatMap((pattern) =>
    ['reset', 'persist', 'decay'].flatMap((release) =>
      ['all', 'shared'].map((resolution) => [enter, pattern, release, resolution]),
    ),
  ),
);

test.each(COMBINATIONS)(
  'enter %s, pattern %s, release %s, resolution %s completes',
  (enter, pattern, release, resolution) => {
    const game = hall({
      enter: { mode: enter, release },
      pattern: { mode: pattern, release },
      resolution,
      ...(resolution === 'shared' && { shared: { threshold: 6, release } }),
    });
    for (let beat = 0; beat < 80 && game.phase() !== 'completed'; beat++) {
      if (game.own()?.mode !== 'hold') game.up();
      game.down();
      game.wait(0.25);
    }
    expect(game.route()).toMatchObject({ phase: 'completed', progress: game.route().threshold, participants: [] });
    expect(game.eventsOf('gate.opened')).toHaveLength(1);
    expect(game.eventsOf('route.completed')[0].participants).toEqual(['kael', 'mira']);
    expect(game.activity('mira')).toMatch(/^travel/);
  },
);

describe('a hold', () => {
  const solo = (pattern) => hall({ participants: 1, pattern: { mode: 'hold', seconds: 2, ...pattern } });

  test.each([
    ['reset', 0],
    ['persist', 1],
    ['decay', 0.75],
  ])('let go early with release %s leaves %d', (release, left) => {
    const game = solo({ release, decay: 0.5 });
    game.down();
    game.wait(1);
    game.up();
    game.wait(0.5);
    expect(game.route()).toMatchObject({ phase: 'active', progress: left, participants: ['kael'] });
  });

  test.each([
    [1.95, 'active'],
    [2, 'completed'],
  ])('of 2 s, let go after %d s, is %s', (seconds, phase) => {
    const game = solo();
    game.down();
    game.wait(seconds);
    game.up();
    expect(game.phase()).toBe(phase);
  });

  test('fills at its rate', () => {
    const game = solo({ rate: 4 });
    game.down();
    expect(game.until(() => game.phase() === 'completed')).toBe(0.5);
  });

  test('carries on from the press that entered, and counts nothing before quorum', () => {
    const game = manned({ pattern: { mode: 'hold', seconds: 2 } });
    expect(game.own()).toMatchObject({ contributing: true, contribution: 0, role: 'initiator', count: 2 });
    expect(game.until(() => game.phase() === 'completed')).toBe(2);
  });

  test('keeps one who is satisfied so, and shows the lowest meter', () => {
    const game = manned({ pattern: { mode: 'hold', seconds: 2 } });
    game.up();
    game.wait(3);
    game.down();
    game.wait(0.5);
    expect(game.own('mira')).toMatchObject({ satisfied: true, role: 'helper' });
    expect(game.route().progress).toBe(0.5);
  });

  /** The player hands Kael over, and brings Bryn to the point as a third. */
  function joinedMidway(route) {
    const game = manned(route, { capacity: 3 });
    game.wait(1);
    game.run('.switch bryn');
    game.run('.place bryn 1 2');
    game.down();
    return game;
  }

  test('joined midway waits for the newcomer too', () => {
    const game = joinedMidway({ pattern: { mode: 'hold', seconds: 2 } });
    expect(game.route()).toMatchObject({ participants: ['kael', 'mira', 'bryn'], progress: 0 });
    expect(game.until(() => game.phase() === 'completed')).toBe(2);
  });

  test('that is shared fills faster once joined midway', () => {
    const game = joinedMidway({ pattern: 'hold', resolution: 'shared', shared: { threshold: 8 } });
    expect(game.route().progress).toBe(2);
    expect(game.until(() => game.phase() === 'completed')).toBe(2);
  });
});

describe('taps', () => {
  function tapped(gaps, pattern = {}) {
    const game = hall({ participants: 1, pattern: { mode: 'multi-tap', ...pattern } });
    game.tap();
    for (const gap of gaps) {
      game.wait(gap);
      game.tap();
    }
    return game;
  }

  test.each([
    ['as slow as the window', 0.6],
    ['all on one tick', 0],
  ])('count when %s', (_, gap) => {
    expect(tapped([gap, gap, gap, gap]).route()).toMatchObject({ phase: 'active', progress: 4 });
    expect(tapped([gap, gap, gap, gap, gap]).phase()).toBe('completed');
  });

  test.each([
    ['reset', 1],
    ['persist', 4],
    ['decay', 3],
  ])('after a missed window with release %s stand at %d', (release, progress) => {
    expect(tapped([0, 0.2, 0.2, 1.65], { release }).route().progress).toBe(progress);
  });

  test('are not counted while the key stays down', () => {
    const game = tapped([]);
    for (let count = 0; count < 10; count++) game.down();
    expect(game.route().progress).toBe(1);
  });

  test('by a companion come at a human pace', () => {
    const game = manned({ pattern: { mode: 'multi-tap', taps: 8 } });
    expect(game.until(() => game.own('mira').satisfied)).toBe(2);
  });
});

describe.each([
  ['hold', { mode: 'hold', seconds: 3 }],
  ['multi-tap', { mode: 'multi-tap', taps: 12 }],
])('a %s route', (_, pattern) => {
  const actions = [{ give: 'heartleaf' }, { xp: 10, scope: 'participant' }];
  const halfway = (more = {}) => {
    const game = manned({ pattern, actions, cancellable: true, ...more });
    game.wait(1);
    return game;
  };

  test('is ended for all, and cleared, by its initiator cancelling', () => {
    const game = halfway({ resolution: 'shared', shared: { threshold: 50, release: 'persist' } });
    expect(game.do({ type: 'route.cancel' }).ok).toBe(true);
    expect(game.route()).toMatchObject({ phase: 'idle', progress: 0, participants: [], coming: [] });
    expect(game.eventsOf('route.cancelled')).toHaveLength(1);
    expect(game.activity('mira')).toMatch(/^travel/);
  });

  test('loses only the helper who cancels', () => {
    const game = halfway();
    game.run('.switch mira');
    game.do({ type: 'route.cancel' });
    expect(game.route()).toMatchObject({ phase: 'waiting', participants: ['kael'] });
    expect(game.eventsOf('route.cancelled')).toEqual([]);
  });

  test('refuses a cancel unless it is cancellable', () => {
    expect(halfway({ cancellable: false }).do({ type: 'route.cancel' }).reason).toBe('not-cancellable');
  });

  test('loses quorum and its progress when a participant is downed, and the next companion comes', () => {
    const game = halfway();
    game.run('.down mira');
    expect(game.route()).toMatchObject({ phase: 'waiting', participants: ['kael'], progress: 0, coming: ['bryn'] });
  });

  test('calls another in place of a helper who is dazed', () => {
    const game = halfway();
    game.run('.status mira daze 20');
    game.until(() => game.phase() === 'active', 4);
    expect(game.route()).toMatchObject({ participants: ['kael', 'bryn'], coming: [] });
  });

  test('gets back a helper who was toppled, when nobody else can come', () => {
    const game = halfway();
    game.run('.remove bryn');
    game.run('.status mira topple 1');
    expect(game.route()).toMatchObject({ phase: 'waiting', participants: ['kael'] });
    game.until(() => game.phase() === 'active');
    expect(game.route().participants).toEqual(['kael', 'mira']);
  });

  test.each([
    ['walks off', (game) => game.press('down', 'down')],
    ['is downed', (game) => game.run('.down kael')],
    ['is wiped out', (game) => game.run('.wipe')],
    ['takes stairs', (game) => game.run('.floor 1')],
  ])('is idle again, with the helper gone, when the initiator %s', (_name, leave) => {
    const game = halfway();
    const [route] = game.game.routes.here;
    leave(game);
    expect([route.phase, route.attempt]).toEqual(['idle', null]);
    expect(game.activity('mira')).not.toBe('route');
  });

  test('is finished by the AI when the leader switches away', () => {
    const game = halfway();
    game.run('.switch bryn');
    expect([game.route().participants, game.activity('kael')]).toEqual([['kael', 'mira'], 'route']);
    game.until(() => game.phase() === 'completed');
  });

  test('is left by a helper who is ordered away', () => {
    const game = halfway();
    game.run('.order mira follow');
    game.wait(2);
    expect(game.route()).toMatchObject({ phase: 'waiting', participants: ['kael'] });
  });

  test('saved halfway goes on with the same hash, and runs each action once for its scope', () => {
    const game = halfway();
    game.run('.switch bryn');
    // The content it is loaded with has no such map, as after `--map`.
    const load = (from) => atRoute(drive(restoreGame(content, JSON.parse(JSON.stringify(from.game.snapshot())))));
    const loaded = load(game);
    for (const each of [game, loaded]) each.wait(5);
    expect(loaded.game.hash()).toBe(game.game.hash());
    const again = load(loaded);
    again.run('.switch kael');
    again.run('.place kael 1 1');
    expect(again.tap().reason).toBe('nothing-here');
    expect(again.state().bag).toEqual({ heartleaf: 1 });
    expect(['kael', 'mira', 'bryn'].map((id) => again.body(id).sheet.xp)).toEqual([10, 10, 0]);
  });

  test('has one identity throughout an attempt, and the next run after it', () => {
    const game = hall({ pattern, cancellable: true });
    game.tap();
    game.do({ type: 'route.cancel' });
    game.events.length = 0;
    const point = { x: 2, y: 1 };
    const identity = {
      target: 'lift',
      point,
      activationPoint: point,
      variant: null,
      command: 'lift',
      coop: true,
      run: 2,
    };
    expect(game.route().identity).toEqual(identity);
    game.down();
    game.run('.switch bryn');
    game.until(() => game.phase() === 'active');
    for (const snapshot of [game.route(), ...game.route().hands]) expect(snapshot.identity).toEqual(identity);
    game.until(() => game.phase() === 'completed');
    const events = game.events.filter(({ type }) => type.startsWith('route.'));
    expect(events.map(({ type }) => type.slice(6))).toEqual(['entered', 'entered', 'quorum', 'completed']);
    for (const event of events) expect(event).toMatchObject(identity);
  });
});

describe('points', () => {
  test('admit their capacity and refuse one more', () => {
    const game = manned({ pattern: { mode: 'hold', seconds: 9 } });
    game.run('.switch bryn');
    game.run('.place bryn 1 2');
    expect(game.down().reason).toBe('point-full');
  });

  test('that are linked send a companion across the room', () => {
    const game = hall({}, { capacity: 1, drawing: '############\n#@L......L.#\n#.M........#\n############' });
    game.tap();
    expect(game.activity('mira')).toBe('route');
    game.until(() => game.phase() === 'completed');
    expect(game.body('mira').x).toBeGreaterThanOrEqual(8);
  });
});

describe('companions', () => {
  test('squeeze past the player in a corridor, and do not move them', () => {
    const game = hall({}, { drawing: '########\n#M@L.G.#\n########' });
    game.tap();
    game.until(() => game.phase() === 'completed');
    expect(game.row(1)).toBe("#.@M.'.#");
  });

  test('who are being hunted are called last', () => {
    const game = hall({});
    game.run('.spawn tusker 5 2');
    game.until(() => game.body('tusker-1').target !== null);
    game.body('tusker-1').aggro = { mira: 1000 };
    game.until(() => game.body('tusker-1').target === 'mira');
    game.run('.place mira 3 2');
    game.tap();
    expect(game.route().coming).toEqual(['bryn']);
  });
  test('are not sent when too few can come', () => {
    const game = hall({ participants: 3 }, { capacity: 3 });
    game.run('.order bryn move 9 1');
    game.tap();
    expect(game.route()).toMatchObject({ phase: 'waiting', coming: [] });
  });

  test('leave a post close by to help, and go back to it', () => {
    const game = hall({});
    game.run('.order all hold');
    game.tap();
    game.until(() => game.phase() === 'completed');
    game.wait(2);
    expect([game.activity('mira'), game.row(3)]).toEqual(['ordered.hold', '#....M..B.#.#']);
  });

  test('at a route strike no blow, and nor does the player', () => {
    const game = manned({ pattern: { mode: 'hold', seconds: 9 } });
    game.run('.spawn tusker 1 2');
    game.do({ type: 'weapon' });
    expect(game.do({ type: 'art', slot: 3 }).reason).toBe('hands-full');
    game.wait(1.5);
    const strikers = game.eventsOf('body.hurt').map(({ by }) => by);
    expect(strikers).toContain('bryn');
    expect(strikers.filter((by) => by === 'kael' || by === 'mira')).toEqual([]);
  });
});

test('the first variant that holds is used, and changes only the keys that it gives', () => {
  const variants = [
    { id: 'levered', when: { 'has-item': 'crowbar' }, participants: 1, pattern: { seconds: 1 } },
    { id: 'plain' },
  ];
  const game = hall({ pattern: { mode: 'hold', seconds: 4 }, variants });
  expect(game.route()).toMatchObject({ identity: { variant: 'plain', coop: true }, threshold: 4 });
  game.run('.give crowbar');
  game.down();
  expect(game.route()).toMatchObject({ identity: { variant: 'levered', coop: false }, pattern: 'hold', threshold: 1 });
});
