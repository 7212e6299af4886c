import { describe, expect, test } from 'vitest';
import { about, arena } from '../support/arena.ts';
import { scene } from '../support/scene.ts';

describe('experience', () => {
  const band = () => arena('#BM@s#', { set: ['battle.xpForLevel=100', 'party.reserveXpRate=0'] });
  const xpOf = (play, id) => (play.body(id)?.sheet ?? play.world.state.benched[id]).xp;

  test('goes to all the active, downed too, and not to the reserve', () => {
    const play = band();
    play.run('.bench 2');
    play.run('.down mira');
    play.run('.down sack-1');
    expect(['kael', 'mira', 'bryn'].map((id) => xpOf(play, id))).toEqual([40, 40, 0]);
  });

  test('whoever lags the party earns double', () => {
    const play = band();
    play.run('.level kael 2');
    play.run('.down sack-1');
    expect(xpOf(play, 'kael')).toBeGreaterThan(0);
    expect(xpOf(play, 'mira')).toBe(2 * xpOf(play, 'kael'));
  });

  test('a foe far below the party gives nothing', () => {
    const play = band();
    play.run(`.level kael ${play.rules.levelBand + 2}`);
    play.run('.down sack-1');
    expect(play.eventsOf('foe.defeated')).toMatchObject([{ xp: 0 }]);
  });

  test('a level brings health and new arts, but does not raise the fallen', () => {
    const play = scene('#M@d#', {
      set: ['battle.xpForLevel=100'],
      mod: `
- { kind: foe, id: dummy, xp: 130 }
- { kind: art, id: late, name: Late, shape: self }
- { kind: body, id: kael, hp: 100, arts: [{ art: late, level: 2 }] }`,
    });
    play.run('.down mira');
    play.run('.down dummy-1');
    expect(play.party.leader).toMatchObject({
      hp: Math.round(100 * (1 + play.world.settings.battle.growth)),
      sheet: { level: 2, xp: 30, arts: ['late'] },
    });
    expect(play.body('mira')).toMatchObject({ hp: 0, sheet: { level: 2 } });
  });
});

describe('gear', () => {
  const equip = (play, member, item) => play.run(`.give ${item}`) && play.do({ type: 'equip', member, item });

  test('walking on it puts it in the bag', () => {
    const play = arena('#@x.#', { legend: { x: { item: 'stick' } } });
    play.press('right', 'right', 'left');
    expect(play.world.state.bag).toEqual({ stick: 1 });
  });

  test('a weapon adds to blows, and the old one goes back in the bag', () => {
    const play = arena('#@s#');
    equip(play, 'kael', 'stick');
    equip(play, 'kael', 'sabre');
    play.press('right');
    expect(play.hitsBy('kael')).toMatchObject([{ amount: about(200) }]);
    expect(play.world.state.bag).toEqual({ stick: 1 });
  });

  test('armour softens blows, and putting it on heals nobody', () => {
    const play = arena('#@n#');
    equip(play, 'kael', 'vest');
    expect(play.state().bodies.find(({ id }) => id === 'kael')).toMatchObject({ hp: 1000, maxHp: 1200 });
    play.until(() => play.hitsBy('nettle-1').length > 0);
    expect(play.hitsBy('nettle-1')).toMatchObject([{ amount: about(5) }]);
  });

  test('a charm shortens cooldowns', () => {
    const play = arena('#@s#');
    equip(play, 'kael', 'watch');
    play.cast('poke');
    expect(play.until(() => play.do({ type: 'art', slot: 0 }).ok)).toBe(2);
  });

  test('what cannot be worn says why', () => {
    const play = arena('#M@s#');
    expect(play.do({ type: 'equip', member: 'kael', item: 'stick' }).reason).toBe('no-item');
    expect(equip(play, 'mira', 'sabre').reason).toBe('cannot-wear');
    expect(equip(play, 'mira', 'leaf').reason).toBe('cannot-wear');
    play.press('right');
    expect(equip(play, 'kael', 'stick').reason).toBe('in-battle');
  });

  test('one key hands out the best: blades to attackers, armour to defenders', () => {
    const play = arena('#BM@#');
    equip(play, 'kael', 'stick');
    equip(play, 'kael', 'vest');
    play.run('.give sabre');
    play.do({ type: 'equip.best' });
    expect(['kael', 'mira', 'bryn'].map((id) => play.body(id).sheet.gear)).toMatchObject([
      { weapon: 'sabre', armour: null },
      { weapon: 'stick', armour: null },
      { weapon: null, armour: 'vest' },
    ]);
    expect(play.world.state.bag).toEqual({});
  });
});

describe('herbs', () => {
  function stocked() {
    const play = arena('#M@s#');
    for (const herb of ['leaf 2', 'soap', 'pepper']) play.run(`.give ${herb}`);
    return play;
  }

  test('one heals, and the next has to wait', () => {
    const play = stocked();
    play.press('right');
    play.run('.hurt 900');
    play.do({ type: 'herb' });
    expect([play.party.leader.hp, play.world.state.bag.leaf]).toEqual([600, 1]);
    expect(play.do({ type: 'herb' }).reason).toBe('herb-too-soon');
    expect(play.until(() => play.do({ type: 'herb' }).ok)).toBe(play.rules.herbSeconds);
  });

  test('the key picks a cure for poison, and it leaves good statuses alone', () => {
    const play = stocked();
    play.run('.status kael poison 9');
    play.run('.status kael haste 9');
    play.do({ type: 'herb' });
    expect(play.statusesOf('kael')).toEqual(['haste']);
  });

  test('one strengthens for a while', () => {
    const play = stocked();
    play.do({ type: 'herb', item: 'pepper' });
    play.press('right');
    expect(play.hitsBy('kael')[0].amount).toEqual(about(100 * play.world.content.status.might.damageDealt));
    play.wait(5);
    expect(play.statusesOf('kael')).toEqual([]);
  });

  test('none is wasted on the healthy or the fallen', () => {
    const play = stocked();
    play.run('.down mira');
    expect(play.do({ type: 'herb' }).reason).toBe('no-herb');
    expect(play.do({ type: 'herb', item: 'leaf', member: 'mira' }).reason).toBe('downed');
    expect(play.world.state.bag).toEqual({ leaf: 2, soap: 1, pepper: 1 });
  });
});
