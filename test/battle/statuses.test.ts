import { describe, expect, test } from 'vitest';
import { about, arena } from '../support/arena.ts';

describe('the combo', () => {
  test.each(['daze', 'launch'])('goes break, topple, %s', (last) => {
    const play = arena('#@s#');
    for (const step of ['break', 'topple', last]) {
      play.cast(`do-${step}`);
      expect(play.statusesOf('sack-1')).toEqual([step]);
    }
  });

  test('no step can be skipped', () => {
    const play = arena('#@s#');
    for (const step of ['topple', 'break', 'daze']) play.cast(`do-${step}`);
    expect(play.eventsOf('status.applied')).toMatchObject([{ status: 'break' }]);
  });

  test("a step must land within the last one's time", () => {
    const play = arena('#@s#');
    play.cast('do-break');
    play.wait(4);
    play.cast('do-topple');
    expect(play.statusesOf('sack-1')).toEqual([]);
  });

  test('a fresh break does not stand a toppled foe up', () => {
    const play = arena('#@s#');
    play.run('.status sack-1 topple 5');
    play.cast('do-break');
    expect(play.statusesOf('sack-1')).toEqual(['topple']);
  });

  test("a player's step fills the gauge twice as much as a companion's", () => {
    const play = arena('#M..@s#', { arts: { mira: ['do-topple'] } });
    play.cast('do-break');
    expect(play.gauge()).toBe(2 * play.rules.gaugeForCombo);
    play.until(() => play.statusesOf('sack-1').includes('topple'));
    expect(play.gauge()).toBe(3 * play.rules.gaugeForCombo);
  });

  test.each(['topple', 'daze', 'launch'])('a foe in %s cannot act and takes more damage', (status) => {
    const play = arena('#@n#');
    play.run(`.status nettle-1 ${status} 3`);
    play.press('right');
    play.wait(2.9);
    const { damageTaken } = play.world.content.status[status];
    expect(damageTaken).toBeGreaterThan(1);
    expect(play.hitsBy('kael')[0].amount).toEqual(about(100 * damageTaken));
    expect(play.hitsBy('nettle-1')).toEqual([]);
    play.until(() => play.hitsBy('nettle-1').length > 0, 2);
  });

  test('foes do it too, and a toppled leader can do nothing', () => {
    const play = arena('#.@x#', { legend: { x: { foe: 'tripper', facing: 'west' } }, arts: { kael: ['poke'] } });
    play.run('.give soap');
    play.run('.gauge 300');
    play.until(() => play.statusesOf('kael').includes('topple'), 5);
    for (const command of [
      { type: 'step', direction: 'west' },
      { type: 'art', slot: 0 },
      { type: 'herb', item: 'soap' },
      { type: 'chain.begin' },
    ])
      expect(play.do(command), command.type).toMatchObject({ reason: 'disabled' });
  });
});

describe('statuses', () => {
  test('a burn hurts each second until it ends', () => {
    const play = arena('#@s#');
    play.cast('ignite');
    play.wait(5);
    expect(play.hitsOf('burn').map(({ amount }) => amount)).toEqual([50, 50, 50]);
    expect(play.statusesOf('sack-1')).toEqual([]);
  });

  test('a foe that burns to death still gives experience', () => {
    const play = arena('#@..s#');
    play.cast('dart');
    play.body('sack-1').hp = 1;
    play.run('.status sack-1 burn 3');
    play.wait(2);
    expect(play.party.leader.sheet.xp).toBe(40);
  });

  test('a shield soaks up damage until it is spent', () => {
    const play = arena('#@#');
    play.cast('ward');
    play.run('.hurt 60');
    expect(play.party.leader.hp).toBe(1000);
    play.run('.hurt 60');
    expect([play.party.leader.hp, play.statusesOf('kael')]).toEqual([980, []]);
  });

  test('regeneration heals each second, and is silent at full health', () => {
    const play = arena('#@s#');
    play.press('right');
    play.run('.hurt 70');
    play.run('.status kael regenerate 4');
    play.wait(5);
    expect(play.eventsOf('body.healed').map(({ amount }) => amount)).toEqual([50, 20]);
  });

  test.each(['haste', 'slow'])('%s changes how often a body swings', (status) => {
    const play = arena('#@s#');
    play.run(`.status kael ${status} 60`);
    play.press('right');
    const between = play.until(() => play.hitsBy('kael').length === 2);
    expect(Math.abs(between - 1 / play.world.content.status[status].speed)).toBeLessThanOrEqual(0.05);
  });

  test('a hazard hurts on the way in, and twice a second after', () => {
    const play = arena('#@^#');
    play.press('right');
    play.wait(1);
    expect(play.party.leader.hp).toBe(1000 - 3 * Math.ceil(1000 * play.rules.hazardDamage));
  });
});

describe('aggro', () => {
  const aggroOf = (play, foe = 'idol-1') => play.body(foe).aggro;

  test('damage draws it, point for point', () => {
    const play = arena('#@..i#');
    play.cast('dart');
    const before = aggroOf(play).kael;
    play.cast('bomb');
    expect(aggroOf(play).kael - before).toBeCloseTo(play.hitsOf('bomb')[0].amount * play.rules.aggroPerDamage);
    expect(play.body('idol-1').target).toBe('kael');
  });

  test('healing draws it', () => {
    const play = arena('#@..i#');
    play.cast('dart');
    play.run('.hurt 500');
    const before = aggroOf(play).kael;
    play.cast('patch', 'kael');
    expect(aggroOf(play).kael - before).toBeCloseTo(200 * play.rules.aggroPerHealing);
  });

  test('being hit takes some off, and so does hiding', () => {
    const play = arena('#@..a#');
    play.cast('jeer');
    const [before, hits] = [aggroOf(play, 'archer-1').kael, play.hitsBy('archer-1').length];
    play.until(() => play.hitsBy('archer-1').length > hits);
    const after = aggroOf(play, 'archer-1').kael;
    expect(after).toBeLessThan(before);
    play.cast('hide');
    expect(aggroOf(play, 'archer-1').kael).toBeCloseTo(after / 2);
  });

  test('a foe turns only to someone who tops its target by the margin', () => {
    const play = arena('#B@..i#');
    play.run('.order bryn hold');
    play.cast('jeer');
    aggroOf(play).bryn = aggroOf(play).kael * play.rules.aggroMargin - 1;
    play.wait(1);
    expect(play.body('idol-1').target).toBe('kael');
    aggroOf(play).bryn += 2;
    play.wait(1);
    expect(play.body('idol-1').target).toBe('bryn');
  });

  test('a taunt turns a foe at once, and it turns back when the taunter falls', () => {
    const play = arena('#B@..i#');
    play.run('.order bryn hold');
    play.cast('dart');
    play.wait(0.3);
    play.run('.switch bryn');
    play.cast('jeer');
    expect(play.eventsOf('foe.turned')).toMatchObject([{ target: 'bryn', taunted: true }]);
    play.run('.down bryn');
    play.wait(0.5);
    expect(play.body('idol-1').target).toBe('kael');
  });
});
