import { describe, expect, test } from 'vitest';
import { sideOf } from '../../src/world/battle/shapes.ts';
import { directionTo, stepsBetween } from '../../src/world/grid/geometry.ts';
import { arena } from '../support/arena.ts';

/** An open room, with the row given across its middle. */
const open = (row) => {
  const floor = `#${'.'.repeat(row.length)}#`;
  return [floor, floor, floor, `#${row}#`, floor, floor, floor].join('\n');
};

function attack(row, options = {}) {
  const play = arena(open(row), options);
  play.press('right');
  return play;
}

describe('whom companions fight', () => {
  test('what the leader attacks, and they change when it does', () => {
    const play = attack('..T..s@s...');
    play.wait(1);
    expect(play.body('tala').target).toBe('sack-2');
    play.press('left');
    play.wait(1.5);
    expect(play.body('tala').target).toBe('sack-1');
  });

  test('they defend the party before the player has drawn', () => {
    const play = arena(open('..P.@....w.'));
    play.until(() => play.hitsBy('pike').length > 0, 4);
    expect(play.hitsBy('kael')).toEqual([]);
  });
});

describe('where they stand', () => {
  test('an attacker goes round to the back that its art wants', () => {
    const play = attack('..P.@n....', { arts: { pike: ['stab'] } });
    play.cast('jeer');
    play.until(() => play.hitsOf('stab').length > 0, 4);
    expect(play.hitsOf('stab')[0].favoured).toBe(true);
  });

  test('the ranged back off to their range', () => {
    const play = attack('.......@sT......');
    play.wait(3);
    expect(stepsBetween(play.body('tala'), play.body('sack-1'))).toBeGreaterThanOrEqual(3);
    expect(play.hitsBy('tala').length).toBeGreaterThan(1);
  });

  test('a defender turns the foe away from the others', () => {
    const play = attack('..TM.B@n....', { arts: { bryn: ['jeer'] } });
    play.wait(5);
    const sides = ['bryn', 'mira', 'tala'].map((id) => sideOf(play.body('nettle-1'), play.body(id)));
    expect(sides[0]).toBe('front');
    expect(sides.slice(1)).not.toContain('front');
  });

  test('six of them each find a cell to strike from', () => {
    const play = attack('.MTPFJB@s.....');
    play.wait(4);
    for (const id of play.party.active) expect(play.hitsBy(id).length, id).toBeGreaterThan(1);
  });

  test('in a passage a defender swaps forward past the others', () => {
    const play = arena('#@.BMP.n#');
    play.cast('dart');
    play.until(() => play.body('bryn').x === 6, 4);
  });

  test('one whom the leader swaps out of reach starts back at once', () => {
    const play = arena(open('..@B.s.....'));
    play.cast('dart');
    play.wait(3);
    const [bryn, sack] = [play.body('bryn'), play.body('sack-1')];
    const behind = { x: 2 * bryn.x - sack.x, y: 2 * bryn.y - sack.y };
    play.run(`.place kael ${behind.x} ${behind.y}`);
    play.until(() => bryn.plannedAt === play.world.now);
    const swappedAt = play.world.now;
    play.press(directionTo(behind, bryn));
    expect(stepsBetween(bryn, sack)).toBe(2);
    play.until(() => bryn.movedAt > swappedAt);
    expect(bryn.movedAt - swappedAt).toBe(1);
  });

  test('they step out of a telegraph, after a human delay', () => {
    const play = arena(open('..T@....o..'));
    play.until(() => play.body('ogre-1').windUp !== null);
    const { x, y } = play.body('ogre-1').windUp.cells.find((cell) => play.world.crowd.at(cell) === undefined);
    play.run(`.place tala ${x} ${y}`);
    play.run('.status tala daze 0.1');
    play.wait(0.1);
    expect(play.activity('tala')).not.toBe('battle.dodging');
    play.until(() => play.eventsOf('art.landed').length > 0);
    expect(play.hitsOf('quake').map(({ body }) => body)).not.toContain('tala');
  });
});

describe('which art they use', () => {
  test('they keep a combo art for the combo, and let the player go first', () => {
    const play = attack('..M..@s..', { arts: { mira: ['do-topple'], kael: ['do-break'] } });
    play.wait(5);
    expect(play.artsBegunBy('mira')).toEqual([]);
    play.cast('do-break');
    const waited = play.until(() => play.artsBegunBy('mira').length > 0, 3);
    expect(waited).toBeGreaterThanOrEqual(play.rules.comboCourtesySeconds);
  });

  test('they run a whole combo among themselves, and call the opening', () => {
    const play = attack('.TMO.@s..', { arts: { tala: ['do-break'], mira: ['do-topple'], oswin: ['do-daze'] } });
    play.until(() => play.statusesOf('sack-1').includes('daze'), 8);
    expect(play.eventsOf('member.barked')).toContainEqual(expect.objectContaining({ bark: 'opening', next: 'topple' }));
  });

  test('a healer heals the worst hurt first, and can say why', () => {
    const play = attack('..MT.@s..', { arts: { mira: ['dart', 'patch'] } });
    play.body('kael').hp = 500;
    play.body('tala').hp = 200;
    play.until(() => play.artsBegunBy('mira').length > 0, 1);
    expect(play.body('mira').intent).toMatchObject({ doing: 'healing', whom: 'tala', why: 'lowest' });
  });

  test('two healers do not heal the same wound', () => {
    const play = attack('.IMT.@s..', { arts: { mira: ['patch'], isolde: ['patch'] } });
    play.body('kael').hp = 500;
    play.body('tala').hp = 450;
    play.wait(1);
    expect(
      play
        .eventsOf('art.begun')
        .map(({ target }) => target)
        .sort(),
    ).toEqual(['kael', 'tala']);
  });

  test('nobody heals the healthy, and the buff comes at the start', () => {
    const play = attack('..MO.@s..', { arts: { mira: ['patch'], oswin: ['dart', 'cheer'] } });
    play.wait(3);
    expect(play.artsBegunBy('mira')).toEqual([]);
    expect(play.artsBegunBy('oswin')[0].art).toBe('cheer');
  });

  test('a defender taunts what is on the healer', () => {
    const play = arena(open('.i.M.B@i..'), { arts: { bryn: ['jeer'] } });
    play.world.crowd.setAggro(play.body('idol-1'), 'mira', 50);
    play.body('idol-1').target = 'mira';
    play.press('right');
    play.until(() => play.artsBegunBy('bryn').length > 0, 2);
    expect(play.artsBegunBy('bryn')[0].target).toBe('idol-1');
  });

  test('an area art goes where the foes are thickest', () => {
    const play = arena(open('.i..T@..ii.'), { arts: { tala: ['bomb'] } });
    for (const foe of play.world.crowd.foes) {
      play.world.crowd.setAggro(foe, 'kael', 50);
      foe.target = 'kael';
    }
    play.until(() => play.hitsOf('bomb').length > 0, 3);
    expect(
      play
        .hitsOf('bomb')
        .map(({ body }) => body)
        .sort(),
    ).toEqual(['idol-2', 'idol-3']);
  });
});
