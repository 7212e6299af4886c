import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partyCommand, playCommand, playOut, sequenceOf } from '../../test/support/arbitraries.ts';
import { content, drive, modded, SEVEN, scene } from '../../test/support/scene.ts';
import { withOverrides } from '../files/content/overrides.ts';
import { decodeSave, encodeSave } from '../files/saves/format.ts';
import { maxHpOf } from '../world/bodies/stats.ts';
import { newGame } from './new-game.ts';
import { restoreGame } from './restore.ts';

const FIELD = `
  ###############################
  #.......#......^^.......#.....#
  #.@.....+....""".....d..+.r.r.#
  #.......#....""".....S..#..t..#
  #.......#...............#.r...#
  ###############################`;

const field = (seed) => scene(FIELD, { seed, roster: SEVEN.slice(0, 5), legend: { S: { savePoint: {} } } });

function reloaded(game, withContent = game.world.content) {
  const text = encodeSave(game, { id: null, marks: [], mods: [], overrides: [], pace: 'real' });
  return restoreGame(withContent, decodeSave(text).game);
}

/** Plays the same on in a game and in its save, and compares their hashes and all that they report. */
function expectSameFuture(game, sequence) {
  const twins = [drive(game), drive(reloaded(game))];
  expect(twins[1].game.hash()).toBe(game.hash());
  const end = game.world.state.tick + 200;
  for (const twin of twins) {
    playOut(twin.game, sequence);
    twin.wait((end - twin.world.state.tick) / 20);
  }
  expect(twins[1].events).toEqual(twins[0].events);
  expect(twins[1].game.hash()).toBe(game.hash());
}

function intoBattle(game) {
  for (const line of ['.spawn tusker 6 2 9', '.spawn rat 6 1 9', '.spawn rat 6 4 9']) game.run(line);
  game.do({ type: 'weapon' });
}

const SITUATIONS = {
  travel: [(game) => game.run('.goto 23 4'), 50, (game) => game.game.host.journey !== null],
  'a fight': [intoBattle, 80, (game) => game.party.inBattle],
  'a chain attack': [
    (game) => {
      intoBattle(game);
      game.run('.place dummy-1 3 2');
      game.run('.gauge 300');
      game.do({ type: 'target', foe: 'dummy-1' });
      game.do({ type: 'chain.begin' });
      game.do({ type: 'chain.cast', slot: 0 });
    },
    10,
    (game) => game.party.isChaining,
  ],
  'a wipe': [
    (game) => {
      intoBattle(game);
      game.wait(1);
      game.run('.wipe');
    },
    99,
    (game) => game.party.isWiping,
  ],
};

describe('a saved game goes on exactly as it would have', () => {
  const commands = fc.oneof({ arbitrary: playCommand, weight: 3 }, { arbitrary: partyCommand, weight: 1 });
  const future = sequenceOf(commands, 20, { maxLength: 10 });

  test.each(Object.entries(SITUATIONS))('from any tick of %s', (_, [begin, longest, isInIt]) => {
    fc.assert(
      fc.property(fc.nat(999), fc.nat(longest), future, (seed, ticks, sequence) => {
        const game = field(seed);
        begin(game);
        game.wait(ticks / 20);
        fc.pre(isInIt(game));
        expectSameFuture(game.game, sequence);
      }),
      { seed: 11, numRuns: 15, maxSkipsPerRun: 2 },
    );
  });

  test('after any commands at all', () => {
    fc.assert(
      fc.property(fc.nat(999), sequenceOf(commands, 15, { maxLength: 30 }), future, (seed, past, sequence) => {
        const { game } = field(seed);
        playOut(game, past);
        expectSameFuture(game, sequence);
      }),
      { seed: 12, numRuns: 25 },
    );
  });

  test.each([0, 1, 2])('while exploring floor %i of an ordinary run', (depth) => {
    const game = drive(newGame(withOverrides(content, [`party.startingRoster=${SEVEN}`]), { seed: 5 }));
    if (depth > 0) game.run(`.floor ${depth}`);
    game.do({ type: 'explore' });
    game.wait(12);
    expectSameFuture(game.game, [
      [{ type: 'explore' }, 120],
      [{ type: 'floor', depth: depth + 1 }, 40],
      [{ type: 'floor', depth }, 0],
    ]);
  });
});

describe('a save survives a change of content', () => {
  const MOD = `
- { kind: status, id: itch, name: Itch, pulse: damage }
- { kind: art, id: patch, name: Patch, shape: ally, range: 9, heal: 1, windUp: 2, statuses: itch }
- { kind: item, id: pebble, name: Pebble, type: charm, hp: 500 }
- { kind: preset, id: dawdler, extends: companion }
- { kind: body, id: guest, arts: patch }
- { kind: member, id: guest, name: Guest, portrait: x, body: guest, controller: dawdler }
- { kind: tree, id: doze, root: idle }
- { kind: foe, id: ogre, name: Ogre, hp: 5000, attack: 1, arts: patch }
- { kind: npc, id: goat, name: Goat, tree: doze }
- { kind: escort, id: goat, npc: goat }
- { kind: quest, id: hunt, name: Hunt, defeat: { foe: ogre, count: 9 } }
- { kind: scenery, id: idol, name: Idol, glyph: i, colour: red }
- { kind: region, id: marsh, extends: roots }`;

  const legend = {
    o: { foe: 'ogre' },
    c: { foe: 'ogre' },
    z: { foe: 'dummy', tree: 'doze', refills: true },
    g: { npc: 'goat' },
    i: { scenery: 'idol' },
    p: { item: 'pebble' },
    x: { script: [{ give: 'pebble' }, { 'start-quest': 'hunt' }, { spawn: 'ogre' }] },
  };

  function modGame() {
    const game = scene(
      `
      ##########
      #.g..o.cz#
      #..@x..ip#
      ##########`,
      { mod: MOD, legend, roster: ['guest', 'mira'], map: { region: 'marsh', onArrive: { 'start-quest': 'hunt' } } },
    );
    game.run('.give pebble 2');
    game.do({ type: 'equip', member: 'mira', item: 'pebble' });
    game.body('mira').hp = maxHpOf(game.world, game.body('mira'));
    game.run('.down ogre-2');
    game.wait(0.5);
    game.run('.status mira itch 60');
    game.do({ type: 'art', slot: 0 });
    expect(game.state().party.cursor).toBe('guest');
    return game.game;
  }

  function playsOn(restored) {
    const game = drive(restored);
    expect(game.state().bodies.filter(({ hp, maxHp }) => hp > maxHp)).toEqual([]);
    game.do({ type: 'cursor.confirm' });
    game.press('right');
    game.wait(5);
    expect(game.eventsOf('party.joined').concat(game.eventsOf('party.left'))).toEqual([]);
    return game;
  }

  test('with all that a mod added gone, the rest plays on and nothing names it', () => {
    const game = playsOn(reloaded(modGame(), content));
    expect(game.party.roster).toEqual(['mira']);
    expect(game.game.companions.bound()).toEqual(['mira']);
    const { level, bag, quests } = game.world.state;
    const named = JSON.stringify([level.region, level.features, level.bodies.map(({ sheet }) => sheet), bag, quests]);
    expect(named).not.toMatch(/marsh|ogre|doze|idol|pebble|patch|hunt/);
  });

  test.each(['status itch', 'art patch', 'item pebble', 'preset dawdler', 'foe ogre', 'escort goat', 'quest hunt'])(
    'without the %s',
    (gone) => {
      const [kind, id] = gone.split(' ');
      const kept = MOD.split('\n').filter((line) => !line.includes(`kind: ${kind}, id: ${id},`));
      const changed = kept
        .join('\n')
        .replace(new RegExp(`, (statuses|arts|controller): ${id}`, 'g'), '')
        .replace(kind === 'foe' ? /, defeat: .*9 }/ : /^$/, '');
      expect(playsOn(reloaded(modGame(), modded(changed))).party.active).toEqual(['guest', 'mira']);
    },
  );

  test('with foes retuned and their tree rewritten', () => {
    const changed = `${MOD.replace('hp: 5000', 'hp: 900')}\n- { kind: tree, id: beast, root: idle }`;
    expect(playsOn(reloaded(modGame(), modded(changed))).body('ogre-1').hp).toBeLessThanOrEqual(900);
  });

  test('with room for fewer, the last of the column go to the reserve', () => {
    const { game } = field(1);
    const { party, world } = playsOn(reloaded(game, withOverrides(game.world.content, ['party.maxActive=2'])));
    expect([party.active, party.reserve.length, world.crowd.party.length]).toEqual([['kael', 'mira'], 3, 2]);
  });

  test('with its whole party gone, the traveller stands where the leader stood', () => {
    const game = scene('#..@.#', { mod: MOD, roster: ['guest'] });
    game.press('left');
    const restored = drive(reloaded(game.game, content));
    expect([restored.party.active, restored.row(0)]).toEqual([['traveller'], '#.@..#']);
  });
});
