import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bot } from '../../src/bot/bot.ts';
import { createGame, observe, restoreGame } from '../../src/index.ts';
import { hasSeen, isKnown, partySees } from '../../src/world/party/knowledge.ts';
import { septet } from '../support/program.ts';
import { content, scene } from '../support/scene.ts';

/** Moments of the careful bot's play, on a floor of each region and at a boss. */
const moments = [0, 1, 3, 5].flatMap((depth) => {
  const game = createGame({ content, seed: 11 + depth, stakes: 'expedition' });
  for (const member of ['bryn', 'tala']) game.execute({ type: 'recruit', member });
  for (const who of game.party.roster) game.execute({ type: 'level', who, level: 1 + depth * 5 });
  for (const item of ['heartleaf', 'box-of-soldiers', 'toasting-fork']) game.execute({ type: 'give', item });
  game.execute({ type: 'floor', depth });
  const bot = new Bot(game, 'careful');
  return Array.from({ length: 8 }, (_, index) => {
    for (let tick = 0; tick < (index === 0 ? 0 : 137); tick++) {
      bot.act();
      game.tick();
    }
    return game.snapshot();
  });
});

test('two games that differ only in what the party has not seen give the same observation', () => {
  const changes = fc.array(fc.tuple(fc.constantFrom('wall', 'item', 'fire', 'foe', 'hurt', 'gone'), fc.nat()), {
    minLength: 5,
    maxLength: 12,
  });
  fc.assert(
    fc.property(fc.constantFrom(...moments), changes, (moment, wanted) => {
      const [game, other] = [restoreGame(content, moment), restoreGame(content, moment)];
      const { world } = other;
      const cells = [...world.terrain.cells()].filter(
        (cell) => world.terrain.tileAt(cell) === '.' && !hasSeen(world, cell) && !partySees(world, cell),
      );
      for (const [change, pick] of wanted) {
        const cell = cells[pick % cells.length];
        const hidden = world.crowd.foes.filter((foe) => !isKnown(world, foe) && foe.target === null);
        const foe = hidden[pick % hidden.length];
        if (foe && change === 'hurt') foe.hp = 1;
        if (foe && change === 'gone') world.crowd.remove(foe);
        if (cell === undefined || world.crowd.at(cell)) continue;
        if (change === 'wall') world.terrain.setTile(cell, '#');
        if (change === 'item') world.level.features.push({ ...cell, type: 'item', item: 'heartleaf' });
        if (change === 'fire')
          world.ground.put(cell, 'floor', { id: 'fire', since: 0, until: null, reach: 0, by: null });
        if (change === 'foe' && foe) world.crowd.put(foe, cell);
      }
      fc.pre(other.hash() !== game.hash());
      expect(observe(other)).toEqual(observe(game));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('every command that it lists is accepted, and looking changes nothing', () => {
  const types = new Set();
  for (const moment of moments) {
    const game = restoreGame(content, moment);
    const hash = game.hash();
    const { commands } = observe(game);
    expect(game.hash()).toBe(hash);
    // Restoring is slow, so of the many steps and targets the first and the last stand for all.
    for (const command of commands.filter(
      (each, index) => commands[index - 1]?.type !== each.type || commands[index + 1]?.type !== each.type,
    )) {
      expect(restoreGame(content, moment).execute(command), JSON.stringify(command)).toMatchObject({ ok: true });
      types.add(command.type);
    }
  }
  expect([...types]).toEqual(
    expect.arrayContaining([
      'step',
      'explore',
      'stairs',
      'art',
      'talent',
      'use',
      'target',
      'switch.to',
      'equip',
      'upgrade',
    ]),
  );
});

test('it has the map, the bodies and the things that have been seen, and no others', () => {
  const game = scene(
    `
    ###########
    #@.h.>#.t.#
    #M..d.#.h.#
    ###########`,
    { legend: { h: { item: 'heartleaf' } } },
  );
  const seen = observe(game.game);
  expect(seen.map).toEqual(['#######', '#....>#', '#.....#', '#######']);
  expect(seen.bodies.map(({ id }) => id).sort()).toEqual(['dummy-1', 'kael', 'mira']);
  expect([seen.items, seen.places]).toEqual([[{ id: 'heartleaf', x: 3, y: 1 }], [{ type: 'stairs', x: 5, y: 1 }]]);
  expect(seen.party.members[0]).toMatchObject({ id: 'kael', talent: { cooldown: 0 }, gear: { weapon: null } });
});

test('a script can observe, and give commands as JSON', () => {
  const input = '{"type":"recruit","member":"bryn"}\n.observe\n{"type":"fly"}\n{"type":\n';
  const { status, answers } = septet(['run'], { input });
  const [recruited, { observation }, unknown, torn] = answers();
  expect([status, recruited, unknown.reason, torn.reason]).toEqual([
    2,
    { ok: true },
    'unknown-command',
    'bad-arguments',
  ]);
  expect(observation.commands).toContainEqual({ type: 'switch.to', member: 'bryn' });
});

test('a command in JSON with a field that it does not have is refused by name', () => {
  const { stdout } = septet(['run'], { input: '{"type":"recruit","member":"bryn","activte":false}' });
  expect(JSON.parse(stdout).message).toBe(
    'The command "recruit" has no field "activte"; its fields are member, activate, atPartyLevel.',
  );
});
