import { describe, expect, test } from 'vitest';
import { Watch } from '../../src/bot/promises/watch.ts';
import { cellOf, stepsBetween } from '../../src/world/grid/geometry.ts';
import { arena } from '../support/arena.ts';
import { room, SEVEN, scene } from '../support/scene.ts';

const set = ['companion.recovery=ask'];
const followers = (play) => play.party.bodies.slice(1);

function watch(play, seconds, eachTick) {
  for (let tick = 0; tick < seconds * 20; tick++) {
    play.game.tick();
    eachTick();
  }
}

describe('blocked', () => {
  test('walking through six companions takes as long as walking alone', () => {
    const timeOf = (drawing) => {
      const play = scene(drawing, { set });
      play.press(...Array(8).fill('right'));
      return [play.party.leader.x, play.world.now];
    };
    expect(timeOf('#@MBOTFP...#')).toEqual(timeOf('#@.........#'));
  });

  test('one on hold is swapped at once, and goes back to its post', () => {
    const play = scene('#@M....#', { set });
    play.run('.order mira hold');
    play.press('right');
    expect(play.row(0)).toBe('#M@....#');
    play.press('right');
    play.wait(1);
    expect(play.row(0)).toBe('#.M@...#');
  });

  test.each(['7 2', '8 2', '9 2', '11 2'])(
    'none rests in a doorway or on stairs when the leader stops at %s',
    (stop) => {
      const play = scene(
        `
      ##############
      #.....#......#
      #.@...+.>....#
      #.....#......#
      ##############`,
        { roster: SEVEN, set },
      );
      play.run(`.goto ${stop}`);
      play.wait(6);
      watch(play, 20, () => {
        for (const body of followers(play)) expect(play.world.terrain.tileAt(body)).toBe('.');
      });
    },
  );

  test('one in a doorway between a hazard and the leader squeezes past, and the leader is not moved', () => {
    const play = scene('#.M^+@...#', { set });
    play.run('.place mira 4 0');
    watch(play, 1.5, () => expect(play.party.leader.x).toBe(5));
    expect(play.row(0)).toBe("#..^'@M..#");
  });

  test('one in a doorway with room on its own side stays on that side', () => {
    const play = scene('#.M.+@...#', { set });
    play.run('.place mira 4 0');
    play.wait(1.5);
    expect(play.row(0)).toBe("#..M'@...#");
  });

  test('none rests on a route point, or appears on one', () => {
    const play = scene('#..L.L.@....L.L...#', {
      roster: ['kael', 'mira', 'bryn'],
      set,
      legend: { L: { route: 'lift' } },
      map: { routes: { lift: {} } },
    });
    const columns = () => followers(play).map(({ x }) => x);
    const onPoints = () => columns().filter((x) => [3, 5, 12, 14].includes(x));
    expect(onPoints()).toEqual([]);
    play.run('.goto 15 0');
    play.wait(4);
    watch(play, 20, () => expect(onPoints()).toEqual([]));
  });

  test('one who is far behind clears a doorway when the leader is down', () => {
    const play = scene('#.M+................@.#', { set });
    play.run('.place mira 3 0');
    play.run('.down kael');
    play.wait(1.5);
    expect(play.party.leader.hp).toBe(0);
    expect(play.world.terrain.tileAt(play.body('mira'))).toBe('.');
  });
});

describe('hazard', () => {
  test('they go the long way round what the leader wades through', () => {
    const play = scene(
      `
      ##############
      #BM@^^^......#
      #...^^^......#
      #...^^^......#
      #............#
      ##############`,
      { set },
    );
    play.press(...Array(8).fill('right'));
    play.wait(4);
    expect(new Set(play.eventsOf('body.hurt').map(({ body }) => body))).toEqual(new Set(['kael']));
    for (const body of followers(play)) expect(body.x).toBeGreaterThan(6);
  });

  test('they cross one when there is no other way', () => {
    const play = scene('#M@.^......#', { set });
    play.press(...Array(8).fill('right'));
    play.until(() => play.body('mira').x > 6, 4);
  });

  test('none is spawned onto one', () => {
    const play = scene(
      `
      #########
      #..^^^..#
      #..^@^..#
      #..^^^..#
      #########`,
      { roster: SEVEN, set },
    );
    for (const body of followers(play)) expect(play.world.terrain.tileAt(body)).toBe('.');
  });

  test('a swap that would put one on a hazard puts it on the nearest safe cell', () => {
    const play = scene('#@^M..#', { set });
    play.press('right', 'right');
    expect(play.row(0)).toBe('#.^@M.#');
  });

  test('none stands on one to reach the back of a foe', () => {
    const play = arena(
      `
      ########
      #....^.#
      #P.@s^.#
      #....^.#
      ########`,
      { arts: { pike: ['stab'] }, set },
    );
    play.press('right');
    play.wait(5);
    expect(play.body('pike').hp).toBe(1000);
    expect(play.hitsBy('pike').length).toBeGreaterThan(0);
  });
});

describe('leftBehind', () => {
  function scattered() {
    const play = scene('#M#B.......................T..@>#', { set });
    play.run('.order bryn hold');
    play.run('.down tala');
    return play;
  }
  const expectTogether = (play) => {
    expect(play.party.bodies.map(({ id }) => id).sort()).toEqual(['bryn', 'kael', 'mira', 'tala']);
    for (const body of followers(play)) expect(stepsBetween(body, play.party.leader)).toBeLessThanOrEqual(4);
  };

  test('the walled in, the distant and the fallen all take the stairs', () => {
    const play = scattered();
    play.run('.place tala 20 0');
    play.press('right');
    play.do({ type: 'interact' });
    expect(play.state().floor).toBe(1);
    expectTogether(play);
  });

  test('and all wake together after a wipe', () => {
    const play = scattered();
    play.run('.wipe');
    play.until(() => !play.party.isWiping);
    expectTogether(play);
  });
});

describe('lost', () => {
  test('one who must first walk away from the leader is always getting nearer along its path', () => {
    const play = scene(
      `
      ################
      #M.............#
      ##############.#
      #@.............#
      ################`,
      { set },
    );
    const left = () => play.world.distances.to(play.party.leader, true).stepsFrom(play.body('mira'));
    while (left() > 2) {
      const before = left();
      play.wait(0.5);
      expect(left()).toBeLessThan(before);
    }
  });

  test('they get past someone on hold in a corridor, who keeps the post', () => {
    const play = scene('#TM@.B..............#', { set });
    play.run('.order bryn hold');
    play.run('.goto 19 0');
    play.wait(8);
    expect(play.body('bryn').x).toBe(5);
    for (const id of ['mira', 'tala']) expect(play.body(id).x).toBeGreaterThan(14);
  });
});

describe('dithering', () => {
  test.each([
    ['a room', room(), '15 5'],
    ['a corridor with doors', '#......@.+.+.+..#', '14 0'],
    ['a closet', '#....#\n#.@..#\n##+###\n#..###', '1 3'],
  ])('none paces in %s while the leader stands', (_, drawing, stop) => {
    const play = scene(drawing, { roster: SEVEN, set });
    play.run(`.goto ${stop}`);
    play.until(() => play.game.host.journey === null);
    const last = new Map(followers(play).map((body) => [body, cellOf(body)]));
    const crossings = new Map();
    watch(play, 60, () => {
      for (const [body, from] of last) {
        if (stepsBetween(body, from) === 0) continue;
        const key = [body.id, ...[from, body].map(({ x, y }) => `${x},${y}`).sort()].join(' ');
        crossings.set(key, (crossings.get(key) ?? 0) + 1);
        last.set(body, cellOf(body));
      }
    });
    expect([...crossings].filter(([, count]) => count > 3)).toEqual([]);
  });
});

describe('overreach', () => {
  test('none chases past the leash', () => {
    const play = arena('#@P....i.#', { set: [...set, 'companion.leashDistance=4'] });
    play.cast('dart');
    watch(play, 5, () => expect(stepsBetween(play.body('pike'), play.party.leader)).toBeLessThanOrEqual(4));
    expect(play.party.inBattle).toBe(true);
  });

  test('all break off within half a second of "fall back"', () => {
    const play = arena('#.........#\n#@BPT..n..#\n#.........#', { set, arts: { pike: ['poke'] } });
    play.cast('dart');
    play.wait(2);
    play.do({ type: 'call' });
    play.wait(0.5);
    const blows = () => ['bryn', 'pike', 'tala'].flatMap(play.hitsBy).length;
    const before = blows();
    expect(before).toBeGreaterThan(0);
    play.wait(3);
    expect(blows()).toBe(before);
    for (const body of followers(play)) expect(stepsBetween(body, play.party.leader)).toBeLessThanOrEqual(4);
  });
});

describe('passive', () => {
  test.each([
    ['hangs back in the passage', '#.BM...i#', ['bryn']],
    ['is at the front itself', '#....BMi#', []],
    ['has left the way clear', '#.MB...i#', []],
    ['has fallen there', '#.BM...i#', [], '.down mira'],
  ])('one who cannot reach asks to be let past, or not, by a leader who %s', (_, row, askers, then = undefined) => {
    const play = arena(`${row}\n#########\n#@#######`, { roster: ['mira', 'bryn'] });
    play.party.leader.movedAt = play.world.now;
    play.world.crowd.setAggro(play.body('idol-1'), 'bryn', 1000);
    play.body('idol-1').target = 'bryn';
    play.do({ type: 'target', foe: 'idol-1' });
    play.do({ type: 'weapon' });
    play.wait(2);
    if (then !== undefined) play.run(then);
    play.wait(8);
    const asked = play.eventsOf('member.barked').filter(({ bark }) => bark === 'shutOut');
    expect(asked.map(({ member }) => member)).toEqual(askers);
  });

  test.each(['P', 'M'])(
    '%s, bitten from behind while the leader fights another, answers within a second',
    (initial) => {
      const play = arena(`#s@...${initial}..#`, { set });
      const [{ id, x }] = followers(play);
      play.run(`.status ${id} daze 1.5`);
      play.press('left');
      play.run(`.spawn wolf ${x + 1} 0`);
      play.wait(1.5);
      const hits = play.hitsBy('wolf-1').length;
      play.until(() => play.hitsBy('wolf-1').length > hits, 3);
      const blows = play.hitsBy(id).length;
      play.until(() => play.hitsBy(id).length > blows, 1);
    },
  );

  test('in a corridor the ranged let the melee through', () => {
    const play = arena('#@.PMT.n#', { set });
    play.cast('dart');
    play.until(() => play.hitsBy('pike').length > 0, 4);
  });
});

describe('reckless', () => {
  test('none starts a fight with a foe that has not noticed the party', () => {
    const play = arena('#.........#\n#.TP@.i...#\n#.........#', { set, arts: { tala: ['dart'] } });
    play.wait(5);
    expect(play.eventsOf('body.hurt')).toEqual([]);
  });

  test('nor catches one in a blast meant for another', () => {
    const play = arena('#.........#\n#.T.@si...#\n#.........#', { set, arts: { tala: ['bomb', 'beam'] } });
    play.press('right');
    play.wait(8);
    expect(play.hitsBy('tala').length).toBeGreaterThan(0);
    expect(play.body('idol-1').hp).toBe(100_000);
  });

  test('a blast passes through someone whom a quest needs', () => {
    const play = arena('#.T.@sx#', { set, arts: { tala: ['bomb'] }, legend: { x: { npc: 'pell' } } });
    play.press('right');
    play.until(() => play.hitsOf('bomb').length > 0, 8);
    expect(play.hitsOf('bomb')).toMatchObject([{ body: 'sack-1' }]);
  });

  test('none walks upright while the leader sneaks, and they follow through a crawlspace', () => {
    const play = scene('#BM@...__........#', { set });
    play.do({ type: 'sneak' });
    for (let step = 0; step < 12; step++) {
      play.press('right');
      watch(play, 0.25, () => expect(followers(play).map(({ sneaking }) => sneaking)).toEqual([true, true]));
    }
    play.wait(3);
    for (const body of followers(play)) expect(body.x).toBeGreaterThan(8);
  });
});

test.each([1, 2, 3])(
  'a file backs out of a telegraph in a corridor, and the defender swaps nobody onto it (seed %i)',
  (seed) => {
    const play = scene('#..@.TM..B.......#', { seed });
    play.run('.spawn tusker 10 0');
    play.do({ type: 'target' });
    play.do({ type: 'weapon' });
    const painted = () => play.body('tusker-1').windUp?.cells ?? [];
    play.until(() => painted().length > 0);
    play.until(() => painted().length === 0);
    expect(play.eventsOf('body.hurt').filter(({ body }) => ['mira', 'tala'].includes(body))).toEqual([]);
  },
);

describe('one on hold in a corridor', () => {
  const breachesIn = (play, seconds) => {
    const counters = new Watch(play.game);
    watch(play, seconds, () => counters.look());
    return counters.breaches;
  };

  test('lets the whole line by before it goes back', () => {
    const play = scene('#P..F..T..O..BM.......@#', { set });
    play.run('.order mira hold');
    expect(breachesIn(play, 6)).toEqual([]);
    expect(play.row(0)).toMatch(/^#\.{13}M\.+[BOTFP.]+@#$/);
  });

  test('gets back to its post past those who are queueing to fight', () => {
    const play = arena('#n@.MB....#', { set, legend: { n: { foe: 'idol' } } });
    play.run('.place mira 3 0');
    play.run('.order mira hold');
    play.wait(0.1);
    play.world.crowd.put(play.body('bryn'), { x: 4, y: 0 });
    play.world.crowd.put(play.body('mira'), { x: 5, y: 0 });
    play.press('left');
    expect(breachesIn(play, 4)).toEqual([]);
    expect(play.body('mira').x).toBe(3);
  });
});
