import { describe, expect, test } from 'vitest';

import { createGame, restoreGame } from '../../src/index.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { artsOf } from '../../src/world/battle/arts.ts';
import { upgradesOnOffer } from '../../src/world/builds/upgrades.ts';
import { content, drive, room, scene } from '../support/scene.ts';

const mod = `
  - { kind: npc, id: asker, name: Asker, dialogue: asker }
  - kind: dialogue
    id: asker
    branches:
      - when: { flag: helped }
        script: { say: Thank you again. }
      - script:
          - say: Will you help?
          - choice:
              - { text: We will., script: { set-flag: helped } }
              - { text: Pay us first., when: { not: { flag: proud } }, script: { give: heartleaf } }
          - say: So be it.`;

function asked(before = '.flag proud off') {
  const game = scene('#####\n#@A.#\n#####', { mod, legend: { A: { npc: 'asker' } } });
  game.run(before);
  game.do({ type: 'interact' });
  return game;
}

describe('a choice in a script', () => {
  test('waits for its answer, and so does the rest of the script', () => {
    const game = asked();
    const said = () => game.eventsOf('line.said').map(({ text }) => text);
    expect([game.state().choice, said()]).toEqual([['We will.', 'Pay us first.'], ['Will you help?']]);
    expect(game.run('.choose 2')).toMatchObject({ ok: false, reason: 'no-choice' });
    game.run('.choose 1');
    expect([game.state().choice, game.state().bag, said().at(-1)]).toEqual([null, { heartleaf: 1 }, 'So be it.']);
  });

  test('leaves out an answer whose condition fails', () =>
    expect(asked('.flag proud').state().choice).toEqual(['We will.']));

  test('is still open after a load', () => {
    const { game, world } = asked();
    const loaded = drive(restoreGame(world.content, JSON.parse(JSON.stringify(game.snapshot()))));
    loaded.run('.choose 0');
    expect(loaded.world.state.flags.helped).toBe(true);
  });

  test('is answered with the keys, and the talk key chooses nothing', () => {
    const game = scene('#####\n#@A.#\n#####', { mod, legend: { A: { npc: 'asker' } } });
    const screen = screenOf(game);
    screen.key('e', 'e', 'e', 'e');
    expect(screen.text()).toMatchSnapshot();
    screen.key('down', 'enter');
    expect(game.state().bag).toEqual({ heartleaf: 1 });
  });
});

test('what is chosen at a meeting comes back on a later floor', () => {
  const game = scene('#####\n#@P.#\n#####', { legend: { P: { meeting: 'snared-pup' } }, stakes: 'expedition' });
  game.do({ type: 'interact' });
  game.run(`.choose ${game.state().choice.indexOf('Free it, and be bitten.')}`);
  expect([game.world.state.counters, game.body('kael').sheet.wounds]).toEqual([{ kindness: 1 }, 1]);
  game.run('.floor 3');
  expect(game.state().bag.knitbone).toBe(2);
});

test('an offer of recruits shows their arts and talent', () => {
  const screen = screenOf(drive(createGame({ shortcut: true, stakes: 'expedition' })));
  screen.key('9');
  expect(screen.text()).toContain('★');
  expect(screen.text()).toMatchSnapshot();
});

describe('an upgrade', () => {
  test('is one of three, waits until it is opened, and is taken with the keys', () => {
    const game = scene(room(), { stakes: 'expedition' });
    expect(upgradesOnOffer(game.world, 'kael')).toEqual([]);
    game.run('.level kael 8');
    const offered = upgradesOnOffer(game.world, 'kael').map(({ id }) => id);
    const screen = screenOf(game);
    expect([offered.length, screen.shell.screen]).toEqual([3, 'map']);
    expect(screen.text()).toMatchSnapshot();
    screen.key('9', 'down');
    expect(screen.text()).toMatchSnapshot();
    screen.key('enter');
    expect(game.body('kael').sheet.upgrades).toEqual([offered[1]]);
    expect(game.do({ type: 'upgrade', member: 'kael', upgrade: offered[0] })).toMatchObject({ reason: 'no-choice' });
  });

  test('changes what its art does', () => {
    const burns = (upgrades) => {
      const game = scene('#####\n#@d.#\n#####');
      game.body('kael').sheet.upgrades = upgrades;
      game.do({ type: 'art', slot: artsOf(game.world, game.body('kael')).findIndex(({ id }) => id === 'backslash') });
      game.wait(1);
      return game.eventsOf('status.applied').some(({ status }) => status === 'burn');
    };
    expect([burns([]), burns(['hot-edge'])]).toEqual([false, true]);
  });
});

test('a member wears two charms, three pieces make a build, and "best gear" takes off nothing with a rule', () => {
  const game = scene(room());
  const charms = Object.values(content.item)
    .filter(({ type, build }) => type === 'charm' && build === 'fire')
    .slice(0, 2)
    .map(({ id }) => id);
  for (const item of [...charms, 'toasting-fork']) {
    game.run(`.give ${item}`);
    game.do({ type: 'equip', member: 'kael', item });
  }
  expect(game.eventsOf('build.changed')).toMatchObject([{ build: 'fire', tiers: 1 }]);
  game.run('.give control-rod');
  game.do({ type: 'equip.best' });
  expect(game.body('kael').sheet.gear).toMatchObject({
    weapon: 'toasting-fork',
    charm: charms[0],
    secondCharm: charms[1],
  });
});

test('there are 45 charms and relics, 30 usable things and six builds', () => {
  const count = (...types) => Object.values(content.item).filter(({ type }) => types.includes(type)).length;
  expect(count('charm', 'relic')).toBeGreaterThanOrEqual(45);
  expect(count('herb', 'throwable', 'scroll')).toBeGreaterThanOrEqual(30);
  expect(Object.keys(content.build)).toHaveLength(6);
});

test('the map says what lies down each way', () => {
  const game = drive(createGame({ stakes: 'expedition' }));
  game.run('.floor 1');
  const screen = screenOf(game);
  screen.key('m');
  expect(screen.text().match(/: (calm|uneasy|deadly), with /g)).toHaveLength(2);
  expect(screen.text()).toMatchSnapshot();
});

test("at turn pace an art's key waits for the art, and then casts it", () => {
  const game = scene('#####\n#@d.#\n#####');
  const screen = screenOf(game, { pace: 'turn' });
  screen.key('right', '2');
  const first = game.world.now;
  screen.key('2', '2');
  expect(
    game
      .eventsOf('art.landed')
      .map(({ art }) => art)
      .slice(0, 2),
  ).toEqual(['backslash', 'backslash']);
  expect(game.world.now - first).toBeGreaterThan(content.art.backslash.cooldown * 15);
});
