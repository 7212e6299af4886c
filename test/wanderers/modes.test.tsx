import { describe, expect, test } from 'vitest';
import { Watch } from '../../src/bot/promises/watch.ts';
import { newGame } from '../../src/game/new-game.ts';
import { sendHome } from '../../src/game/tactics/looking.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { content, drive, scene } from '../support/scene.ts';

const MOD = `
- { kind: foe, id: stinger, name: Stinger, tree: rooted, hp: 60, attack: 1, reach: 4, sight: 4, hearing: 0 }
- { kind: foe, id: grazer, name: Grazer, tree: inert, hp: 40, sight: 0, hearing: 0, drops: [{ item: scrap-blade }] }`;
const legend = { s: { foe: 'stinger', facing: 'west' }, g: { foe: 'grazer' } };

test.each([
  ['follow', []],
  ['protect', ['stinger']],
  ['farm', ['stinger', 'grazer']],
])(
  'in the mode %s, with one foe on a companion and one minding its own business, the party kills %j',
  (mode, killed) => {
    const game = scene(
      `
    ########################
    #..................g...#
    #.@..M..s..............#
    #......................#
    ########################`,
      { mod: MOD, legend, set: ['companion.followDistance=4'] },
    );
    game.run(`.party ${mode}`);
    game.wait(25);
    expect(game.eventsOf('foe.defeated').map(({ kind }) => kind)).toEqual(killed);
    expect(game.state().party.mode).toBe(mode);
  },
);

test('in the mode follow, whatever attacks the leader is struck', () => {
  const game = scene('########\n#M@..s.#\n########', { mod: MOD, legend });
  game.run('.party follow');
  game.wait(3);
  expect(game.eventsOf('body.hurt')).toContainEqual(expect.objectContaining({ by: 'mira', body: 'stinger-1' }));
});

describe('farming', () => {
  const FIELDS = `
    ##################################################
    #....g...........................................#
    #.@M.........................................g...#
    #................................................#
    ##################################################`;

  test('says where and why before it moves on, and bags every drop', () => {
    const game = scene(FIELDS, { mod: MOD, legend, map: { region: 'roots' } });
    const screen = screenOf(game);
    game.run('.party farm');
    game.until(() => game.eventsOf('party.roamed').length === 1);
    expect(game.body('kael').x).toBeLessThan(8);
    expect(screen.text().replace(/\n/g, '')).toMatch(
      /Kael: "Heading for the east \w+: nothing left here, and grazers our size +there\."/,
    );
    game.until(() => game.state().bag['scrap-blade'] === 2);
  });

  test('lasts until a direction is pressed', () => {
    const game = scene(FIELDS, { mod: MOD, legend });
    game.run('.party farm');
    game.wait(6);
    expect(game.activity('kael')).not.toBe('driven');
    screenOf(game).key('down');
    expect([game.activity('kael'), game.party.mode]).toEqual(['driven', 'protect']);
  });

  test('runs by itself at turn pace', () => {
    const game = scene(FIELDS, { mod: MOD, legend });
    const screen = screenOf(game, { pace: 'turn' });
    game.run('.party farm');
    screen.wait(8);
    expect(game.eventsOf('foe.defeated')).toHaveLength(1);
  });

  test('never runs through its pursuer: with its back to a wall it fights', () => {
    const game = scene(
      '##############################\n#M@t.........................#\n##############################',
    );
    game.run('.level tusker-1 3');
    game.run('.party farm');
    game.until(() => game.party.isDistressed);
    game.until(() => game.party.isWiping, 60);
    expect(game.eventsOf('party.retreated')).toEqual([]);
  });

  test('says once that there is nothing to hunt', () => {
    const game = scene('#####\n#@M.#\n#####');
    game.run('.party farm');
    game.wait(20);
    expect(game.eventsOf('party.idled')).toHaveLength(1);
  });

  test('retreats from a fight that it is losing, and lives', () => {
    const game = scene(FIELDS.replace('g', '.').replace('g', 'o'), {
      mod: `- { kind: foe, id: ogre, name: Ogre, hp: 9000, attack: 22, speed: 3, memorySeconds: 3 }`,
      legend: { o: { foe: 'ogre' } },
    });
    game.run('.party farm');
    game.until(() => game.party.brain === 'retreating', 90);
    expect(game.state().party.distress).toBe(true);
    game.until(() => !game.party.inBattle);
    game.wait(30);
    expect([game.world.state.wipes, game.eventsOf('party.retreated').length]).toEqual([0, 1]);
  });
});

test('in distress the party turns on whatever is after its healer', () => {
  const game = scene('###########\n#.t@.B.M.t#\n#.........#\n###########');
  game.wait(1);
  game.do({ type: 'weapon' });
  game.world.crowd.setAggro(game.body('tusker-1'), 'kael', 9999);
  game.world.crowd.setAggro(game.body('tusker-2'), 'mira', 9999);
  game.do({ type: 'target', foe: 'tusker-1' });
  game.wait(0.2);
  expect(game.party.focus).toBe('tusker-1');
  for (const body of game.party.bodies) body.hp = 35;
  game.wait(0.1);
  expect(game.state().party).toMatchObject({ distress: true, focus: 'tusker-2' });
});

test('followers get through a gap that a band is coming the other way through', () => {
  const band = { wanderer: 'attacker', band: 'four' };
  const game = scene(
    `
##############################
#r..........#.............aa.#
#.MBT@....................aa.#
#.OF........#................#
##############################`,
    { legend: { a: band, r: { foe: 'dummy' } } },
  );
  const watch = new Watch(game.game);
  for (const { id } of game.world.crowd.wanderers) game.world.state.wanderers[id].home.x = 2;
  sendHome(game.game, game.game.parties[1]);
  game.wait(0.5);
  game.run('.goto 16 3');
  for (let tick = 0; tick < 200; tick++) {
    game.game.tick();
    watch.look();
  }
  expect(watch.breaches).toEqual([]);
  expect(Math.min(...game.party.bodies.map(({ x }) => x))).toBeGreaterThan(12);
});

test("a band's defender does not shove back a follower who is squeezing past its fight", () => {
  const game = scene('##############\n#@......a.M..#\n########i#####\n##############', {
    mod: '- { kind: foe, id: idol, name: Idol, tree: inert, hp: 90000, sight: 0, hearing: 0 }',
    legend: { a: { wanderer: 'defender', name: 'Ash' }, i: { foe: 'idol' } },
  });
  game.world.crowd.setAggro(game.body('idol-1'), 'ash', 1);
  game.body('idol-1').target = 'ash';
  const columns = Array.from({ length: 60 }, () => {
    game.game.tick();
    return game.body('mira').x;
  });
  expect(columns).toEqual(columns.toSorted((first, second) => second - first));
  expect(columns.at(-1)).toBeLessThan(4);
});

describe('wanderers by themselves', () => {
  test.each([0, 1, 2, 3, 4])(
    'a band that sits is in the fight a quarter of a second after a foe turns on it (%i)',
    (wait) => {
      const game = scene('##############\n#@#..ab.....i#\n##############', {
        mod: '- { kind: foe, id: idol, name: Idol, tree: inert, hp: 9000, sight: 0, hearing: 0 }',
        legend: {
          a: { wanderer: 'attacker', band: 'pair', name: 'Ash' },
          b: { wanderer: 'healer', band: 'pair' },
          i: { foe: 'idol' },
        },
      });
      const band = game.game.parties[1];
      game.wait(3 + wait / 20);
      expect([band.brain, ...band.bodies.map(({ intent }) => intent?.doing)]).toEqual([
        'resting',
        'resting',
        'resting',
      ]);
      const idol = game.body('idol-1');
      game.world.crowd.setAggro(idol, 'ash', 1);
      idol.target = 'ash';
      game.wait(0.25);
      expect([band.brain, band.inBattle]).toEqual(['fighting', true]);
    },
  );

  test('a band that the player never meets hunts, rests and hunts again', () => {
    const game = scene(
      `
      ############################################
      #.@.#######################................#
      #...#######################.ab..........r..#
      #...#######################................#
      ############################################`,
      {
        legend: {
          a: { wanderer: 'attacker', band: 'pair', name: 'Ash' },
          b: { wanderer: 'healer', band: 'pair' },
          r: { foe: 'rat', refills: true },
        },
        set: ['battle.refillSeconds=20'],
      },
    );
    const screen = screenOf(game);
    const band = game.game.parties[1];
    for (const brain of ['stalking', 'fighting', 'resting', 'stalking', 'fighting', 'resting'])
      game.until(() => band.brain === brain, 60);
    expect([game.body('ash').sheet.xp, game.body('kael').sheet.xp, game.world.state.defeated]).toEqual([20, 0, {}]);
    expect(game.eventsOf('battle.began')).toEqual([]);
    expect(screen.shell.session.log.lines).toEqual([]);
  });

  test('come and go at a level number, but a guest is never retired', () => {
    const game = drive(
      newGame({
        ...content,
        settings: { ...content.settings, wanderers: { ...content.settings.wanderers, staySeconds: 20 } },
      }),
    );
    game.run('.floor 1');
    const first = game.world.crowd.wanderers.map(({ id }) => id);
    const loose = game.game.parties.find((party) => party.isBand && party.active.length === 1).leader;
    game.run(`.place ${loose.id} ${game.party.leader.x} ${game.party.leader.y}`);
    expect(game.run(`.invite ${loose.id}`).ok).toBe(true);
    game.wait(100);
    const now = game.world.crowd.wanderers.map(({ id }) => id);
    expect([first.length, game.party.active.includes(loose.id)]).toEqual([7, true]);
    expect(now.length).toBeGreaterThanOrEqual(5);
    expect(now.length).toBeLessThanOrEqual(7);
    expect(now.filter((id) => !first.includes(id)).length).toBeGreaterThanOrEqual(3);
  });
});
