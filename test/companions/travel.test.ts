import { describe, expect, test } from 'vitest';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { arena } from '../support/arena.ts';
import { SEVEN, scene } from '../support/scene.ts';

const ROAD = `
  ##########################################
  #........................................#
  #BM@.....................................#
  #........................................#
  ##########################################`;

const gap = (play, id) => stepsBetween(play.body(id), play.party.leader);

function walkTo(play, cell, eachTick = () => {}) {
  expect(play.run(`.goto ${cell}`).ok).toBe(true);
  play.until(() => {
    eachTick();
    return play.game.host.journey === null;
  });
}

describe('travel', () => {
  test('a follower holds, follows, recalculates and holds again', () => {
    const play = scene(ROAD);
    const states = [];
    const note = () => states.at(-1) !== play.activity('mira') && states.push(play.activity('mira'));
    walkTo(play, '20 2', note);
    play.until(() => note() && play.activity('mira') === 'travel.hold', 5);
    expect(states).toEqual(['travel.hold', 'travel.follow', 'travel.recalculate', 'travel.hold']);
  });

  test('one who is held up behind a stream of later followers cuts in within a second', () => {
    const play = scene(`
      ##########################
      #######M##################
      #..OFTPB................@#
      ##########################`);
    const mira = play.body('mira');
    play.until(() => play.body('bryn').x > 7, 2);
    play.until(() => mira.y === 2, 1);
    expect(play.party.bodies.filter(({ x }) => x < mira.x).length).toBeGreaterThanOrEqual(3);
  });

  test('one step by the leader does not stir them', () => {
    const play = scene(ROAD, { set: ['companion.followStartDistance=2'] });
    play.press('right');
    play.wait(1);
    expect([play.activity('mira'), play.body('mira').x]).toEqual(['travel.hold', 2]);
  });

  test('they keep pace in their order, with no stop and start', () => {
    const play = scene(ROAD);
    walkTo(play, '38 2', () => {
      if (play.party.leader.x < 12) return;
      for (const id of ['mira', 'bryn']) expect(play.world.now - play.body(id).movedAt).toBeLessThanOrEqual(3);
      expect(gap(play, 'mira')).toBeLessThan(gap(play, 'bryn'));
    });
  });

  test('one who is far behind runs', () => {
    const play = scene(ROAD, { set: ['companion.recovery=ask'] });
    play.run('.place kael 40 2');
    play.wait(1);
    const { x } = play.body('mira');
    play.wait(2);
    expect(Math.abs(play.body('mira').x - x - 2 * play.world.settings.companion.catchUpSpeed)).toBeLessThanOrEqual(1);
  });

  test('they settle on the side that they came from, and pass the time there', () => {
    const play = scene(ROAD);
    walkTo(play, '20 2');
    play.wait(3);
    for (const id of ['mira', 'bryn']) expect(play.body(id).x).toBeLessThanOrEqual(20);
    play.until(() => play.eventsOf('member.fidgeted').length > 0, 30);
  });

  test('they turn to listen to whoever the leader talks to', () => {
    const play = scene(
      `
      #######
      #.M.x.#
      #..@..#
      #######`,
      { legend: { x: { npc: 'guide' } }, mod: '{ kind: npc, id: guide, name: Guide, tree: sentinel }' },
    );
    play.body('mira').facing = 'west';
    expect(play.do({ type: 'interact' }).ok).toBe(true);
    play.wait(0.5);
    expect(play.body('mira')).toMatchObject({ x: 2, facing: 'east', intent: { doing: 'listening' } });
    play.wait(5);
    expect(play.body('mira').intent.doing).toBe('resting');
  });
});

describe('recovery', () => {
  const stranded = (recovery, prepare = '.order mira follow') => {
    const play = scene('#M@...........#..........^^.^..#', {
      set: [`companion.recovery=${recovery}`, 'companion.recoveryDistance=20'],
    });
    play.run(prepare);
    play.run('.place kael 27 0');
    play.wait(5);
    expect(play.eventsOf('companion.recovery')).toMatchObject([{ id: 'mira' }]);
    return play;
  };

  test('`teleport` puts a follower on a safe cell near the leader', () => {
    const play = stranded('teleport');
    expect(gap(play, 'mira')).toBeLessThanOrEqual(4);
    expect(play.eventsOf('body.hurt').filter(({ body }) => body === 'mira')).toEqual([]);
  });

  test('`ask` has it call out, once', () => {
    const play = stranded('ask');
    expect(play.body('mira').x).toBeLessThan(14);
    expect(play.eventsOf('member.barked').filter(({ bark }) => bark === 'lost')).toHaveLength(1);
  });

  test.each(['hold', 'move 3 0'])('one told to %s is never teleported', (order) => {
    expect(stranded('teleport', `.order mira ${order}`).body('mira').x).toBeLessThan(4);
  });
});

describe('orders', () => {
  test('one on hold stays, and comes when told to follow', () => {
    const play = scene(ROAD);
    play.run('.order mira hold');
    walkTo(play, '18 2');
    expect([play.activity('mira'), play.body('mira').x]).toEqual(['ordered.hold', 2]);
    play.run('.order mira follow');
    play.until(() => gap(play, 'mira') <= 2, 4);
  });

  test('one on hold fights only what comes in reach', () => {
    const play = arena('#P..@..w#');
    play.run('.order pike hold');
    play.wait(3);
    expect([play.body('pike').x, play.hitsBy('pike')]).toEqual([1, []]);
    play.run('.spawn nettle 2 0');
    play.until(() => play.hitsBy('pike').length > 0, 2);
  });

  test('all sent to one cell each get their own beside it, and hold', () => {
    const play = scene(ROAD, { roster: SEVEN });
    play.run('.order all move 15 2');
    play.wait(6);
    for (const id of SEVEN.slice(1)) {
      expect(play.game.companions.get(id).state).toMatchObject({ mode: 'hold', target: null });
      expect(stepsBetween(play.body(id), { x: 15, y: 2 })).toBeLessThanOrEqual(2);
    }
  });

  test('an order outlasts a spell as leader', () => {
    const play = scene(ROAD);
    play.run('.order mira hold');
    play.run('.switch mira');
    walkTo(play, '10 1');
    play.run('.switch kael');
    play.wait(3);
    expect([play.activity('mira'), play.body('mira').x]).toEqual(['ordered.hold', 10]);
  });

  test.each([
    ['.order mira move 0 0', 'bad-cell'],
    ['.order mira move 5 0', 'no-path'],
    ['.order juno hold', 'unknown-member'],
  ])('%s is refused as %s', (line, reason) => {
    expect(scene('#M@.#.#').run(line)).toMatchObject({ ok: false, reason });
  });

  test('"fall back" calls in those on hold, and again is "wait here"', () => {
    const play = scene(ROAD);
    play.run('.order all hold');
    walkTo(play, '12 2');
    play.do({ type: 'call' });
    play.wait(2);
    expect(gap(play, 'mira')).toBeLessThanOrEqual(2);
    play.do({ type: 'call' });
    expect(['mira', 'bryn'].map(play.activity)).toEqual(['ordered.hold', 'ordered.hold']);
  });

  test('"all follow" reaches one who was on hold and is being driven', () => {
    const play = scene(ROAD);
    play.run('.order all hold');
    play.run('.switch mira');
    play.run('.order all follow');
    play.run('.switch kael');
    walkTo(play, '12 2');
    play.wait(2);
    expect(play.activity('mira')).toMatch(/^travel/);
    expect(gap(play, 'mira')).toBeLessThanOrEqual(3);
  });

  test('those falling back fight again when the leader draws', () => {
    const play = arena('#..T.@a#');
    play.press('right');
    play.wait(1);
    play.do({ type: 'call' });
    const hits = play.hitsBy('tala').length;
    play.wait(3);
    expect([play.activity('tala'), play.hitsBy('tala').length]).toEqual(['battle.fallingBack', hits]);
    play.do({ type: 'weapon' });
    play.until(() => play.hitsBy('tala').length > hits, 1);
  });
});

describe('with no teleporting, all six are within ten cells five seconds after the leader stops', () => {
  const CORRIDORS = `
    ##########################
    #.......@................#
    ########################.#
    #........................#
    #.########################
    #........................#
    ##########################`;
  const DEAD_ENDS = `
    ##########################
    #....#####.#####.#########
    #..@.....................#
    #....#####.#####.#########
    ##########.#####.#########
    ##########.###############
    ##########################`;
  const DOORS = `
    ###############################
    #.....^#^....#^....^#.........#
    #..@...+....^#......+.^^^^^^..#
    #.....^#^....+.....^#^........#
    #......#....^#^.....#.........#
    ###############################`;

  test.each([
    ['in one-cell corridors', CORRIDORS, ['24 5']],
    ['just across a wall from where they began', CORRIDORS, ['8 3']],
    ['when the leader turns back through the line', CORRIDORS, ['5 3', '2 1']],
    ['when it turns back again and again', CORRIDORS, ['22 1', '14 1', '24 3', '18 1', '3 3']],
    ['at a dead end', DEAD_ENDS, ['10 5']],
    ['in and out of dead ends', DEAD_ENDS, ['10 5', '16 4', '16 1', '24 2', '1 1']],
    ['through doorways with hazards beside them', DOORS, ['29 2']],
    ['when the leader stops in such a doorway', DOORS, ['20 2']],
    ['or just past it', DOORS, ['21 2']],
    ['or turns back in it', DOORS, ['21 2', '1 1']],
  ])('%s', (_, drawing, stops) => {
    for (const seed of [1, 2, 3]) {
      const play = scene(drawing, { roster: SEVEN, seed, set: ['companion.recovery=ask'] });
      for (const stop of stops) walkTo(play, stop);
      play.wait(5);
      const way = play.world.distances.to(play.party.leader, true);
      for (const id of SEVEN) expect(way.stepsFrom(play.body(id)), id).toBeLessThanOrEqual(10);
      expect(play.eventsOf('body.hurt')).toEqual([]);
    }
  });
});
