import { describe, expect, test } from 'vitest';
import { landArt } from '../../src/world/battle/arts.ts';
import { stepsBetween } from '../../src/world/grid/geometry.ts';
import { callOff } from '../../src/world/minds/backstage/director.ts';
import { foesInSight } from '../../src/world/party/knowledge.ts';
import { afflictFoes } from '../../src/world/story/stagecraft.ts';
import { aimAt, giveTree, holds, runNode, runToEnd } from '../support/minds.ts';
import { scene } from '../support/scene.ts';

const ALIEN = 'alien-1';
const WAITS = { 'idle-time': 600 };

/** A hall with one row drawn. The foes in it stand still until they are given a node. */
function hall(row, { placed = {}, ...options } = {}) {
  const wall = '#'.repeat(row.length + 2);
  const floor = `#${'.'.repeat(row.length)}#`;
  const legend = { x: { foe: 'alien', tree: 'inert', ...placed }, s: { foe: 'scavenger', tree: 'inert' } };
  const play = scene([wall, floor, `#${row}#`, floor, wall].join('\n'), { legend, ...options });
  play.run('.order all hold');
  return play;
}

const goUp = (play, x = play.body(ALIEN).x) => play.world.crowd.setBackstage(play.body(ALIEN), true, { x, y: 2 });
const aim = (whom) => (play) => aimAt(play, ALIEN, whom);
const burn = (play, art = 'gout') => {
  const { world, party } = play;
  landArt(world, party.leader, world.content.art[art], undefined, [{ x: play.body(ALIEN).x, y: 2 }]);
};
const rivalLocks = (play) => runNode(play, 'alien-2', 'move-to-backstage-via-vent-closest-to-alien');
const FAR = '.'.repeat(14);

test('.state lists a body in the vents, and says that it is there', () => {
  const play = hall('@..x');
  const listed = () => play.state().bodies.find(({ id }) => id === ALIEN).backstage;
  expect(listed()).toBe(false);
  goUp(play);
  expect(listed()).toBe(true);
});

test('an affliction that names its kind drives it out of the vents, and any other passes it by', () => {
  const play = hall('@......x');
  const { world, party } = play;
  const alien = play.body(ALIEN);
  const full = alien.hp;
  const affliction = { within: 20, status: 'topple', seconds: 8, damage: 0.1 };
  goUp(play);
  afflictFoes(world, affliction, party.leader, party.leader);
  expect(alien).toMatchObject({ backstage: true, hp: full });
  afflictFoes(world, { ...affliction, foe: 'alien' }, party.leader, party.leader);
  expect(alien).toMatchObject({ backstage: false, hp: full - Math.ceil(full / 10), statuses: [{ id: 'topple' }] });
  expect(stepsBetween(alien, party.leader)).toBeLessThanOrEqual(2);
});

describe('conditions', () => {
  const rows = [
    ['is-backstage', true, '@..x', goUp],
    ['is-backstage', false, '@..x'],
    [{ 'is-in-vent': 'self' }, true, '@.*x', (play) => goUp(play, 3)],
    [{ 'is-in-vent': 'self' }, false, '@.*x'],
    [{ 'is-in-vent': 'target' }, true, '@*.x', (play) => [play.press('right'), aimAt(play, ALIEN)]],
    [{ 'is-in-vent': 'both' }, false, '@*.x', (play) => [play.press('right'), aimAt(play, ALIEN)]],
    ['has-vent-close-to-alien', true, '@...x..*'],
    ['has-vent-close-to-alien', false, `@*${FAR}x`],
    ['has-vent-close-to-alien', false, '@.x..*...x', rivalLocks],
    ['has-vent-close-to-player', true, `@*${FAR}x`],
    ['has-vent-close-to-player', false, `@${FAR}*x`],
    ['has-killtrap', true, `@*${FAR}x`, aim('kael')],
    ['has-killtrap', false, `@${FAR}*x`, aim('kael')],
    ['has-ambush-point', false, '@......x', aim('kael')],
    [{ 'alien-can-perform-action': 'flank' }, true, '@..x'],
    [{ 'alien-can-perform-action': 'flank' }, false, '@..x', undefined, { placed: { abilities: ['ambush'] } }],
    ['another-alien-is-attacking-this-target', true, 'x...@x', (play) => [aimAt(play, ALIEN), aimAt(play, 'alien-2')]],
    ['another-alien-is-attacking-this-target', false, 'x...@x', aim('kael')],
    ['scripted-withdrawal-requested', true, '@..x', (play) => callOff(play.body(ALIEN).mind)],
    ['scripted-withdrawal-requested', false, '@..x'],
    ['range-test-for-scripted-withdrawal', true, `@${FAR}x`, aim('kael')],
    ['range-test-for-scripted-withdrawal', false, '@..x', aim('kael')],
    [{ 'targets-weapon-has-property': 'fire' }, true, '@F.x', aim('ferro')],
    [{ 'targets-weapon-has-property': 'fire' }, false, '@F.x', aim('kael')],
    [{ 'targets-weapon-has-property': 'ranged' }, true, '@s.x', aim('scavenger-1')],
    ['targets-weapon-has-ammo', true, '@F.x', aim('ferro')],
    [
      'targets-weapon-has-ammo',
      false,
      '@F.x',
      (play) => {
        aimAt(play, ALIEN, 'ferro');
        for (const art of play.body('ferro').sheet.arts) play.body('ferro').cooldowns[art] = 200;
      },
    ],
    ['targets-weapon-has-ammo', true, '@s.x', aim('scavenger-1')],
    [
      'targets-weapon-has-ammo',
      false,
      '@s.x',
      (play) => [
        aimAt(play, ALIEN, 'scavenger-1'),
        Object.assign(play.body('scavenger-1').mind.tactics, { spent: 99 }),
      ],
    ],
    ['can-break-out', true, '.@..x', (play) => [aimAt(play, ALIEN), burn(play)]],
    ['can-break-out', false, '.@..x', aim('kael')],
    ['can-break-out', false, '@..x', (play) => [aimAt(play, ALIEN), burn(play)]],
    [{ 'melee-attack-available': 'vent' }, true, '@.*x', (play) => [goUp(play, 3), aimAt(play, ALIEN)]],
    [{ 'melee-attack-available': 'vent' }, false, '@x*', aim('kael')],
    [{ 'melee-attack-available': 'trap' }, true, '@x', aim('kael')],
    [{ 'melee-attack-available': 'trap' }, false, '@.*x', (play) => [goUp(play, 3), aimAt(play, ALIEN)]],
  ];
  test.each(rows)('%j is %s in %s', (condition, expected, row, prepare, options) => {
    const play = hall(row, options);
    prepare?.(play);
    expect(holds(play, ALIEN, condition)).toBe(expected);
  });
});

describe('the vents', () => {
  test('it climbs into the nearest, through whoever is in the way, and is then out of sight and reach', () => {
    const play = hall('*.....x.@*');
    const alien = play.body(ALIEN);
    expect(runToEnd(play, ALIEN, 'move-to-backstage-via-vent-closest-to-alien').status).toBe('success');
    expect(alien).toMatchObject({ backstage: true, x: 10 });
    const { hp } = alien;
    landArt(play.world, play.party.leader, play.world.content.art.updraught, alien);
    expect([alien.hp, foesInSight(play.world, play.party.leader)]).toEqual([hp, []]);
  });

  test('it drops from the vent nearest the player, over a second after the rattle', () => {
    const play = hall('@...*.......*x');
    goUp(play);
    runToEnd(play, ALIEN, 'move-to-frontstage-via-vent-closest-to-player');
    expect(play.body(ALIEN)).toMatchObject({ backstage: false, x: 5 });
    const rattle = play.eventsOf('vent.sounded').find(({ sound }) => sound === 'rattle');
    expect(play.eventsOf('vent.used')[0].tick - rattle.tick).toBeGreaterThan(20);
  });

  test('a flank holds both its vents against a rival, and comes out behind the target', () => {
    const play = hall('*...@...*..x*.x');
    play.party.leader.facing = 'east';
    aimAt(play, ALIEN);
    const trip = ['backstage-via-vent-closest-to-alien', 'frontstage-via-vent-closest-to-player'].map((move) => ({
      [`move-to-${move}`]: 'flank',
    }));
    const flank = { 'lock-best-vents': { lockReason: 'flank', do: { 'linear-sequence': trip } } };
    runNode(play, ALIEN, flank);
    rivalLocks(play);
    expect(play.body('alien-2').mind.claims).toContain('vent:9,2');
    runToEnd(play, ALIEN, flank);
    expect(play.body(ALIEN)).toMatchObject({ backstage: false, x: 1, mind: { claims: [] } });
  });

  test('there is no pair to lock on a map with one vent', () => {
    expect(runNode(hall('@..x*'), ALIEN, { 'lock-best-vents': { do: WAITS } })).toBe('failure');
  });

  test('a sweep is heard from below, and people back away from the vent', () => {
    const play = hall('@.*....*s.......x');
    goUp(play);
    giveTree(play, 'scavenger-1', { subtree: 'fear-the-vents' });
    giveTree(play, ALIEN, 'backstage-area-sweep');
    play.wait(5);
    expect(play.eventsOf('vent.sounded')[0].sound).toBe('crawl');
    expect(play.eventsOf('foe.displayed')).toMatchObject([{ body: 'scavenger-1', what: 'looked-up' }]);
    expect(play.body('scavenger-1').x).toBeGreaterThan(10);
  });

  test('a thrown bolt is heard backstage as a place, and gives nobody away', () => {
    const play = hall('@.......*.....x');
    goUp(play);
    play.do({ type: 'throw', at: { x: 8, y: 2 } });
    expect(play.body(ALIEN)).toMatchObject({ aggro: {}, mind: { lastSensed: { x: 8, y: 2 } } });
  });

  test.each([
    ['stays', [], true],
    ['steps clear', ['left'], false],
  ])('a lunge from a vent shows itself first, and the target %s', (_name, steps, isHit) => {
    const play = hall('..@.*x');
    goUp(play, 5);
    aimAt(play, ALIEN);
    giveTree(play, ALIEN, { 'melee-attack': 'vent' });
    play.until(() => !play.body(ALIEN).backstage);
    expect(play.eventsOf('body.hurt')).toEqual([]);
    play.press(...steps);
    play.wait(1);
    expect(play.eventsOf('body.hurt').length > 0).toBe(isHit);
  });
});

describe('fire', () => {
  test('it recoils two cells, and its retreat gauge rises by the heat of the art', () => {
    const play = hall('@x.....');
    burn(play);
    runToEnd(play, ALIEN, 'affected-by-flamethrower');
    expect(play.body(ALIEN).x).toBe(4);
    expect(play.body(ALIEN).mind.gauges.retreat).toBeCloseTo(0.25, 1);
  });

  test('a firebomb at a dripping vent ends the killtrap', () => {
    const play = hall(`@.....*x${FAR}${FAR}*`, { placed: { director: { roams: false } } });
    goUp(play, 7);
    const burnt = { 'is-sense-activation-above': { sense: 'flamethrower' } };
    const lurks = { 'backstage-area-sweep': { killtraps: true } };
    giveTree(play, ALIEN, { if: burnt, then: 'affected-by-flamethrower-in-vent', else: lurks });
    play.until(() => play.body(ALIEN).mind.claims.includes('killtrap'));
    play.run('.give firebomb');
    play.do({ type: 'throw', at: { x: 7, y: 2 }, item: 'firebomb' });
    play.wait(1);
    expect(play.body(ALIEN).mind.claims).toEqual([]);
    expect(play.body(ALIEN).x).toBeGreaterThan(10);
  });

  test.each([
    [true, 3],
    [false, 1],
  ])('with the torch drawn: %s, it ends %i off', (drawn, distance) => {
    const play = hall('.@.x...', { roster: ['ferro'] });
    aimAt(play, ALIEN, 'ferro');
    play.party.leader.facing = 'east';
    if (drawn) play.do({ type: 'weapon' });
    runToEnd(play, ALIEN, 'threat-aware');
    expect(stepsBetween(play.body(ALIEN), play.party.leader)).toBe(distance);
  });

  test('breaking out runs through the target and topples them', () => {
    const play = hall('..@..x');
    aimAt(play, ALIEN);
    play.party.leader.hp = 9999;
    runToEnd(play, ALIEN, 'break-out');
    expect(play.body(ALIEN).x).toBe(2);
    expect(play.party.leader.statuses).toMatchObject([{ id: 'topple' }]);
  });
});

describe('an ambush', () => {
  function lyingInWait() {
    const play = scene(
      `
      ##############
      #@...x.......#
      #########.####
      #########.####
      #########.####
      #########>####
      ##############`,
      { legend: { x: { foe: 'alien', tree: 'inert' } } },
    );
    aimAt(play, ALIEN);
    return play;
  }

  test('waits round the corner on the way to the stairs, and gives up in the end', () => {
    const play = lyingInWait();
    expect(holds(play, ALIEN, 'has-ambush-point')).toBe(true);
    expect(runToEnd(play, ALIEN, 'perform-ambush').status).toBe('failure');
    expect(play.body(ALIEN)).toMatchObject({ x: 9, y: 4 });
  });

  test('springs at whoever comes round it', () => {
    const play = lyingInWait();
    giveTree(play, ALIEN, { 'linear-sequence': ['perform-ambush', WAITS] });
    play.wait(3);
    expect(play.eventsOf('foe.displayed')).toEqual([]);
    play.press(...Array(8).fill('right'));
    play.wait(0.5);
    expect(play.eventsOf('foe.displayed')).toMatchObject([{ what: 'sprang' }]);
  });
});
