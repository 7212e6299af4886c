import { describe, expect, it } from 'vitest';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { hint } from '../../src/world/minds/senses.ts';
import { leaveSuspiciousItem, newSuspiciousItem, takeUp } from '../../src/world/minds/social/suspicious-items.ts';
import { conceal } from '../../src/world/stealth/lockers.ts';
import { aimAt, giveTree, holds, runNode, runToEnd } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

const [ONE, TWO] = ['scavenger-1', 'scavenger-2'];
const STAND = { 'idle-time': 600 };
const ITEM = { x: 16, y: 3 };

/** Two scavengers who do nothing until they are told to, out of the party's sight. */
function hold(legend = {}) {
  const mate = { foe: 'scavenger', squad: 'crew', facing: 'east' };
  const play = scene(
    `
    ########################
    #@#.....p.......p......#
    ###....................#
    #.....a................#
    #....L.................#
    #b...........w.........#
    #.......p.......p......#
    ########################`,
    { legend: { a: mate, b: mate, L: { locker: true }, p: { marker: 'end' }, w: { marker: 'town-gate' }, ...legend } },
  );
  for (const id of [ONE, TWO]) giveTree(play, id, STAND);
  return play;
}

const find = (kind) => (play) => takeUp(play.world, play.body(ONE), newSuspiciousItem(play.world, kind, ITEM));
const attending = (node) => ({ 'suspicious-item-in-progress': { do: node } });
const doing =
  (node, id = ONE) =>
  (play) =>
    expect(runToEnd(play, id, node).status).toBe('success');
const call = (id) => (play) => runNode(play, id, { 'suspicious-item-reaction': 'initial' });
const faint = (at) => (play) => hint(play.world, play.body(ONE).mind, 'light', at, 1);
const lose = (play) => aimAt(play, ONE, 'kael') || Object.assign(play.body(ONE).mind.lastSensed, ITEM);
const wait = (seconds) => (play) => play.wait(seconds);
const walkUp = (id) => doing(attending('suspicious-item-move-to'), id);
const stageDone = (id) => (play) => runNode(play, id, { 'suspicious-item-done-stage': 'first-sensed' });

describe('conditions', () => {
  // Each row: the condition, what it is at first, the steps to that, and the steps that turn it.
  it.each([
    [
      'should-process-suspicious-item',
      false,
      [],
      [(play) => leaveSuspiciousItem(play.world, 'corpse', { x: 9, y: 3 }), wait(0.5)],
    ],
    ['should-process-suspicious-item', true, [find('door')], [wait(5)]],
    [{ 'suspicious-item-tree-priority-is': 'high' }, false, [find('noise')], [find('corpse')]],
    [{ 'suspicious-item-should-do-stage': 'initial-reaction' }, false, [find('door')], [stageDone(ONE)]],
    [{ 'suspicious-item-is-within-distance': 2 }, false, [find('door')], [walkUp(ONE)]],
    ['suspicious-item-first-group-member', false, [find('corpse')], [walkUp(ONE)]],
    ['suspicious-item-group-members-routing-to', false, [find('corpse')], [call(ONE)]],
    ['suspicious-item-group-allowed-to-progress', false, [find('corpse'), call(ONE), stageDone(ONE)], [stageDone(TWO)]],
    ['wait-for-group-routing', false, [find('noise')], [find('corpse')]],
    ['squad-doing-suspicious-warning', false, [find('corpse'), call(ONE)], [call(TWO)]],
    ['finished-moving-after-suspicion', false, [faint(ITEM)], [doing('suspect-target-response')]],
    ['finished-moving-after-suspicion', true, [faint(ITEM), doing('suspect-target-response')], [faint({ x: 3, y: 6 })]],
    [
      { 'finished-moving-after-suspicion-in-set-time': 2 },
      true,
      [faint(ITEM), doing('suspect-target-response')],
      [wait(3)],
    ],
    ['searched-most-recent-sensed-position', false, [lose], [doing('move-to-most-recent-sensed-position')]],
    ['allowed-to-search', false, [], [lose]],
    ['allowed-to-search', true, [lose], [doing('done-systematic-search')]],
    [{ 'last-time-searched-within-time': 2 }, true, [doing('done-systematic-search')], [wait(3)]],
  ])('%j is %s, and then is not (%#)', (condition, atFirst, before, turn) => {
    const play = hold();
    for (const step of before) step(play);
    expect(holds(play, ONE, condition)).toBe(atFirst);
    for (const step of turn) step(play);
    expect(holds(play, ONE, condition)).toBe(!atFirst);
  });
});

describe('suspicion', () => {
  it('turns to a faint stimulus and steps toward it', () => {
    const play = hold();
    faint({ x: 6, y: 6 })(play);
    doing('suspect-target-response')(play);
    expect(play.body(ONE)).toMatchObject({ facing: 'south', y: 5 });
  });

  it('waits facing an item for as long as a mate is on the way', () => {
    const waited = (waitForTeam) => {
      const play = hold();
      find('corpse')(play);
      call(ONE)(play);
      giveTree(play, TWO, attending({ 'suspicious-item-move-to': 'slowest' }));
      play.body(ONE).facing = 'north';
      const { seconds } = runToEnd(
        play,
        ONE,
        attending({ 'idle-time-facing-suspicious-item': { seconds: 0.2, waitForTeam } }),
      );
      expect(play.body(ONE).facing).toBe('east');
      return { seconds, gap: stepsBetween(play.body(ONE), play.body(TWO)) };
    };
    expect(waited(true).gap).toBeLessThanOrEqual(3);
    expect(waited(false).gap).toBeGreaterThan(3);
  });

  it('reacts aloud', () => {
    const play = hold();
    find('door')(play);
    call(ONE)(play);
    expect(play.world.content.remarks.human.door.initial).toContain(play.body(ONE).mind.social.saying.text);
    expect(play.body(TWO).mind.social.inquiry).toBeNull();
  });

  it('notices a door that the party opened, and only once', () => {
    const play = scene('#########\n#@+.....#\n#.#..#..#\n#.#.a...#\n#########', {
      legend: { a: { foe: 'scavenger', facing: 'east' } },
    });
    giveTree(play, ONE, STAND);
    play.body('kael').sneaking = true;
    play.press('right', 'left', 'down', 'down');
    expect(play.world.level.society.suspiciousItems).toMatchObject([{ kind: 'door', x: 2, y: 1, knownTo: [] }]);

    play.body(ONE).facing = 'northwest';
    play.wait(0.5);
    expect(holds(play, ONE, { 'suspicious-item-tree-priority-is': 'low' })).toBe(true);
    play.wait(5);
    expect(holds(play, ONE, 'should-process-suspicious-item')).toBe(false);
  });
});

describe('searching', () => {
  it('takes a spot of its own only under squad-search', () => {
    const spotsApart = (wrap) => {
      const play = hold();
      play.world.crowd.put(play.body(TWO), { x: 6, y: 2 });
      for (const id of [ONE, TWO]) {
        play.body(id).mind.lastSensed = { ...ITEM, at: 0 };
        runNode(play, id, wrap({ 'perform-role': 'search' }));
      }
      const [first, second] = [ONE, TWO].map((id) => play.body(id).mind.social.search.spots[0]);
      return stepsBetween(first, second);
    };
    expect(spotsApart((node) => ({ 'squad-search': { do: node } }))).toBeGreaterThan(3);
    expect(spotsApart((node) => node)).toBeLessThanOrEqual(3);
  });

  it('draws a roaming alien to where it has searched', () => {
    const play = hold({ w: { foe: 'alien' } });
    const { mind } = play.body('alien-1');
    giveTree(play, 'alien-1', STAND);
    play.world.crowd.setBackstage(play.body('alien-1'), true);
    play.wait(1);
    mind.withdrawal = 'not';
    doing('done-systematic-search')(play);
    expect(mind.stalking.area).toMatchObject({ x: 6, y: 3 });
  });

  it('stands down from a cold trail', () => {
    const play = hold();
    lose(play);
    play.wait(4);
    doing('done-systematic-search')(play);
    play.wait(0.5);
    expect(play.body(ONE)).toMatchObject({ target: null, mind: { lastSensed: null } });
    expect(play.world.content.remarks.human.standDown).toContain(play.body(ONE).mind.social.saying.text);
  });

  it.each([
    [[], 'locker.tried'],
    [[ONE], 'body.found'],
  ])('tries a locker whose occupant was seen by %j: %s', (seenBy, outcome) => {
    const play = hold();
    play.world.crowd.put(play.body('kael'), { x: 5, y: 4 });
    conceal(play.world, play.body('kael'), seenBy);
    doing({ 'perform-role': 'search-hiding-place' })(play);
    expect(play.eventsOf(outcome)).toHaveLength(1);
    expect(play.body('kael').hiding === null).toBe(seenBy.length > 0);
  });
});

describe('roles', () => {
  it.each(['guard', 'work', 'ambush'])('takes the %s place, which nobody else then can', (role) => {
    const could = { 'is-performing-role-or-could-perform-role': role };
    expect(holds(hold(), ONE, could)).toBe(false);
    const play = hold({ L: { role, facing: 'north' } });
    expect(holds(play, TWO, could)).toBe(true);
    giveTree(play, ONE, { 'perform-role': role });
    play.wait(4);
    expect(play.body(ONE)).toMatchObject({ x: 5, y: 4, facing: 'north' });
    expect([ONE, TWO].map((id) => holds(play, id, could))).toEqual([true, false]);
  });

  it.each([
    ['the nearest place again', {}, 1],
    ['the places kept for its kind in turn', { for: 'scavenger' }, 2],
  ])('takes %s', (_, kept, places) => {
    const play = hold({ p: { role: 'work', ...kept } });
    for (let job = 0; job < 2; job++) doing({ 'perform-role': 'work' })(play);
    expect(new Set(play.body(ONE).mind.social.rounds.map(({ x, y }) => `${x},${y}`)).size).toBe(places);
  });

  it('leaves a place that is meant for someone else', () => {
    expect(runNode(hold({ L: { role: 'work', for: 'hob' } }), ONE, { 'perform-role': 'work' })).toBe('failure');
  });

  it('patrols every place in turn', () => {
    const play = hold({ p: { role: 'patrol' } });
    doing({ 'perform-role': 'patrol' })(play);
    expect(new Set(play.body(ONE).mind.social.rounds.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
  });

  it('follows someone who has moved off', () => {
    const play = hold({ b: { foe: 'scavenger', squad: 'crew', follows: 'scavenger' } });
    expect([ONE, TWO].map((id) => holds(play, id, 'should-follow'))).toEqual([false, true]);
    doing({ 'perform-role': 'follow' }, TWO)(play);
    expect(stepsBetween(play.body(ONE), play.body(TWO))).toBe(2);
    expect(holds(play, TWO, 'should-follow')).toBe(false);
  });

  it('runs a routine that a script has given it', () => {
    const play = hold();
    expect(holds(play, ONE, 'has-script')).toBe(false);
    play.world.scriptCalls.push({
      script: [{ 'start-routine': { who: 'scavenger', routine: 'check-the-road' } }],
      speaker: null,
      at: ITEM,
    });
    play.wait(0.1);
    expect(holds(play, ONE, 'has-script')).toBe(true);
    doing('script')(play);
    expect(stepsBetween(play.body(ONE), { x: 13, y: 5 })).toBe(1);
    expect(play.body(ONE).mind.social.saying.text).toContain('Evening, Pell');
    expect(holds(play, ONE, 'has-script')).toBe(false);
  });

  it('backs out of a passage for a friend', () => {
    const mate = { foe: 'scavenger', squad: 'crew' };
    const play = scene('############\n#@#####....#\n###a.b....w#\n#######....#\n############', {
      legend: { a: mate, b: mate, w: { role: 'work' } },
    });
    giveTree(play, TWO, STAND);
    expect(holds(play, TWO, 'needs-to-get-out-of-the-way')).toBe(false);
    giveTree(play, ONE, { 'perform-role': 'work' });
    play.until(() => holds(play, TWO, 'needs-to-get-out-of-the-way'));
    doing('get-out-of-the-way', TWO)(play);
    expect(play.body(TWO).y).not.toBe(2);
    play.until(() => play.body(ONE).x === 10);
  });
});

describe('conversations', () => {
  const [ANSA, HOB] = ['ansa-1', 'hob-1'];
  const square = () =>
    scene(
      '################\n#..A.......H...#\n#..............#\n#..............#\n#..............#\n#..@...........#\n################',
      {
        legend: { A: { npc: 'ansa' }, H: { npc: 'hob' } },
      },
    );
  const begun = (play) => play.until(() => play.eventsOf('line.said').length > 0);
  const stepIn = (play) => play.press('up', 'up', 'up') ?? play.wait(0.5);
  const speakTo = (play) => play.do({ type: 'interact' });
  const vanish = (play) => play.world.crowd.remove(play.body(ANSA)) ?? play.wait(0.5);

  it.each([
    [HOB, 'in-conversation', [], [begun]],
    [HOB, 'in-position-for-conversation', [wait(1)], [begun]],
    [ANSA, 'talking-in-conversation', [wait(1)], [begun]],
    [HOB, 'is-listening-in-conversation', [wait(1)], [begun]],
    [HOB, 'someone-joined-conversation', [begun], [stepIn]],
    [HOB, 'player-joined-conversation', [begun], [stepIn]],
    [HOB, 'conversation-interrupted', [begun], [vanish]],
    [HOB, 'conversation-interrupted-by-player', [begun, stepIn], [speakTo]],
  ])('for %s, %s comes to hold', (id, condition, before, turn) => {
    const play = square();
    for (const step of before) step(play);
    expect(holds(play, id, condition)).toBe(false);
    for (const step of turn) step(play);
    expect(holds(play, id, condition)).toBe(true);
  });

  it('does not blame the player when a speaker just leaves', () => {
    const play = square();
    begun(play);
    vanish(play);
    expect(holds(play, HOB, 'conversation-interrupted-by-player')).toBe(false);
  });

  it('turns a listener to the speaker', () => {
    const play = square();
    begun(play);
    play.body(HOB).facing = 'east';
    expect(runNode(play, HOB, 'listening-in-conversation')).toBe('running');
    expect(play.body(HOB).facing).toMatch(/west/);
  });
});
