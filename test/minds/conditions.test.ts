import { describe, expect, test } from 'vitest';
import { hurt } from '../../src/world/battle/health.ts';
import { maxHpOf } from '../../src/world/bodies/stats.ts';
import { learnOf, stimulate } from '../../src/world/minds/senses.ts';
import { aimAt, giveTree, holds, runNode } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

const RAT = 'rat-1';
// They sense nothing by themselves, so that each case changes just one thing.
const MOD = '- { kind: foe, id: rat, hearing: 0, alertness: ignore }';
const still = (foe) => ({ foe, tree: 'inert', facing: 'west', squad: 'pack' });
const YARD = `
  ###################################
  #.................................#
  #@....r.........................s.#
  #M................................#
  #..%.....###.######.~~~~~.........#
  #.".=....#.#.#..___.~~~~~.........#
  #........###.######.~~.~~.........#
  #...................~~~~~.........#
  #..........................ss.....#
  ###################################`;

function yard() {
  const legend = { r: still('rat'), s: { ...still('rat'), squad: 'others' } };
  const play = scene(YARD, { legend, mod: MOD });
  aimAt(play, RAT);
  return Object.assign(play, { rat: play.body(RAT), mind: play.body(RAT).mind, kael: play.body('kael') });
}

const nothing = () => {};
const line = (text) => (play) => expect(play.run(text).ok).toBe(true);
const node = (written) => (play) => runNode(play, RAT, written);
const kaelAt = (x, y) => line(`.place kael ${x} ${y}`);
const sensed = (sense, amount) => (play) => stimulate(play.world, play.rat, sense, play.kael, amount);
const struck = (share) => (play) => hurt(play.world, play.rat, maxHpOf(play.world, play.rat) * share, {});
const later = (seconds) => (play) => {
  play.world.state.now += seconds * 20;
};
const set = (whose, fields) => (play) => Object.assign(play[whose], fields);
const all =
  (...changes) =>
  (play) => {
    for (const change of changes) change(play);
  };
const crouched = set('kael', { sneaking: true, movedAt: -100 });
const othersTakeTokens = (count) => (play) => {
  for (const id of ['rat-2', 'rat-3', 'rat-4'].slice(0, count)) {
    aimAt(play, id);
    runNode(play, id, { if: 'has-token', then: 'idle' });
  }
};
const noTarget = set('rat', { target: null });

/** A condition, what makes it hold, and what makes it not. */
const CASES = [
  ['is-dead', line(`.down ${RAT}`), nothing],
  ['should-suspend', all(noTarget, line(`.place ${RAT} 30 1`)), noTarget],
  [
    { 'timer-expired': 'nap' },
    all(node({ 'start-timer': { timer: 'nap', seconds: 2 } }), later(2)),
    all(node({ 'start-timer': { timer: 'nap', seconds: 2 } }), later(1.9)),
  ],
  [{ 'logic-character-flags': 'cross' }, node({ 'set-logic-character-flags': 'cross' }), nothing],
  [{ 'is-gauge-amount-above': { gauge: 'retreat', amount: 'activated' } }, struck(0.7), struck(0.5)],
  [
    { 'is-gauge-amount-above': { gauge: 'stun', amount: 'lower' } },
    struck(0.3),
    all(struck(0.3), (play) => play.wait(2)),
  ],
  [{ 'is-sense-activation-above': { sense: 'visual' } }, sensed('visual', 0.7), all(sensed('visual', 0.7), later(1))],
  [
    { 'is-sense-activation-above': { sense: 'visual', triggered: true } },
    all(later(1), sensed('visual', 1)),
    all(sensed('visual', 1), node('success')),
  ],
  [{ 'is-any-sense-activation-above-threshold': 'lower' }, sensed('touched', 0.4), sensed('touched', 0.2)],
  [
    { 'has-any-sense-been-above-threshold-within-a-time': { seconds: 5 } },
    // It takes 1.1 s to decay from full to `activated`.
    all(sensed('light', 1), later(6)),
    all(sensed('light', 1), later(6.25)),
  ],
  [
    { 'has-any-sense-been-above-threshold': 'upper' },
    all(sensed('visual', 1), later(60)),
    all(sensed('visual', 1), later(1), noTarget, node('idle')),
  ],
  [
    { 'last-time-sensed-within-threshold': { sense: 'visual', seconds: 5 } },
    all(sensed('visual', 1), later(4)),
    sensed('touched', 1),
  ],
  [
    { 'has-sense-threshold-last-increase-activation-above': { sense: 'visual' } },
    all(sensed('visual', 1), later(9)),
    all(sensed('visual', 1), later(9), sensed('visual', 0.2)),
  ],
  ['has-valid-primary-target', nothing, noTarget],
  [
    'has-valid-secondary-target',
    (play) => learnOf(play.world, play.rat, play.body('mira'), play.body('mira')),
    nothing,
  ],
  [{ 'target-is-within-distance': 5 }, nothing, kaelAt(12, 2)],
  [{ 'target-is-within-distance-unobscured': 6 }, nothing, kaelAt(10, 5)],
  [{ 'target-is-within-distance-threshold': 'near' }, kaelAt(2, 2), nothing],
  [{ 'target-is-within-routing-distance': 9 }, kaelAt(15, 2), kaelAt(15, 7)],
  ['has-valid-route-to-target', nothing, kaelAt(22, 6)],
  [{ 'has-valid-route-to-nearby-target': 2 }, kaelAt(22, 6), all(kaelAt(22, 6), line(`.place ${RAT} 10 5`))],
  [{ 'target-nearest-stand-point-is-within-distance': 1 }, kaelAt(18, 5), kaelAt(22, 6)],
  [{ 'target-is-only-accessible-by-crouching': 30 }, kaelAt(14, 5), nothing],
  [{ 'target-is-only-accessible-by-crouching': 20 }, kaelAt(18, 5), kaelAt(22, 6)],
  [{ 'is-in-crawl-space': 'target' }, kaelAt(17, 5), nothing],
  [{ 'is-in-crawl-space': 'self' }, line(`.place ${RAT} 17 5`), kaelAt(17, 5)],
  ['is-target-in-deep-crouch', all(kaelAt(2, 5), crouched), crouched],
  ['target-sensed-through-glass', all(kaelAt(3, 5), line(`.place ${RAT} 7 5`)), nothing],
  [{ 'angle-to-target-less-than': 45 }, nothing, set('rat', { facing: 'north' })],
  [
    { 'angle-from-target-against-targets-camera-dirn-less-than': 60 },
    set('kael', { facing: 'east' }),
    set('kael', { facing: 'west' }),
  ],
  [{ 'is-character-class': 'beast' }, nothing, set('rat', { kind: 'scavenger' })],
  [{ 'is-character-class': { class: 'human', who: 'target' } }, nothing, set('rat', { target: 'rat-2' })],
  ['is-enemy-of-target', nothing, set('rat', { target: 'rat-2' })],
  ['target-is-player', nothing, line('.leader mira')],
  ['target-is-targeting-me', set('kael', { target: RAT }), nothing],
  [{ 'target-logic-character-flags': 'poison' }, line('.status kael poison 5'), nothing],
  [
    { 'target-logic-character-flags': 'cross' },
    all(set('rat', { target: 'rat-2' }), (play) => runNode(play, 'rat-2', { 'set-logic-character-flags': 'cross' })),
    node({ 'set-logic-character-flags': 'cross' }),
  ],
  ['has-token', othersTakeTokens(2), othersTakeTokens(3)],
  ['has-token', all(othersTakeTokens(3), (play) => runNode(play, 'rat-2', 'idle')), noTarget],
  ['allowed-to-attack-target', nothing, (play) => Object.assign(play.world.state.flags, { 'truce-beast': true })],
  ['allowed-to-attack-target', nothing, set('mind', { motivations: ['hold-fire'] })],
  [
    'allowed-to-attack-target',
    all(node({ 'start-timer': { timer: 'attack-ban', seconds: 1 } }), later(1)),
    node({ 'start-timer': { timer: 'attack-ban', seconds: 1 } }),
  ],
  [{ 'has-alertness-state': 'aggressive' }, node('make-aggressive'), nothing],
  [{ 'withdraw-state': 'needs-to' }, node({ 'set-withdraw-state': 'needs-to' }), nothing],
  [{ 'has-motivation': 'dozes' }, set('mind', { motivations: ['dozes'] }), nothing],
  [
    { 'event-a-occurred-after-event-b': { a: 'sensed-target', b: 'searched' } },
    nothing,
    (play) => Object.assign(play.mind.events, { searched: 5 }),
  ],
  [
    { 'is-branch-active': 'rest' },
    node({ branch: { branch: 'rest', do: 'idle' } }),
    all(node({ branch: { branch: 'rest', do: 'idle' } }), node('idle')),
  ],
  ['is-part-of-npc-group', set('mind', { squad: 'others' }), nothing],
  ['requires-primary-damage-control-response', struck(0.4), struck(0.1)],
  ['melee-attack-available', kaelAt(5, 2), nothing],
  [{ 'melee-attack-available': 'any' }, kaelAt(5, 2), all(kaelAt(5, 2), node('melee-attack'))],
  ['melee-attack-available-or-is-attacking', set('rat', { windUp: { art: 'gore' } }), nothing],
  [{ 'debug-menu-check': 'freeze-minds' }, line('.debug freeze-minds'), nothing],
  [{ 'debug-menu-check': 'lamps' }, node({ 'debug-menu-link-item': { text: 'lamps', default: true } }), nothing],
  ['can-be-controlled-by-gamepad', all(set('mind', { tree: 'beast' }), line(`.puppet ${RAT}`)), nothing],
];

describe.each(CASES)('%j', (condition, makeTrue, makeFalse) => {
  test.each([
    [true, makeTrue],
    [false, makeFalse],
  ])('can be %s', (expected, change) => {
    const play = yard();
    change(play);
    expect(holds(play, RAT, condition)).toBe(expected);
  });
});

test('a frame flag is set until the end of the think, and no longer', () => {
  const play = yard();
  const check = { 'is-frame-flag-set': 'seen' };
  expect(runNode(play, RAT, { 'linear-sequence': [{ 'set-frame-flag': 'seen' }, check] })).toBe('success');
  expect(runNode(play, RAT, check)).toBe('failure');
});

test('a token is given up by one who is knocked down', () => {
  const play = yard();
  othersTakeTokens(3)(play);
  for (const id of ['rat-2', 'rat-3', 'rat-4']) giveTree(play, id, { if: 'has-token', then: 'idle' });
  play.wait(0.5);
  expect(holds(play, RAT, 'has-token')).toBe(false);
  play.run('.status rat-3 daze 5');
  play.wait(0.5);
  expect(holds(play, RAT, 'has-token')).toBe(true);
});
