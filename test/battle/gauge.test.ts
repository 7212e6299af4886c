import { describe, expect, test } from 'vitest';
import { about, arena } from '../support/arena.ts';

const FIGHT = `
  ##########
  #.T......#
  #.B.M@n..#
  #........#
  ##########`;

function fight(gauge, options = {}) {
  const play = arena(FIGHT, options);
  play.press('right');
  play.run(`.gauge ${gauge}`);
  return play;
}

const revived = (play) => play.eventsOf('body.revived').map(({ body }) => body);

describe('the gauge', () => {
  test('it stops at three bars', () => {
    const play = fight(299);
    play.cast('do-break');
    expect([play.gauge(), play.eventsOf('gauge.filled')]).toMatchObject([300, [{ bars: 3 }]]);
  });

  test('it drains only out of battle, where the fallen stand and wounds mend', () => {
    const play = fight(50);
    play.run('.down bryn');
    play.wait(4);
    expect([play.gauge(), play.body('bryn').hp]).toEqual([50, 0]);
    play.run('.down nettle-1');
    play.until(() => !play.party.inBattle);
    play.wait(2);
    expect(play.gauge()).toBeCloseTo(50 - 2 * play.rules.gaugeDrain);
    play.until(() => play.body('bryn').hp === 1000, play.rules.restSeconds);
  });
});

describe('reviving', () => {
  test('one bar revives a member who is next to the player', () => {
    const play = fight(130);
    play.run('.down mira');
    expect(play.do({ type: 'interact' }).ok).toBe(true);
    expect([play.gauge(), play.body('mira').hp]).toEqual([30, 1000 * play.rules.reviveHealth]);
  });

  test('less than a bar does not, and nor does standing off', () => {
    const play = fight(99);
    play.run('.down mira');
    expect(play.do({ type: 'interact' }).reason).toBe('gauge-low');
    play.run('.place mira 1 1');
    play.run('.gauge 100');
    expect(play.do({ type: 'interact' }).reason).toBe('nothing-here');
  });

  test.each([
    ['others', 'tala', ['tala']],
    ['others', 'kael', []],
    ['all', 'kael', ['kael']],
    ['none', 'tala', []],
  ])('with companionsRevive %s and %s down, companions revive %j', (policy, fallen, expected) => {
    const play = fight(150, { set: [`battle.companionsRevive=${policy}`] });
    play.wait(0.5);
    play.run(`.down ${fallen}`);
    play.wait(4);
    expect(revived(play)).toEqual(expected);
    expect(play.gauge()).toBe(150 - 100 * expected.length);
  });

  test('with two bars they save for a chain attack, unless the last healer is down', () => {
    const play = fight(200, { set: ['battle.companionsRevive=others'] });
    play.run('.down tala');
    play.wait(4);
    expect(revived(play)).toEqual([]);
    play.run('.down mira');
    play.until(() => revived(play).length > 0, 4);
    expect(revived(play)).toEqual(['mira']);
  });
});

describe('a chain attack', () => {
  const arts = { kael: ['poke'], mira: ['poke', 'patch'], bryn: ['poke'], tala: ['poke'] };
  const cast = (play, slot = 0) => play.do({ type: 'chain.cast', slot });
  const casters = (play) => play.hitsOf('poke').map(({ by }) => by);

  test('takes three bars and a foe', () => {
    expect(fight(299, { arts }).do({ type: 'chain.begin' }).reason).toBe('gauge-low');
    const peace = arena('#@#', { arts: { kael: ['poke'] } });
    peace.run('.gauge 300');
    expect([peace.do({ type: 'chain.begin' }).reason, peace.gauge()]).toEqual(['not-in-battle', 300]);
  });

  test('stops time, doubles its arts, and ends at the first that does not follow on', () => {
    const play = fight(300, { arts });
    play.do({ type: 'chain.begin' });
    const { now } = play.world;
    play.wait(3);
    expect([play.world.now, play.gauge()]).toEqual([now, 0]);
    expect(play.do({ type: 'step', direction: 'north' }).reason).toBe('chaining');
    for (const _ of play.party.active) cast(play);
    expect(play.hitsOf('poke')).toMatchObject(play.party.active.slice(0, 2).map((by) => ({ by, amount: about(400) })));
    play.wait(1);
    const damage = play
      .hitsOf('poke')
      .slice(0, 2)
      .reduce((total, { amount }) => total + amount, 0);
    expect([play.world.now, play.eventsOf('chain.ended')]).toMatchObject([now + 20, [{ damage }]]);
  });

  test('leaves out whoever is down or toppled', () => {
    const play = fight(300, { arts });
    play.run('.down mira');
    play.run('.status bryn topple 5');
    play.do({ type: 'chain.begin' });
    while (play.party.isChaining) cast(play);
    expect(casters(play)).toEqual(['kael', 'tala']);
  });

  test('a heal in it goes to the worst hurt', () => {
    const play = fight(300, { arts });
    play.body('tala').hp = 100;
    play.do({ type: 'chain.begin' });
    cast(play);
    cast(play, 1);
    expect(play.body('tala').hp).toBe(100 + 2 * 200);
  });

  test('carries a whole combo', () => {
    const play = fight(300, { arts: { kael: ['do-break'], mira: ['do-topple'], bryn: ['do-daze'] } });
    play.do({ type: 'chain.begin' });
    while (play.party.isChaining) cast(play);
    expect(play.statusesOf('nettle-1')).toEqual(['daze']);
  });

  test('ends when the last foe falls', () => {
    const play = fight(300, { arts });
    play.body('nettle-1').hp = 1;
    play.do({ type: 'chain.begin' });
    cast(play);
    expect([play.party.isChaining, cast(play).reason]).toEqual([false, 'not-chaining']);
  });
});
