import { describe, expect, test } from 'vitest';
import { about, arena } from '../support/arena.ts';

const DUEL = `
  #########
  #..@s...#
  #########`;

describe('auto-attack', () => {
  test('walking into a foe draws, targets it and keeps striking', () => {
    const play = arena(DUEL);
    play.press('right');
    play.wait(2.5);
    expect(play.party.leader).toMatchObject({ x: 3, drawn: true, target: 'sack-1' });
    expect(play.hitsBy('kael').map(({ amount }) => amount)).toEqual(Array(3).fill(about(100)));
  });

  test('walking into it again and again is no faster', () => {
    const play = arena(DUEL);
    for (let count = 0; count < 50; count++) {
      play.press('right');
      play.wait(0.05);
    }
    expect(play.hitsBy('kael')).toHaveLength(3);
  });

  test('nothing is struck with the weapon away, or out of reach', () => {
    const play = arena(DUEL);
    play.do({ type: 'target' });
    play.wait(2);
    play.press('left');
    play.do({ type: 'weapon' });
    play.wait(2);
    expect(play.hitsBy('kael')).toEqual([]);
  });

  test('nobody strikes round the corner of a wall', () => {
    const play = arena(`
      ####
      #@.#
      ##s#
      ####`);
    play.do({ type: 'weapon' });
    play.wait(2);
    expect(play.hitsBy('kael')).toEqual([]);
  });

  test('a defence of 100 halves a blow', () => {
    const play = arena('#@t#');
    play.press('right');
    expect(play.hitsBy('kael')).toMatchObject([{ amount: about(50) }]);
  });

  test('the weapon is put away a few seconds after the last foe is gone', () => {
    const play = arena(DUEL);
    play.press('right');
    play.run('.down sack-1');
    expect(play.until(() => !play.party.leader.drawn)).toBeCloseTo(play.rules.sheatheSeconds, 0);
    expect(play.party.inBattle).toBe(false);
  });

  test('the target key goes to the nearest foe and then round them all', () => {
    const play = arena('#s...@.s..s#');
    const targets = [1, 2, 3, 4].map(() => play.do({ type: 'target' }) && play.party.leader.target);
    expect(targets).toEqual(['sack-2', 'sack-1', 'sack-3', 'sack-2']);
  });
});

describe('arts', () => {
  test('one lands after its wind-up, and is ready again after its cooldown', () => {
    const play = arena(DUEL, { arts: { kael: ['poke'] } });
    play.do({ type: 'art', slot: 0 });
    expect(play.until(() => play.hitsOf('poke').length > 0)).toBe(0.5);
    expect(play.hitsOf('poke')).toMatchObject([{ amount: about(200) }]);
    expect(play.until(() => play.do({ type: 'art', slot: 0 }).ok)).toBe(4.5);
  });

  test.each([
    ['no-art', '#@s#', [], () => {}],
    ['no-target', '#@.#', ['poke'], () => {}],
    ['out-of-range', '#@.s#', ['poke'], () => {}],
    ['no-line', '#@.=.s#', ['dart'], () => {}],
    ['cooling-down', '#@s#', ['poke'], (play) => play.cast('poke')],
    ['busy', '#@s#', ['poke', 'dart'], (play) => play.do({ type: 'art', slot: 1 })],
    ['disabled', '#@s#', ['poke'], (play) => play.run('.status kael daze 5')],
    ['downed', '#M@s#', ['poke'], (play) => play.run('.down kael')],
  ])('one that cannot be used says %s', (reason, drawing, arts, prepare) => {
    const play = arena(drawing, { arts: { kael: arts } });
    prepare(play);
    expect(play.do({ type: 'art', slot: 0 })).toEqual({ ok: false, reason, message: expect.any(String) });
  });

  test.each([
    ['dart', [2]],
    ['beam', [2, 3]],
    ['fan', [1, 2]],
    ['ring', [2, 4]],
    ['bomb', [1, 2]],
  ])('%s hits the foes in its shape, and passes through friends', (art, sacks) => {
    const play = arena(`
      ###########
      #....s....#
      #..@sM.s..#
      #.s.......#
      ###########`);
    play.run('.order mira hold');
    play.do({ type: 'target', foe: 'sack-2' });
    play.cast(art);
    expect(
      play
        .hitsOf(art)
        .map(({ body }) => body)
        .sort(),
    ).toEqual(sacks.map((serial) => `sack-${serial}`));
  });

  test('a wall stops a line', () => {
    const play = arena('#@s#s#');
    play.cast('beam');
    expect(play.hitsOf('beam')).toMatchObject([{ body: 'sack-1' }]);
  });

  test('a line does not reach a target that has got out of its range', () => {
    const play = arena('#@s........#', { arts: { kael: ['beam'] } });
    play.do({ type: 'art', slot: 0 });
    play.run('.place sack-1 9 0');
    play.wait(1);
    expect(play.hitsOf('beam')).toEqual([]);
  });

  test('one for an ally heals that ally, and no higher than full', () => {
    const play = arena('#M.@#');
    play.body('mira').hp = 900;
    play.do({ type: 'weapon' });
    play.cast('patch', 'mira');
    expect(play.eventsOf('body.healed')).toMatchObject([{ body: 'mira', amount: 100 }]);
  });

  test('one for the party reaches all who stand', () => {
    const play = arena('#B.M.@#');
    play.run('.down bryn');
    play.cast('cheer');
    expect(['kael', 'mira', 'bryn'].map(play.statusesOf)).toEqual([['haste'], ['haste'], []]);
  });

  test('one whose target falls first is given back', () => {
    const play = arena('#s@s#', { arts: { kael: ['poke'] } });
    play.do({ type: 'art', slot: 0 });
    play.run(`.down ${play.party.leader.target}`);
    play.wait(1);
    expect(play.do({ type: 'art', slot: 0 }).ok).toBe(true);
  });

  test.each([
    ['poke', 'two cells past its range', '4 0', true],
    ['poke', 'three cells past its range', '5 0', false],
    ['poke', 'behind a wall', '1 2', false],
    ['bomb', 'two cells past its range', '9 0', true],
    ['bomb', 'three cells past its range', '10 0', false],
  ])('%s, whose target has gone %s, lands or else is given back', (art, _where, cell, lands) => {
    const play = arena('#@s........#\n############\n#..........#', { arts: { kael: [art] } });
    play.do({ type: 'art', slot: 0 });
    play.run(`.place sack-1 ${cell}`);
    play.wait(1);
    expect(play.hitsOf(art)).toHaveLength(lands ? 1 : 0);
    expect(art in play.party.leader.cooldowns).toBe(lands);
  });

  test.each([
    ['as far as it says', '#@s...#', 'sack-1', 4],
    ['up to a wall', '#@s.#', 'sack-1', 3],
    ['but never a boss', '#@o...#', 'ogre-1', 2],
  ])('a push knocks a foe back %s', (_, drawing, foe, x) => {
    const play = arena(drawing);
    play.cast('barge');
    expect(play.body(foe).x).toBe(x);
  });
});

describe('sides', () => {
  test.each([
    ['front', '1 2', false],
    ['side', '2 1', false],
    ['back', '3 2', true],
  ])('an art for the back, from the %s', (_, cell, favoured) => {
    const play = arena(`
      #####
      #...#
      #@s.#
      #####`);
    play.run(`.place kael ${cell}`);
    play.cast('stab');
    expect(play.hitsOf('stab')).toMatchObject([{ favoured, amount: about(favoured ? 400 : 200) }]);
    expect(play.gauge()).toBe(favoured ? play.rules.gaugeForSide : 0);
  });

  test('a critical hit hurts more and fills the gauge', () => {
    const play = arena(DUEL, { set: ['battle.criticalChance=1'] });
    play.press('right');
    expect(play.hitsBy('kael')).toMatchObject([{ critical: true, amount: about(100 * play.rules.criticalDamage) }]);
    expect(play.gauge()).toBe(play.rules.gaugeForCritical);
  });
});

describe('telegraphs', () => {
  const FIELD = `
    ##########
    #...@..v.#
    ##########`;
  const painted = (play) => play.until(() => play.body('viper-1').windUp !== null);

  test('a heavy attack paints its cells a second ahead, however quick its wind-up', () => {
    const play = arena(FIELD);
    painted(play);
    expect(
      play
        .body('viper-1')
        .windUp.cells.map(({ x }) => x)
        .sort(),
    ).toEqual([3, 4, 5]);
    expect(play.until(() => play.hitsOf('snap').length > 0)).toBeGreaterThanOrEqual(1);
  });

  test('the moment after a heavy attack is an opening, however long its wind-up', () => {
    const play = arena('######\n#.@o.#\n######', { legend: { o: { foe: 'ogre', facing: 'west' } } });
    play.body('kael').hp = 1e6;
    play.until(() => play.hitsOf('quake').length > 0);
    const blows = play.hitsBy('ogre-1').length;
    expect(play.until(() => play.hitsBy('ogre-1').length > blows)).toBeGreaterThanOrEqual(0.55);
  });

  test('stepping off the paint dodges it', () => {
    const play = arena(FIELD);
    painted(play);
    play.press('left', 'left');
    play.wait(2);
    expect(play.eventsOf('art.landed')).toHaveLength(1);
    expect(play.hitsOf('snap')).toEqual([]);
  });

  test('toppling the foe stops it', () => {
    const play = arena(FIELD);
    painted(play);
    play.cast('do-break');
    play.cast('do-topple');
    play.wait(2);
    expect(play.eventsOf('art.interrupted')).toMatchObject([{ body: 'viper-1', art: 'snap' }]);
    expect(play.hitsOf('snap')).toEqual([]);
  });
});
