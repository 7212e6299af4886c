import { describe, expect, test } from 'vitest';
import { screenOf } from '../src/testing/screen.tsx';
import { hurt } from '../src/world/battle/health.ts';
import { healthOf, maxHpOf } from '../src/world/bodies/stats.ts';
import { hint } from '../src/world/minds/senses.ts';
import { sayAloud } from '../src/world/minds/social/speech.ts';
import { room, scene } from './support/scene.ts';

const kael = { roster: ['kael'] };
const tala = { roster: ['tala'] };

describe('no foe stands and is shot', () => {
  const ACROSS_WATER = `
    ######################
    #......~~............#
    #......~~............#
    #....@.~~............#
    #......~~......#######
    #......~~............#
    ######################`;

  test.each(['hound', 'shellback', 'android', 'scavenger-breaker', 'clinker'])(
    'a %s gets out of the line of fire',
    (foe) => {
      const game = scene(ACROSS_WATER, tala);
      game.run('.level tala 12');
      const { id } = game.run(`.spawn ${foe} 11 3 12`);
      game.do({ type: 'weapon' });
      game.wait(90);
      expect(game.eventsOf('body.hurt').some(({ body }) => body === id)).toBe(true);
      expect(game.body(id).hp).toBe(maxHpOf(game.world, game.body(id)));
      expect(game.party.inBattle).toBe(false);
    },
  );

  test('one with no shelter, or that cannot move, throws something back', () => {
    for (const [foe, beyond] of [
      ['hound', '.##'],
      ['pylon', '...'],
    ]) {
      const game = scene(
        `
        ##########
        #@~~~~${beyond}#
        ##########`,
        tala,
      );
      game.run('.level tala 12');
      game.run(`.spawn ${foe} 6 1 20`);
      game.do({ type: 'weapon' });
      game.until(() => game.eventsOf('body.hurt').some(({ body }) => body === 'tala'), 10);
    }
  });
});

test('a foe left behind by the stairs mends as the party does', () => {
  const game = scene(
    `
    ##########
    #>@.....d#
    ##########`,
    { ...kael, legend: { d: { foe: 'android', level: 3 } } },
  );
  game.body('android-1').hp = 5;
  game.press('left');
  game.do({ type: 'interact' });
  game.wait(11);
  game.run('.floor 0');
  expect(game.body('android-1').hp).toBe(maxHpOf(game.world, game.body('android-1')));
});

test('a foe behind glass holds no battle, so the party heals and may explore', () => {
  const game = scene(
    `
    ##############################
    #..r.#########################
    ##===#########################
    #..@.........................#
    ##############################`,
    kael,
  );
  game.wait(3);
  game.run('.hurt 60');
  game.wait(20);
  expect(game.body('rat-1').target).toBe('kael');
  expect([game.party.inBattle, healthOf(game.world, game.body('kael'))]).toEqual([false, 1]);
  game.do({ type: 'weapon' });
  game.wait(5);
  expect(game.do({ type: 'explore' }).ok).toBe(true);
});

describe('no blow passes a wall or glass', () => {
  test('a chain attack needs a line', () => {
    const game = scene(
      `
      #######
      #@.=.d#
      #######`,
      kael,
    );
    game.do({ type: 'weapon' });
    game.run('.gauge 300');
    expect(game.do({ type: 'chain.begin' })).toMatchObject({ reason: 'no-line' });
    expect(game.state().party.gauge).toBe(300);
  });

  test('in a chain attack, one behind glass strikes nothing', () => {
    const game = scene(`
      #######
      #d@=.T#
      #######`);
    game.do({ type: 'weapon' });
    game.run('.gauge 300');
    game.do({ type: 'chain.begin' });
    for (const slot of [0, 0, 1, 2, 3]) game.do({ type: 'chain.cast', slot });
    expect([...new Set(game.eventsOf('body.hurt').map(({ by }) => by))]).toEqual(['kael']);
  });

  test('a charm spares a foe behind glass', () => {
    const mod =
      '- { kind: item, id: burr, name: Burr, type: charm, rules: { on: hit, to: foes, power: 1 } }\n- { kind: foe, id: rat, hp: 9999, attack: 0 }';
    const game = scene(
      `
      ######
      #r@=r#
      ######`,
      { ...kael, mod },
    );
    game.run('.give burr');
    game.do({ type: 'equip', member: 'kael', item: 'burr' });
    hurt(game.world, game.body('rat-2'), 1, { by: game.body('kael') });
    game.press('left');
    game.wait(4);
    expect(game.eventsOf('charm.worked').length).toBeGreaterThan(0);
    expect(game.eventsOf('body.hurt').filter(({ body }) => body === 'rat-2')).toHaveLength(1);
  });

  test('a throw does not slip between two corners', () => {
    const game = scene(
      `
      #####
      #@#.#
      ##..#
      #####`,
      kael,
    );
    expect(game.do({ type: 'throw', at: { x: 2, y: 2 } })).toMatchObject({ reason: 'no-line' });
  });
});

test('a herb is not spent on someone whom it would not help', () => {
  const game = scene(room(), kael);
  game.run('.give heartleaf');
  expect(game.do({ type: 'herb', item: 'heartleaf' })).toMatchObject({ reason: 'no-use' });
  expect(game.state().bag).toEqual({ heartleaf: 1 });
  game.run('.hurt 30');
  expect(game.do({ type: 'herb', item: 'heartleaf' }).ok).toBe(true);
});

test("a boss's route waits for the fight", () => {
  const routes = { trap: { actions: [{ afflict: { foe: 'root-mother', within: 50, damage: 0.1 } }] } };
  const game = scene(
    `
    ##########
    #@L#....X#
    ##########`,
    { ...kael, legend: { L: { route: 'trap' }, X: { foe: 'root-mother' } }, map: { routes } },
  );
  expect(game.do({ type: 'route.press' })).toMatchObject({ reason: 'locked', message: 'Not before the fight' });
  hurt(game.world, game.body('root-mother-1'), 1, { by: game.body('kael') });
  expect(game.do({ type: 'route.press' }).ok).toBe(true);
});

describe('slipping past', () => {
  const FIELD = `
    ##################################################
    #.........r......................................#
    #................................................#
    #................................................#
    #................................................#
    #................................................#
    #................................................#
    #.@..............................................#
    ##################################################`;
  const sneakPast = (meanwhile = (_game) => {}) => {
    const game = scene(FIELD, {
      ...kael,
      legend: { r: { foe: 'rat', squad: 'nest', refills: true, facing: 'north', level: 2 } },
    });
    game.do({ type: 'sneak' });
    game.run('.goto 45 7');
    game.until(() => {
      meanwhile(game);
      return game.game.host.journey === null;
    });
    return game;
  };

  test('only those who were slipped past are worth nothing, and not those who refill their field', () => {
    const game = sneakPast();
    expect(game.eventsOf('squad.passed')).toHaveLength(1);
    game.run('.down rat-1');
    game.until(() => game.body('rat-2'), 120);
    game.run('.down rat-2');
    expect(game.eventsOf('foe.defeated').map(({ xp }) => xp > 0)).toEqual([false, true]);
  });

  test('a squad that has called out to the party was not slipped past', () => {
    const game = sneakPast(({ world, body }) => {
      const rat = body('rat-1');
      if (body('kael').x < 10 || body('kael').x > 13) return;
      hint(world, rat.mind, 'light', body('kael'), 0.2);
      sayAloud(world, rat, 'Who is there?');
    });
    expect(game.eventsOf('squad.passed')).toEqual([]);
  });
});

describe("a quest's words and hand-in agree with what has happened", () => {
  const beside = (npc) =>
    scene(
      `
    ######
    #@N..#
    ######`,
      { roster: ['bryn'], legend: { N: { npc } } },
    );
  const talk = (game) => {
    game.events.length = 0;
    game.do({ type: 'interact' });
    return game
      .eventsOf('line.said')
      .map(({ text }) => text)
      .join(' ');
  };

  test('Tala does not ask for rats that are dead', () => {
    const game = beside('tala-hunter');
    for (let count = 0; count < 4; count++) {
      game.run(`.down ${game.run('.spawn rat 4 1').id}`);
      game.wait(0.1);
    }
    expect(talk(game)).toBe(
      "Rats. Coming up the hatch, into the barley. You've been at them already. Four. I counted. You'll do.",
    );
    expect(game.party.active).toContain('tala');
  });

  test('Mira takes only a heartleaf that is in the bag, and it leaves the bag', () => {
    const game = beside('mira-on-call');
    talk(game);
    game.run('.give heartleaf');
    game.run('.hurt 60');
    game.do({ type: 'herb' });
    expect(talk(game)).toContain('I want one heartleaf');
    expect(game.party.roster).toEqual(['bryn']);
    game.run('.give heartleaf');
    talk(game);
    expect([game.party.roster, game.state().bag]).toEqual([['bryn', 'mira'], {}]);
  });

  test('Kael is not paid with bolts that were spent', () => {
    const game = beside('kael-in-debt');
    talk(game);
    game.world.state.bolts = 3;
    game.wait(1);
    game.world.state.bolts = 2;
    talk(game);
    expect([game.party.roster, game.world.state.bolts]).toEqual([['bryn'], 2]);
  });
});

test('a recruit who goes to the reserve is not announced as joining', () => {
  const game = scene(room(), kael);
  const screen = screenOf(game);
  game.run('.recruit bryn bench');
  expect(screen.text()).toContain('Bryn waits in reserve: defender.');
  expect(screen.text()).not.toContain('joined');
});

test("companions take the leader's target with the weapon sheathed", () => {
  const game = scene(`
    #############
    #t..T@.....t#
    #############`);
  for (const foe of game.world.crowd.foes) hurt(game.world, foe, 1, { by: game.body('kael') });
  game.do({ type: 'target', foe: 'tusker-2' });
  game.wait(0.3);
  expect([game.body('kael').drawn, game.body('tala').target]).toEqual([false, 'tusker-2']);
});

test('a guest goes for a herb near by', () => {
  const game = scene(
    `
    #########
    #.......#
    #@W.....#
    #...h...#
    #########`,
    { ...kael, legend: { W: { wanderer: 'healer', name: 'Wren' }, h: { item: 'heartleaf' } } },
  );
  game.run('.invite wren');
  game.until(() => game.world.state.wanderers.wren.herbs.length === 1, 15);
});

test('a field refills for a party that is farming beside it', () => {
  const game = scene(
    `
    #######
    #@...r#
    #######`,
    { ...kael, legend: { r: { foe: 'rat', refills: true } } },
  );
  game.run('.party farm');
  game.until(() => game.eventsOf('foe.defeated').length === 2, 180);
});

test('Tab goes from the nearest outward', () => {
  const game = scene(
    `
    ############
    #d..d.@d...#
    ############`,
    kael,
  );
  const next = () => game.do({ type: 'target' }) && game.body('kael').target;
  expect([next(), next(), next(), next()]).toEqual(['dummy-3', 'dummy-2', 'dummy-1', 'dummy-3']);
});
