import { describe, expect, test } from 'vitest';
import { hurt } from '../../src/world/battle/health.ts';
import { maxHpOf } from '../../src/world/bodies/stats.ts';
import { cellOf, stepsBetween } from '../../src/world/grid/geometry.ts';
import { poseOf } from '../../src/world/minds/claims.ts';
import { hint, learnOf } from '../../src/world/minds/senses.ts';
import { aimAt, giveTree, holds, runNode, runToEnd } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

const OX = 'ox-1';
const MOD = `
- kind: foe
  id: ox
  name: Ox
  tree: inert
  hp: 1000
  attack: 1
  speed: 4
  arts: [gore]
  sight: 0
  hearing: 0
  memorySeconds: 60
  callbacks: { bellow: [{ say: Moo. }, { motivate: roused }] }`;
const PEN = `
  ###############
  #.............#
  #.............#
  #..@.....o....#
  #.............#
  #.............#
  ###############`;

function pen(drawing = PEN, options = {}) {
  const play = scene(drawing, { legend: { o: { foe: 'ox', facing: 'east' } }, mod: MOD, ...options });
  aimAt(play, OX);
  const ox = play.body(OX);
  return {
    ...play,
    ox,
    mind: ox.mind,
    kael: play.body('kael'),
    once: (node) => runNode(play, OX, node),
    finish: (node) => runToEnd(play, OX, node),
  };
}

const flag = (name) => ({ 'set-logic-character-flags': name });
const pause = (seconds) => ({ 'idle-time': seconds });
const flagsOf = ({ mind }) => Object.keys(mind.flags).filter((name) => mind.flags[name]);

describe('structure', () => {
  test.each([
    [{ 'linear-selector': ['fail', flag('a'), flag('b')] }, 'success', ['a']],
    [{ 'linear-selector': ['fail', 'fail'] }, 'failure', []],
    [{ 'linear-sequence': [flag('a'), 'fail', flag('b')] }, 'failure', ['a']],
    [{ 'linear-sequence': { ignoreFailure: true, children: ['fail', flag('b')] } }, 'success', ['b']],
    [{ 'stateless-sequence': [flag('a'), 'idle', flag('b')] }, 'running', ['a']],
    [
      {
        'percentage-selector': [
          { percentage: { chance: 99, do: 'fail' } },
          { percentage: { chance: 1, do: flag('a') } },
        ],
      },
      'success',
      ['a'],
    ],
    [{ percentage: { chance: 0, do: flag('a') } }, 'failure', []],
    [{ percentage: { chance: 100, do: flag('a') } }, 'success', ['a']],
    [{ if: 'is-dead', then: flag('a') }, 'failure', []],
    [{ if: 'is-dead', then: flag('a'), else: flag('b') }, 'success', ['b']],
    [{ subtree: 'inert' }, 'running', []],
    [{ 'linear-sequence': [flag('a'), { 'set-logic-character-flags': { flag: 'a', value: false } }] }, 'success', []],
  ])('%j ends in %s', (root, status, flags) => {
    const play = pen();
    expect([play.once(root), flagsOf(play)]).toEqual([status, flags]);
  });

  test.each([
    ['linear-sequence', []],
    ['stateless-sequence', ['a']],
  ])('a %s, on the next think, sets %j again', (sequence, flags) => {
    const play = pen();
    play.once({ [sequence]: [flag('a'), 'idle'] });
    play.mind.flags = {};
    play.once({ [sequence]: [flag('a'), 'idle'] });
    expect(flagsOf(play)).toEqual(flags);
  });

  test('a percentage selector picks by weight, and keeps its pick while that runs', () => {
    const play = pen();
    const choice = (chance, mood) => ({ percentage: { chance, do: { mood: { mood, do: 'idle' } } } });
    const root = { 'percentage-selector': [choice(80, 'scared'), choice(20, 'panicked')] };
    const pick = () => play.once(root) && play.mind.mood;
    expect(new Set(Array.from({ length: 30 }, pick)).size).toBe(1);
    const scared = Array.from({ length: 300 }, () => play.once('success') && pick()).filter(
      (mood) => mood === 'scared',
    );
    expect(scared.length).toBeGreaterThan(210);
    expect(scared.length).toBeLessThan(270);
  });

  test('awareness and mood last while the child runs', () => {
    const { once, mind } = pen();
    const inState = (child) => ({
      'awareness-state': { state: 'suspicious', do: { mood: { mood: 'scared', do: child } } },
    });
    once(inState('idle'));
    expect([mind.awareness, mind.mood]).toEqual(['suspicious', 'scared']);
    once(inState('fail'));
    expect([mind.awareness, mind.mood]).toEqual(['aware', 'neutral']);
  });
});

describe('shutdown', () => {
  /** How many ticks after an urgent branch becomes true it runs. */
  function ticksToGiveWay(action, isUnderWay, trees = {}) {
    const play = pen();
    play.world.content = { ...play.world.content, tree: { ...play.world.content.tree, ...trees } };
    play.run('.place kael 6 3');
    giveTree(play, OX, { if: { 'logic-character-flags': 'urgent' }, then: flag('yielded'), else: action });
    play.until(() => isUnderWay(play.ox, play.world.now));
    play.mind.flags.urgent = true;
    return { ...play, ticks: Math.round(20 * play.until(() => play.mind.flags.yielded)) };
  }

  // The step lasts 17 ticks and the wind-up 26, and a foe with a target thinks on every second tick.
  test.each([
    ['graceful', 17],
    ['expedient', 17],
    ['critical', 2],
  ])('a %s step gives way after %i ticks', (shutdown, ticks) => {
    const action = { 'move-in-direction': { direction: 'east', speed: 'slowest', distance: 3, shutdown } };
    expect(ticksToGiveWay(action, (ox, now) => ox.stepAt > now).ticks).toBe(ticks);
  });

  test.each([
    ['graceful', 26, 'art.landed'],
    ['expedient', 2, 'art.interrupted'],
    ['critical', 2, 'art.interrupted'],
  ])('a %s wind-up gives way after %i ticks', (shutdown, ticks, ending) => {
    const play = ticksToGiveWay({ 'melee-attack': { type: 'heavy', shutdown } }, (ox) => ox.windUp !== null);
    expect([play.ticks, play.eventsOf(ending).length]).toEqual([ticks, 1]);
  });

  test.each([
    ['no shutdown', 17, { subtree: 'plod' }],
    ['a critical one', 2, { subtree: { id: 'plod', shutdown: 'critical' } }],
    ['a critical one, round another subtree', 2, { subtree: { id: 'outer', shutdown: 'critical' } }],
    ['a critical one, round an action with its own', 17, { subtree: { id: 'stubborn', shutdown: 'critical' } }],
  ])('a subtree with %s gives way after %i ticks', (_, ticks, node) => {
    const step = { direction: 'east', speed: 'slowest', distance: 3 };
    const trees = {
      plod: { root: { 'move-in-direction': step } },
      outer: { root: { subtree: 'plod' } },
      stubborn: { root: { 'move-in-direction': { ...step, shutdown: 'graceful' } } },
    };
    expect(ticksToGiveWay(node, (ox, now) => ox.stepAt > now, trees).ticks).toBe(ticks);
  });

  test('death does not wait for a graceful action', () => {
    const play = pen();
    giveTree(play, OX, { 'move-to-target': 'slowest' });
    play.until(() => play.ox.stepAt > play.world.now);
    play.run(`.down ${OX}`);
    expect(play.until(() => play.body(OX) === undefined)).toBe(0.05);
  });

  test('force-idle gives way only to a critical shutdown', () => {
    expect(() => ticksToGiveWay('force-idle', (ox) => poseOf(ox) === 'frozen')).toThrow('did not happen');
    expect(ticksToGiveWay({ 'force-idle': { shutdown: 'critical' } }, (ox) => poseOf(ox) === 'frozen').ticks).toBe(2);
  });
});

describe('memory', () => {
  const start = (seconds, onlyExtend = false) => ({ 'start-timer': { timer: 'nap', seconds, onlyExtend } });
  test.each([
    [[start(5), start(1)], 20],
    [[start(5), start(1, true)], 100],
    [[start(5), { 'expire-timer': 'nap' }], undefined],
    [[{ timer: { timer: 'nap', seconds: 2, do: 'idle' } }], 40],
  ])('%j leaves the timer at %s', (nodes, end) => {
    const { once, mind } = pen();
    once({ 'linear-sequence': nodes });
    expect(mind.timers.nap).toBe(end);
  });

  test('a random timer falls all over its range', () => {
    const { once, mind } = pen();
    const roll = () => once({ 'start-timer-random': { timer: 'nap', min: 1, max: 2 } }) && mind.timers.nap;
    const ends = Array.from({ length: 200 }, roll);
    expect(Math.min(...ends)).toBeOneOf([20, 21, 22]);
    expect(Math.max(...ends)).toBeOneOf([39, 40]);
  });

  test.each([
    [false, 0.3],
    [true, 0.8],
  ])('setting a gauge with atLeast %s leaves %f', (atLeast, level) => {
    const { once, mind } = pen();
    mind.gauges.retreat = 0.8;
    once({ 'set-gauge-amount': { gauge: 'retreat', amount: 'lower', atLeast } });
    expect(mind.gauges.retreat).toBe(level);
  });
});

describe('moving', () => {
  test.each([
    [{ 'move-in-direction': { direction: 'north', distance: 2 } }, 'success', { x: 9, y: 1 }],
    [{ 'move-in-direction': { direction: 'east', distance: 9 } }, 'failure', { x: 13, y: 3 }],
    [{ 'move-to-target': { stoppingDistance: 3 } }, 'success', { x: 6, y: 3 }],
    ['move-to-attack-target', 'success', { x: 4, y: 3 }],
    ['move-to-most-recent-sensed-position', 'success', { x: 4, y: 3 }],
    ['move-through-target', 'success', { x: 2, y: 3 }],
  ])('%j ends in %s at %j', (node, status, cell) => {
    const play = pen();
    expect([play.finish(node).status, cellOf(play.ox)]).toEqual([status, cell]);
  });

  test('each speed is faster than the last, and a stopping animation takes a beat', () => {
    const took = (options) => pen().finish({ 'move-to-target': options }).seconds;
    const times = ['fastest', 'fast', 'slow', 'slowest'].map((speed) => took({ speed }));
    for (const index of [1, 2, 3]) expect(times[index]).toBeGreaterThan(times[index - 1]);
    expect(took({ stoppingAnimation: true })).toBeGreaterThan(times[1] + 0.15);
  });

  test('a charge heads a walking target off', () => {
    const play = pen();
    play.press('up');
    play.run('.place kael 3 3');
    play.once('move-to-attack-target');
    expect(cellOf(play.ox)).toEqual({ x: 8, y: 2 });
  });

  test('it cannot push through a target with its back to the wall', () => {
    const play = pen();
    play.run('.place kael 1 3');
    expect([play.finish('move-through-target').status, cellOf(play.kael)]).toEqual(['failure', { x: 1, y: 3 }]);
  });

  test('it stands at the mouth of the crawlspace that its target is in', () => {
    const play = pen('###########\n#@__......#\n####....o.#\n###########');
    expect(play.finish('move-to-target').status).toBe('failure');
    expect(play.finish('move-to-nearest-standing-point-to-target').status).toBe('success');
    expect(cellOf(play.ox)).toEqual({ x: 4, y: 1 });
  });

  test('idling shuffles about by its post', () => {
    const play = pen();
    giveTree(play, OX, 'idle');
    play.until(() => play.ox.movedAt > 0, 120);
    expect(stepsBetween(play.ox, play.ox.post)).toBe(1);
  });

  test.each([
    [pause(2), 'east'],
    [{ 'idle-time-facing-target': 2 }, 'northwest'],
    [{ 'idle-time-facing-targets-most-recent-sensed-position': 2 }, 'west'],
    [{ 'idle-time-facing-targets-most-recent-sensed-position': { seconds: 2, tolerance: 180 } }, 'east'],
  ])('%j waits, and faces %s', (node, facing) => {
    const play = pen();
    play.run('.place kael 7 1');
    expect(play.finish(node).seconds).toBeCloseTo(2.1, 0);
    expect(play.ox.facing).toBe(facing);
  });

  test('it faces a faint noise only if that was above the threshold', () => {
    const play = pen();
    play.mind.lastSensed = null;
    hint(play.world, play.mind, 'heard-movement', { x: 9, y: 1 }, 0.2);
    const facing = (threshold) => ({
      'idle-time-facing-targets-most-recent-sensed-position': { seconds: 1, threshold },
    });
    expect([play.once(facing('lower')), play.once(facing('trace')), play.ox.facing]).toEqual([
      'failure',
      'running',
      'north',
    ]);
  });
});

describe('fighting', () => {
  test('a heavy attack winds up and lands, unless it is aborted', () => {
    const play = pen();
    play.run('.place kael 7 3');
    expect(play.finish({ 'melee-attack': 'heavy' }).status).toBe('success');
    expect(play.eventsOf('body.hurt')).toMatchObject([{ body: 'kael', art: 'gore' }]);
    Object.assign(play.ox, { cooldowns: {}, swingAt: 0 });
    play.once({ 'melee-attack': 'heavy' });
    expect(play.ox.windUp).not.toBeNull();
    expect(play.once({ 'linear-sequence': ['abort-melee-attack', 'melee-attack-available-or-is-attacking'] })).toBe(
      'failure',
    );
    expect(play.eventsOf('art.interrupted')).toHaveLength(1);
  });

  test('hit and run strikes once and ends out of reach', () => {
    const play = pen();
    play.finish('hit-target-and-run');
    expect([play.eventsOf('body.swung').length, stepsBetween(play.ox, play.kael)]).toEqual([1, 4]);
  });

  test('the next target stays the target', () => {
    const play = pen(PEN, { roster: ['kael', 'mira'] });
    expect(play.once('switch-to-next-target')).toBe('failure');
    learnOf(play.world, play.ox, play.body('mira'), play.body('mira'));
    play.ox.aggro.kael = 500;
    play.once('switch-to-next-target');
    play.wait(0.3);
    expect(play.ox.target).toBe('mira');
  });

  test.each([
    [0.2, undefined, 9],
    [0.35, 'stagger', 9],
    [0.5, 'stagger', 10],
  ])('a blow of %f of its health leaves it in the pose %s, at x %i', (share, pose, x) => {
    const play = pen();
    giveTree(play, OX, { 'linear-selector': [{ subtree: 'basics' }, 'idle'] });
    hurt(play.world, play.ox, maxHpOf(play.world, play.ox) * share, { by: play.kael });
    play.wait(0.2);
    expect([poseOf(play.ox), play.ox.x]).toEqual([pose, x]);
    play.wait(0.5);
    expect([poseOf(play.ox), holds(play, OX, 'requires-primary-damage-control-response')]).toEqual([undefined, false]);
  });

  test('a flurry of blows stuns it out of a wind-up, and it comes round', () => {
    const play = pen();
    play.run('.place kael 7 3');
    giveTree(play, OX, { 'linear-selector': [{ subtree: 'basics' }, 'melee-attack', 'idle'] });
    play.until(() => play.ox.windUp !== null);
    for (let blow = 0; blow < 7; blow++) hurt(play.world, play.ox, maxHpOf(play.world, play.ox) / 10, {});
    play.wait(0.1);
    expect([play.mind.awareness, poseOf(play.ox), play.ox.windUp]).toEqual(['stunned', 'stun', null]);
    expect(play.until(() => play.mind.awareness !== 'stunned')).toBeCloseTo(1, 0);
    expect(play.mind.gauges.stun).toBeLessThan(0.1);
  });
});

describe('living', () => {
  test.each([
    ['dead', 1],
    ['despawn', 0],
  ])('%s takes it off the map and leaves %i corpses', (node, corpses) => {
    const play = pen();
    play.once({ 'linear-sequence': [node, 'dead'] });
    expect(play.body(OX)).toBeUndefined();
    expect(play.world.level.features.filter(({ type }) => type === 'corpse')).toHaveLength(corpses);
  });

  test('a suspended mind does not think until the party is near', () => {
    const play = pen(`${'#'.repeat(30)}\n#@${'.'.repeat(26)}o#\n${'#'.repeat(30)}`);
    play.once('suspend');
    play.wait(5);
    expect(play.mind.ranAt).toBe(0);
    play.run('.place kael 20 1');
    expect(play.until(() => play.mind.ranAt > 0)).toBeLessThanOrEqual(0.5);
  });

  test('an animation faces the target and then runs its callback, which can switch a motivation', () => {
    const play = pen();
    play.finish({ 'play-animation-tree-and-face-target': { animation: 'roar', callback: 'bellow' } });
    expect([play.ox.facing, play.mind.motivations]).toEqual(['west', ['roused']]);
    expect(play.eventsOf('line.said')).toMatchObject([{ who: OX, text: 'Moo.' }]);
  });

  test('the party hears a triggered sound', () => {
    const play = pen();
    play.once({ 'trigger-sound': 'bellow' });
    expect(play.eventsOf('noise.heard')).toMatchObject([{ name: 'bellow', at: { x: 9, y: 3 } }]);
  });
});
