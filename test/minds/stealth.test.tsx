import { describe, expect, test } from 'vitest';
import { screenOf } from '../../src/testing/screen.tsx';
import { strike } from '../../src/world/battle/health.ts';
import { activationOf } from '../../src/world/minds/senses.ts';
import { scene } from '../support/scene.ts';

/** A watcher who never moves, so that only its senses are on trial. */
const WATCHER = `
- { kind: foe, id: watcher, name: Watcher, tree: inert, sight: 10, hearing: 6 }
- { kind: foe, id: moth, extends: watcher, seesLight: 8, hearing: 0 }
- { kind: region, id: gloom, extends: decks, dark: 0.5 }`;

function watched(drawing, { facing = 'west', foe = 'watcher', region = undefined } = {}) {
  const legend = { w: { foe, facing }, k: { locker: true }, l: { scenery: 'strip-light' } };
  const game = scene(drawing, { mod: WATCHER, legend, map: { region } });
  const { mind } = game.world.crowd.foes[0];
  return { ...game, senses: (sense) => activationOf(game.world, mind, sense), watcher: game.world.crowd.foes[0] };
}

describe('sight', () => {
  test.each([
    ['one who stands in its cone', '#@.......w#', {}, false, true],
    ['one who stands behind it', '#@.......w#', { facing: 'east' }, false, false],
    ['one who sneaks far off', '#@.......w#', {}, true, false],
    ['one who sneaks close by', '#@....w#', {}, true, true],
    ['one who stands far off behind glass', '#@..=....w#', {}, false, false],
    ['one who stands close by behind glass', '#@..=.w#', {}, false, true],
    ['one who sneaks in the dark', '#@....w#', { region: 'gloom' }, true, false],
    ['one who sneaks by a lamp', '#@l...w#', { region: 'gloom' }, true, true],
    ['one who crouches behind cover', '#@%...w#', {}, true, false],
  ])('%s', (_, drawing, options, sneaks, isSeen) => {
    const game = watched(drawing, options);
    if (sneaks) game.do({ type: 'sneak' });
    game.wait(1);
    expect(game.senses('visual') > 0).toBe(isSeen);
  });

  test('a lantern behind it is noticed, but gives nobody away', () => {
    const game = watched('#@.....w#', { facing: 'east', foe: 'moth' });
    game.wait(3);
    expect([game.senses('light') > 0.3, game.watcher.target]).toEqual([true, null]);
  });
});

describe('sound', () => {
  test.each([
    ['goes round a wall', ['#.....#', '#.@#w.#'], true],
    ['does not go through one', ['#..#..#', '#.@#w.#'], false],
    ['is dulled by a door', ['#######', '#.@.+w#'], false],
    ['carries as far with none', ['#######', '#.@..w#'], true],
  ])('%s', (_, rows, isHeard) => {
    const game = watched(rows.join('\n'), { facing: 'east' });
    game.press('left');
    game.wait(0.3);
    expect(game.senses('heard-movement') > 0).toBe(isHeard);
  });

  test('a thrown bolt is heard where it lands, and gives nobody away', () => {
    const game = watched('#@...............w#', { facing: 'east' });
    expect(game.do({ type: 'throw', at: { x: 16, y: 0 } }).ok).toBe(true);
    game.wait(0.3);
    expect(game.watcher.mind.senses['heard-movement']).toMatchObject({ x: 10, y: 0 });
    expect(game.watcher.target).toBeNull();
    expect(game.do({ type: 'throw', at: { x: 9, y: 0 } }).reason).toBe('cooling-down');
  });
});

describe('lockers', () => {
  const CLOSET = `
    ############
    #k.k.......#
    #@.M.B....w#
    ############`;

  test('E hides the leader, the others hide too, and nobody is seen', () => {
    const game = watched(CLOSET, { facing: 'east' });
    screenOf(game).key('e');
    game.wait(1);
    expect([game.row(1), game.party.bodies.every(({ hiding }) => hiding !== null)]).toEqual(['#@.M.......#', true]);
    game.run(`.place ${game.watcher.id} 2 2`);
    game.watcher.facing = 'north';
    game.wait(2);
    expect(game.watcher.target).toBeNull();
  });

  test('"fall back" holds for those who are still hidden when it is called', () => {
    const game = watched(CLOSET, { facing: 'east' });
    game.do({ type: 'interact' });
    game.wait(1);
    strike(game.world, game.body('kael'), game.watcher, 0.1);
    game.wait(0.1);
    game.body('kael').hiding = null;
    expect([game.party.inBattle, game.game.companions.get('mira').activity]).toEqual([true, 'hiding']);
    game.do({ type: 'call' });
    game.wait(0.5);
    expect(game.game.companions.get('mira').activity).toBe('battle.fallingBack');
  });

  test('a step brings everyone out', () => {
    const game = watched(CLOSET, { facing: 'east' });
    game.do({ type: 'interact' });
    game.wait(1);
    game.press('down');
    game.wait(0.1);
    expect(game.party.bodies.map(({ hiding }) => hiding)).toEqual([null, null, null]);
  });

  test('one who is seen going in stays known', () => {
    const game = watched('#k@....w#');
    game.until(() => game.watcher.target === 'kael');
    game.do({ type: 'interact' });
    game.wait(10);
    expect([game.eventsOf('body.hid')[0].seen, game.watcher.target]).toEqual([true, 'kael']);
  });
});

describe('the screen', () => {
  const HALL = `
    ####################
    #k.................#
    #..................#
    #.@M.....%....w....#
    #..................#
    #..................#
    ####################`;

  test('shows cones only while the leader sneaks', () => {
    const screen = screenOf(watched(HALL));
    expect(screen.text()).not.toContain(':');
    screen.key('t');
    expect(screen.text()).toMatchSnapshot();
  });

  test('aims a throw', () => {
    const game = watched(HALL);
    const screen = screenOf(game);
    screen.key('6', 'up');
    expect(screen.text()).toMatchSnapshot();
    screen.key('enter');
    expect(game.eventsOf('item.thrown')).toMatchObject([{ to: { x: 8, y: 2 } }]);
  });
});
