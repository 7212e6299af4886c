import { describe, expect, test } from 'vitest';

import { logLineFor } from '../../src/ui/wording/log-lines.ts';
import { strike } from '../../src/world/battle/health.ts';
import { reviewTactics } from '../../src/world/minds/combat/cover.ts';
import { isHandlingGun } from '../../src/world/minds/combat/guns.ts';
import { foesInSight } from '../../src/world/party/knowledge.ts';
import { generateFloor } from '../../src/world/places/generation.ts';
import { aimAt, giveTree, holds, runNode, runToEnd } from '../support/minds.ts';
import { content, scene } from '../support/scene.ts';

const ME = 'scavenger-1';
const MATE = 'scavenger-2';
const DERELICT = 'android-derelict-1';
const SLOT = { x: 10, y: 4, side: 'west' };
const FLANK = { x: 10, y: 1 };

/** The squad's area runs from column 6 to 14. Nobody does anything until a test says so. */
function range() {
  const squad = { squad: 'crew', tree: 'inert', facing: 'west' };
  const play = scene(
    `
    ###################
    #X....A..........F#
    #.................#
    #...........M.....#
    #..@.....%.s......#
    #.........%.......#
    #............s...d#
    #.............A..._
    ###################`,
    {
      legend: {
        s: { foe: 'scavenger', ...squad },
        d: { foe: 'android-derelict', tree: 'inert' },
        A: { combatArea: true, squad: 'crew' },
        M: { objective: 'move', squad: 'crew' },
        F: { objective: 'cover', squad: 'crew' },
        X: { exploitable: 1 },
      },
    },
  );
  const [me, kael] = [play.body(ME), play.body('kael')];
  const review = () => reviewTactics(play.world, me, me.mind);
  const put = (body, cell) => play.world.crowd.put(body, cell);
  aimAt(play, ME);
  review();
  return {
    ...play,
    me,
    kael,
    put,
    review,
    tactics: me.mind.tactics,
    moveKael: (cell) => {
      put(kael, cell);
      aimAt(play, ME);
    },
    crouch: () => {
      put(me, SLOT);
      me.mind.tactics.slot = { ...SLOT };
    },
  };
}

const nothing = () => undefined;
const crouch = (play) => play.crouch();
const kaelAt = (x, y) => (play) => play.moveKael({ x, y });
const meAt = (x, y) => (play) => play.put(play.me, { x, y });
const flanked = (play) => [play.crouch(), play.moveKael(FLANK)];
const facing = (direction, drawn) => (play) => Object.assign(play.kael, { facing: direction, drawn });
const shot = (play) => strike(play.world, play.kael, play.me, 1);
const warning = { 'aggression-escalation': { do: 'threat-escalation' } };
const shouts = (play) => play.eventsOf('foe.shouted').map((event) => logLineFor(play.game, event).text);

describe('conditions', () => {
  test.each([
    ['should-use-cover', nothing, kaelAt(12, 4)],
    ['is-requesting-cover', (play) => runNode(play, ME, 'request-cover'), nothing],
    ['is-in-cover', crouch, (play) => [play.crouch(), meAt(11, 4)(play)]],
    ['is-current-cover-valid', crouch, flanked],
    ['is-current-cover-valid', crouch, (play) => [play.crouch(), play.world.terrain.setTile({ x: 9, y: 4 }, '.')]],
    [{ 'is-cover-exposed': 60 }, flanked, crouch],
    ['has-valid-cover-to-change-to', flanked, crouch],
    [{ 'has-weapon': 'ranged' }, nothing, (play) => Object.assign(play.me, { kind: 'scavenger-breaker' })],
    ['current-weapon-is-equipped', (play) => runToEnd(play, ME, 'weapon-equip'), nothing],
    ['current-weapon-needs-reloading', (play) => runToEnd(play, ME, { 'ranged-shoot': 6 }), nothing],
    [{ 'last-time-target-shot-at-us-within-time': 1 }, shot, (play) => [shot(play), play.wait(1.5)]],
    [
      { 'last-time-was-able-to-shoot-target-was-within': 1 },
      (play) => play.wait(2),
      (play) => [kaelAt(1, 4)(play), play.wait(2)],
    ],
    [{ 'angle-npc-to-targets-aim-less-than': 20 }, facing('east', false), facing('north', false)],
    [
      { 'angle-npc-to-targets-aim-less-than': { angle: 20, held: true } },
      (play) => Object.assign(play.kael, { facing: 'east', drawn: true, target: ME }),
      facing('east', true),
    ],
    [{ 'is-in-targets-weapon-range': 'effective' }, kaelAt(12, 4), kaelAt(13, 4)],
    [{ 'is-in-targets-weapon-range': 'max' }, kaelAt(13, 4), nothing],
    [
      { 'has-objective': 'move' },
      nothing,
      (play) => [play.world.level.features.splice(0), Object.assign(play.tactics, { orders: null }), play.review()],
    ],
    [{ 'objective-is-within-distance': { objective: 'move', distance: 1 } }, nothing, meAt(8, 2)],
    ['is-in-combat-area', nothing, meAt(15, 4)],
    ['target-is-in-combat-area', kaelAt(6, 4), kaelAt(5, 4)],
    [{ 'target-is-in-combat-area': true }, kaelAt(6, 4), (play) => play.put(play.kael, { x: 6, y: 4 })],
    ['allowed-to-pursue-target', nothing, meAt(6, 4)],
    ['player-is-in-exploitable-area', kaelAt(2, 2), nothing],
    ['player-is-in-exploitable-area', kaelAt(17, 7), kaelAt(16, 7)],
    ['target-is-within-aggravation-radius', nothing, (play) => [kaelAt(1, 4)(play), play.run(`.place ${ME} 17 2`)]],
    [
      'squad-doing-escalation',
      (play) => [aimAt(play, MATE), runNode(play, MATE, warning)],
      (play) => runNode(play, ME, warning),
    ],
    [
      { 'last-time-squad-notified-in-threshold': { state: 'advancing', seconds: 1 } },
      (play) => runNode(play, MATE, { 'notify-squad': 'advancing' }),
      (play) => [runNode(play, MATE, { 'notify-squad': 'advancing' }), play.wait(1.5)],
    ],
  ])('%j holds in one scene and not in another', (condition, makeTrue, makeFalse) => {
    const answers = [makeTrue, makeFalse].map((arrange) => {
      const play = range();
      arrange(play);
      return holds(play, ME, condition);
    });
    expect(answers).toEqual([true, false]);
  });

  test('objective-is-in-combat-area tells an objective inside from one outside', () => {
    const play = range();
    expect(['move', 'cover'].map((type) => holds(play, ME, { 'objective-is-in-combat-area': type }))).toEqual([
      true,
      false,
    ]);
  });

  test('is-corpse-trap holds until it is struck, and till then the party takes it for no foe', () => {
    const play = range();
    play.moveKael({ x: 15, y: 6 });
    const look = () => [
      holds(play, DERELICT, 'is-corpse-trap'),
      foesInSight(play.world, play.kael).some(({ id }) => id === DERELICT),
    ];
    expect(look()).toEqual([true, false]);
    strike(play.world, play.kael, play.body(DERELICT), 1);
    expect(look()).toEqual([false, true]);
  });
});

describe('cover', () => {
  const takeCover = (type = 'default') => ({ 'linear-sequence': [{ 'request-cover': { type } }, 'move-to-cover'] });

  test('a request is answered with a slot that faces the threat, and no squadmate gets the same', () => {
    const play = range();
    expect(runToEnd(play, ME, takeCover()).status).toBe('success');
    expect(play.me).toMatchObject({ x: 10, y: 4, facing: 'west' });
    aimAt(play, MATE);
    runToEnd(play, MATE, takeCover());
    expect(play.body(MATE)).toMatchObject({ x: 11, y: 5 });
  });

  test('a corner is cover too, and an empty room has none', () => {
    const outcomes = ['#', '.'].map((pillar) => {
      const play = scene(
        `
        ############
        #.@........#
        #..........#
        #..........#
        #....${pillar}...s.#
        #..........#
        ############`,
        { legend: { s: { foe: 'scavenger', tree: 'inert' } } },
      );
      aimAt(play, ME);
      return runToEnd(play, ME, takeCover()).status;
    });
    expect(outcomes).toEqual(['success', 'failure']);
  });

  test.each([
    ['the front', { x: 3, y: 4 }, 0.4],
    ['the flank', FLANK, 1.4],
    ['behind', { x: 11, y: 4 }, 1.4],
  ])('a blow from %s is multiplied by its share', (_name, from, share) => {
    const [open, crouched] = [meAt(SLOT.x, SLOT.y), crouch].map((arrange) => {
      const play = range();
      arrange(play);
      play.moveKael(from);
      const before = play.me.hp;
      strike(play.world, play.kael, play.me, 10);
      return before - play.me.hp;
    });
    expect(crouched / open).toBeCloseTo(share, 1);
  });

  test('low cover shields a member from gunfire', () => {
    const [open, behind] = [7, 8].map((x) => {
      const play = range();
      play.moveKael({ x, y: 4 });
      const before = play.kael.hp;
      strike(play.world, play.me, play.kael, 5);
      return before - play.kael.hp;
    });
    expect(behind / open).toBeCloseTo(0.4, 1);
  });

  test('change-cover moves to a slot that faces a flanker, and fails when there is no better', () => {
    const play = range();
    play.crouch();
    expect(runNode(play, ME, 'change-cover')).toBe('failure');
    play.moveKael(FLANK);
    expect(runToEnd(play, ME, 'change-cover').status).toBe('success');
    expect(play.tactics.slot).toEqual({ x: play.me.x, y: play.me.y, side: 'north' });
  });

  test('idle-in-cover stays in the slot and peeks, and broken-cover steps out of it', () => {
    const play = range();
    expect(runNode(play, ME, 'idle-in-cover')).toBe('failure');
    flanked(play);
    play.kael.sneaking = true;
    expect(runToEnd(play, ME, 'idle-in-cover').status).toBe('success');
    expect(play.me).toMatchObject({ x: 10, y: 4, facing: 'north' });
    runNode(play, ME, 'broken-cover');
    expect([play.me.x, play.tactics.slot]).toEqual([11, null]);
  });
});

describe('guns', () => {
  test('weapon-equip takes a moment each way', () => {
    const play = range();
    for (const equip of [true, false]) {
      expect(runToEnd(play, ME, { 'weapon-equip': equip }).seconds).toBeGreaterThanOrEqual(0.5);
      expect(play.me.drawn).toBe(equip);
    }
  });

  test.each([true, false])('ranged-aim with raised: %s, which decides whether the line shows', (raised) => {
    const play = range();
    expect(runNode(play, ME, { 'ranged-aim': { raised } })).toBe('running');
    expect(isHandlingGun(play.me, 'aiming')).toBe(raised);
    play.world.terrain.setTile({ x: 6, y: 4 }, '=');
    expect(runNode(play, ME, { 'ranged-aim': { raised } })).toBe('failure');
    expect(isHandlingGun(play.me, 'aiming')).toBe(false);
  });

  test('ranged-shoot fires bursts, and stops to reload after a magazine', () => {
    const play = range();
    giveTree(play, ME, { 'ranged-shoot': { shots: 3, straightAway: true } });
    const times = () =>
      play
        .eventsOf('body.swung')
        .filter(({ body }) => body === ME)
        .map(({ tick }) => tick);
    play.until(() => times().length === 7);
    const gaps = times()
      .slice(1)
      .map((tick, index) => tick - times()[index]);
    expect(gaps.slice(0, 5)).toEqual([4, 4, 14, 4, 4]);
    expect(gaps[5]).toBeGreaterThanOrEqual(40);
  });
});

describe('squads and areas', () => {
  test('notify-squad tells the squad whom, and is worded once however often it is given', () => {
    const play = range();
    for (let time = 0; time < 3; time++) runNode(play, ME, { 'notify-squad': 'attacking' });
    expect(play.body(MATE).aggro).toHaveProperty('kael');
    expect(shouts(play)).toHaveLength(1);
    expect(content.foe.scavenger.shouts.attacking.map((line) => `Scavenger: "${line}"`)).toContain(shouts(play)[0]);
  });

  test('threat-escalation gives each warning in turn, and turns aggressive after the last', () => {
    const play = range();
    const states = [1, 2].map(() => runToEnd(play, ME, 'threat-escalation') && play.me.mind.alertness);
    expect(states).toEqual(['alert', 'aggressive']);
    expect(shouts(play)).toEqual(content.foe.scavenger.warnings.map((line) => `Scavenger: "${line}"`));
  });

  test('threat-escalation is cut short by coming closer', () => {
    const play = range();
    giveTree(play, ME, 'threat-escalation');
    play.wait(1.3);
    play.moveKael({ x: 5, y: 4 });
    play.wait(0.2);
    expect([play.me.mind.alertness, shouts(play).length]).toEqual(['aggressive', 1]);
  });

  test('aggression-escalation lets one of a squad speak at a time', () => {
    const play = range();
    aimAt(play, MATE);
    expect([ME, MATE].map((id) => runNode(play, id, warning))).toEqual(['running', 'failure']);
  });

  test('move-to-objective walks there, but not out of its area in a fight', () => {
    const play = range();
    expect(runToEnd(play, ME, { 'move-to-objective': { objective: 'move' } }).status).toBe('success');
    expect(play.me).toMatchObject({ x: 12, y: 3 });
    expect(runToEnd(play, ME, { 'move-to-objective': { objective: 'cover' } }).status).toBe('failure');
    expect(play.me.x).toBe(14);
  });

  test('idle-time-facing-target-outside-combat-area goes to the edge, and faces the target until it steps in', () => {
    const play = range();
    const watch = { 'idle-time-facing-target-outside-combat-area': 5 };
    giveTree(play, ME, watch);
    play.wait(3);
    play.me.facing = 'east';
    expect([runNode(play, ME, watch), play.me.x, play.me.facing]).toEqual(['running', 6, 'west']);
    play.moveKael({ x: 7, y: 4 });
    expect(runNode(play, ME, watch)).toBe('failure');
  });

  test('a generated deck has objectives of both kinds', () => {
    const { placements } = generateFloor(content, content.floor['crew-deck'], 1);
    expect(placements.map(({ entry }) => entry.objective)).toEqual(expect.arrayContaining(['move', 'cover']));
  });
});
