import { describe, expect, test } from 'vitest';
import { room, scene } from '../../../test/support/scene.ts';
import { strike } from '../../world/battle/health.ts';
import { swing } from '../../world/battle/weapons.ts';
import { relocate, takeStep } from '../../world/bodies/movement.ts';
import { Watch } from './watch.ts';

/** Each test makes a companion misbehave by hand, since left alone they keep their promises. */

function watched(drawing, options = {}) {
  const play = scene(drawing, { set: ['companion.recovery=ask'], ...options });
  const watch = new Watch(play.game);
  const wait = (seconds, meddle = () => undefined) => {
    for (let tick = 0; tick < seconds * 20; tick++) {
      play.game.tick();
      meddle();
      watch.look();
    }
  };
  return {
    ...play,
    watch,
    wait,
    do: (command) => {
      play.game.execute(command);
      watch.look(command);
    },
    /** It can neither walk, swing nor use an art, though nothing ails it. */
    freeze: (id) => {
      play.body(id).stepAt = 1e9;
      Object.defineProperty(play.body(id), 'swingAt', { get: () => 1e9, set: () => undefined });
      play.body(id).sheet.arts = [];
      watch.look();
    },
    walk: (id, x, y) => {
      play.body(id).movedAt = -1;
      watch.look();
      takeStep(play.world, play.body(id), { x, y });
      watch.look();
    },
    breaches: () => watch.breaches.map(({ promise, who, what }) => `${promise}: ${who} ${what}`),
  };
}

const PASSAGE = `
  ########
  #.@M...#
  ########`;

const LONG_HALL = `
  ##############################
  #M..................@........#
  ##############################`;

describe('blocked', () => {
  test('swapping with a companion is no breach', () => {
    const play = watched(PASSAGE);
    play.do({ type: 'step', direction: 'east' });
    play.wait(6);
    expect(play.breaches()).toEqual([]);
  });

  test('a step into a companion that goes nowhere is counted', () => {
    const play = watched(PASSAGE);
    play.watch.look({ type: 'step', direction: 'east' });
    expect(play.breaches()).toEqual(['blocked: mira did not give way to the leader']);
  });

  test('a companion that shoves the leader aside is counted', () => {
    const play = watched(PASSAGE);
    play.walk('mira', 2, 1);
    expect(play.breaches()).toEqual(['blocked: mira moved the leader aside']);
  });

  test('a leader who steps, and at once takes the locker that a companion stands in, has moved itself', () => {
    const play = watched('#@..l#\n#...M#', { legend: { l: { locker: true } } });
    relocate(play.world, play.body('mira'), { x: 4, y: 0 });
    relocate(play.world, play.body('kael'), { x: 2, y: 0 });
    play.watch.look();
    play.do({ type: 'step', direction: 'east' });
    play.do({ type: 'interact' });
    expect(play.body('kael')).toMatchObject({ x: 4, hiding: { seenBy: [] } });
    expect(play.breaches()).toEqual([]);
  });

  test('resting in a doorway is counted once', () => {
    const play = watched(`
      #######
      #.@+M.#
      #######`);
    play.walk('mira', 3, 1);
    play.freeze('mira');
    play.wait(8);
    expect(play.breaches()).toEqual(['blocked: mira rested in a doorway or on stairs']);
  });

  test('resting on a route point is counted', () => {
    const play = watched('#.@LM.#', { legend: { L: { route: 'lift' } }, map: { routes: { lift: {} } } });
    play.walk('mira', 3, 0);
    play.freeze('mira');
    play.wait(8);
    expect(play.breaches()).toEqual(['blocked: mira rested on a route point']);
  });

  test('one on hold that stays where it was swapped to is counted', () => {
    const play = watched(PASSAGE);
    play.do({ type: 'order', who: 'mira', mode: 'hold' });
    play.freeze('mira');
    play.do({ type: 'step', direction: 'east' });
    play.wait(0.5);
    play.do({ type: 'step', direction: 'east' });
    play.wait(3);
    expect(play.breaches()).toEqual(['blocked: mira did not go back to its post']);
  });
});

describe('hazard', () => {
  const THORNS = `
    #######
    #@.^M.#
    #.....#
    #######`;

  test('stepping on a hazard with a way round it is counted', () => {
    const play = watched(THORNS);
    play.walk('mira', 3, 1);
    expect(play.breaches()).toEqual(['hazard: mira stepped on a hazard while there was another way']);
  });

  test('being put on a hazard is counted', () => {
    const play = watched(THORNS);
    relocate(play.world, play.body('mira'), { x: 3, y: 1 });
    play.watch.look();
    expect(play.breaches()).toEqual(['hazard: mira was put on a hazard']);
  });

  test('appearing on a hazard is counted', () => {
    const play = watched(THORNS);
    play.game.execute({ type: 'recruit', member: 'bryn' });
    relocate(play.world, play.body('bryn'), { x: 3, y: 1 });
    play.watch.look();
    expect(play.breaches()).toEqual(['hazard: bryn appeared on a hazard']);
  });

  test('crossing a hazard that is the only way is no breach', () => {
    const play = watched(`
      ############
      #@.....^..M#
      ############`);
    play.wait(6);
    expect(play.body('mira').x).toBeLessThan(7);
    expect(play.breaches()).toEqual([]);
  });
});

describe('leftBehind', () => {
  test.each([
    [false, []],
    [true, ['leftBehind: mira did not arrive with the leader']],
  ])('a member missing after the stairs is counted (missing: %s)', (isMissing, expected) => {
    const play = watched(LONG_HALL);
    play.game.execute({ type: 'floor', depth: 1 });
    if (isMissing) play.world.crowd.remove(play.body('mira'));
    play.watch.look();
    expect(play.breaches()).toEqual(expected);
  });
});

describe('lost', () => {
  test('one who stands far off with a path is counted', () => {
    const play = watched(LONG_HALL);
    play.freeze('mira');
    play.wait(2);
    expect(play.breaches()).toEqual(['lost: mira was out of line and got no nearer for a second']);
  });

  test('one who is told to hold there is not', () => {
    const play = watched(LONG_HALL);
    play.do({ type: 'order', who: 'mira', mode: 'hold' });
    play.wait(8);
    expect(play.breaches()).toEqual([]);
  });

  test('one who keeps coming but is still not in line after five seconds is counted', () => {
    const set = ['companion.recovery=ask', 'companion.walkSpeed=1.5', 'companion.catchUpSpeed=1.5'];
    const play = watched(`${'#'.repeat(40)}\n#M@${'.'.repeat(36)}#\n${'#'.repeat(40)}`, { set });
    play.do({ type: 'goto', goal: { x: 38, y: 1 }, heedless: true });
    play.wait(12);
    expect(play.breaches()).toEqual(['lost: mira was out of line 5 s after the leader stopped']);
  });
});

describe('dithering', () => {
  const pace = (play, times) => {
    for (let time = 0; time < times; time++) {
      play.walk('mira', 4, 1);
      play.walk('mira', 3, 1);
    }
  };

  test('pacing is counted from the fourth time', () => {
    const play = watched(PASSAGE);
    pace(play, 3);
    expect(play.breaches()).toEqual([]);
    play.walk('mira', 4, 1);
    expect(play.breaches()).toEqual(['dithering: mira paced between the same cells']);
  });

  test('it starts over when the leader moves', () => {
    const play = watched(PASSAGE);
    pace(play, 3);
    play.do({ type: 'step', direction: 'west' });
    pace(play, 3);
    expect(play.breaches()).toEqual([]);
  });
});

describe('overreach', () => {
  test('a step past the leash is counted', () => {
    const play = watched(`
      ###################
      #@...........M..d.#
      ###################`);
    play.do({ type: 'weapon' });
    play.walk('mira', 14, 1);
    expect(play.breaches()).toEqual(['overreach: mira went past its leash']);
  });

  test("a helper's last step toward a route is not", () => {
    const play = watched(`
      ###################
      #@...........M..d.#
      ###################`);
    play.do({ type: 'weapon' });
    const { isStationed } = play.world.charts;
    play.world.charts.isStationed = (id) => id === 'mira';
    play.watch.look();
    play.world.charts.isStationed = isStationed;
    takeStep(play.world, play.body('mira'), { x: 14, y: 1 });
    play.watch.look();
    expect([play.body('mira').x, play.breaches()]).toEqual([14, []]);
  });

  test('a blow more than half a second after "fall back" is counted', () => {
    const play = watched(`
      ######
      #@Mt.#
      ######`);
    play.run('.level mira 5');
    play.wait(1.5);
    play.do({ type: 'call' });
    play.wait(0.5);
    expect(play.breaches()).toEqual([]);
    play.wait(0.05, () => {
      swing(play.world, play.body('mira'), play.world.crowd.foes[0]);
      play.game.flushEvents();
    });
    expect(play.breaches()).toEqual(['overreach: mira fought on after "fall back"']);
  });
});

describe('passive', () => {
  const AMBUSH = `
    ######
    #@Mr.#
    ######`;

  test.each([
    [false, []],
    [true, ['passive: mira did not answer rat-1 within a second']],
  ])('one who is bitten and does nothing is counted (frozen: %s)', (isFrozen, expected) => {
    const play = watched(AMBUSH);
    if (isFrozen) play.freeze('mira');
    play.wait(3);
    expect([...new Set(play.breaches())]).toEqual(expected);
  });

  test('an attacker that has gone into the vents needs no answer', () => {
    const play = watched(AMBUSH);
    play.freeze('mira');
    const [mira, rat] = [play.body('mira'), play.body('rat-1')];
    play.wait(3, () => mira.hurtBy === rat.id && play.world.crowd.setBackstage(rat, true));
    expect([mira.hurtBy, play.breaches()]).toEqual(['rat-1', []]);
  });

  test.each([
    [false, []],
    [true, ['passive: bryn was kept behind a ranged member in a corridor']],
  ])('melee kept behind the ranged in a corridor is counted (frozen: %s)', (isFrozen, expected) => {
    const play = watched(`
      #########
      #@BM...d#
      #########`);
    if (isFrozen) for (const id of ['bryn', 'mira']) play.freeze(id);
    strike(play.world, play.party.leader, play.body('dummy-1'), 1);
    play.do({ type: 'weapon' });
    play.wait(4);
    expect(play.breaches()).toEqual(expected);
  });
});

describe('reckless', () => {
  const hit = (play, victim) => {
    swing(play.world, play.body('mira'), victim);
    play.game.flushEvents();
    play.watch.look();
  };

  test('striking back at a foe that has just struck is not counted', () => {
    const play = watched('######\n#@Md.#\n######');
    swing(play.world, play.body('dummy-1'), play.body('mira'));
    hit(play, play.body('dummy-1'));
    expect(play.breaches()).toEqual([]);
  });

  test('striking a foe that has not noticed the party is counted', () => {
    const play = watched(`
      #########
      #@M...d.#
      #########`);
    hit(play, play.body('dummy-1'));
    expect(play.breaches()).toEqual(['reckless: mira started a fight with dummy-1']);
  });

  test('striking a friend is counted', () => {
    const play = watched(PASSAGE);
    hit(play, play.party.leader);
    expect(play.breaches()).toEqual(['reckless: mira struck kael']);
  });

  test('walking upright behind a sneaking leader is counted', () => {
    const play = watched(room(), { roster: ['kael', 'mira'] });
    play.do({ type: 'sneak' });
    play.wait(0.1);
    const mira = play.body('mira');
    mira.sneaking = false;
    play.walk(
      'mira',
      mira.x + Math.sign(mira.x - play.party.leader.x),
      mira.y + Math.sign(mira.y - play.party.leader.y),
    );
    expect(play.breaches()).toEqual(['reckless: mira walked upright while the leader sneaked']);
  });
});
