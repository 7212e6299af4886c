import { describe, expect, test } from 'vitest';

import { createGame } from '../../src/index.ts';
import { maxHpOf } from '../../src/world/bodies/stats.ts';
import { room, scene } from '../support/scene.ts';

const CAMP = `
  ##########
  #@S.....M#
  ##########`;
const camp = (options = {}) => scene(CAMP, { legend: { S: { savePoint: {} } }, stakes: 'expedition', ...options });

function wipe(game) {
  game.run('.wipe');
  game.until(() => !game.party.isWiping || game.state().outcome !== null);
  const { wakes, outcome } = game.state();
  return outcome ?? wakes;
}

describe('a wipe', () => {
  test('costs nothing in a story, which is the default for programs', () => {
    expect(createGame().world.state.stakes).toBe('story');
    const game = camp({ stakes: 'story' });
    expect([1, 2, 3, 4, 5].map(() => wipe(game))).toEqual([null, null, null, null, null]);
  });

  test('uses one of three wakes on an expedition, and with none left ends it', () => {
    const game = camp();
    game.run('.give heartleaf');
    game.run('.level kael 5');
    expect([wipe(game), wipe(game), wipe(game)]).toEqual([2, 1, 0]);
    expect([game.state().bag, game.body('kael').sheet.level]).toEqual([{ heartleaf: 1 }, 5]);
    expect(wipe(game)).toBe('lost');
  });

  test('ends an ironman run', () => expect(wipe(camp({ stakes: 'ironman' }))).toBe('lost'));
});

test('a boss gives back a wake, and leaves one of three relics', () => {
  const game = camp();
  wipe(game);
  const { id } = game.run('.spawn sump-king 6 1');
  game.run(`.down ${id}`);
  game.until(() => game.state().choice !== null);
  expect([game.state().wakes, game.state().choice.length]).toEqual([3, 3]);
  const name = game.state().choice[1];
  game.run('.choose 1');
  const relics = Object.keys(game.state().bag)
    .map((item) => game.world.content.item[item])
    .filter(({ type }) => type === 'relic');
  expect(relics.map((relic) => relic.name)).toEqual([name]);
});

describe('wounds', () => {
  const fall = (game) => {
    game.run('.down mira');
    game.run('.revive mira');
    return maxHpOf(game.world, game.body('mira'));
  };

  test('take a tenth of full health each, up to four', () => {
    const game = camp();
    const full = maxHpOf(game.world, game.body('mira'));
    expect([1, 2, 3, 4, 5].map(() => (fall(game) / full).toFixed(1))).toEqual(['0.9', '0.8', '0.7', '0.6', '0.6']);
  });

  test('are not taken in a story', () => {
    const game = camp({ stakes: 'story' });
    expect(maxHpOf(game.world, game.body('mira'))).toBe(fall(game));
  });

  test('go with the one rest that a save point gives, which a wake gives back', () => {
    const game = camp();
    fall(game);
    expect(game.do({ type: 'interact' }).ok).toBe(true);
    expect(game.body('mira').sheet.wounds).toBeUndefined();
    fall(game);
    expect(game.do({ type: 'interact' })).toMatchObject({ ok: false, reason: 'nothing-here' });
    wipe(game);
    game.run('.place kael 1 1');
    expect(game.do({ type: 'interact' }).ok).toBe(true);
  });
});

test('the bag holds three of a usable thing, two at rank 3, and any number in a story', () => {
  const held = (options) => {
    const game = camp(options);
    game.run('.give heartleaf 9');
    return game.state().bag.heartleaf;
  };
  expect([held({}), held({ rank: 3 }), held({ stakes: 'story' })]).toEqual([3, 2, 9]);
});

test('each of the ten ranks adds a rule to those before it', () => {
  const rules = Array.from({ length: 11 }, (_, rank) => camp({ rank }).world.ranks.length);
  expect(rules).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(camp({ rank: 8 }).state().wakes).toBe(2);
  expect(() => camp({ rank: 11 })).toThrow('"rank" should be a whole number from 0 to 10');
});

describe('the alarm', () => {
  const mod = `
    - kind: alarm
      id: plain
      steps:
        - { name: rats, sends: { as: hunter, foes: [rat, rat] } }
        - { name: lockdown, shutsDoors: true }`;
  const deck = (options = {}) =>
    scene(
      `
    ##############################
    #@.M.......+.................#
    ##############################`,
      { mod, stakes: 'expedition', ...options },
    );

  test('stays quiet in a story', () => {
    const game = deck({ stakes: 'story' });
    game.wait(20);
    expect(game.world.level.alarm).toEqual({ meter: 0, step: 0 });
  });

  test.each([
    ['noise', (game) => game.do({ type: 'throw', at: { x: 8, y: 1 } })],
    ['fire', (game) => game.run('.ground fire 9 1 1')],
    ['a fight', (game) => game.run('.spawn rat 5 1')],
  ])('rises with time, and faster with %s', (_, cause) => {
    const [quiet, loud] = [deck(), deck()];
    cause(loud);
    for (const game of [quiet, loud]) game.wait(4);
    expect(quiet.world.level.alarm.meter).toBe(1);
    expect(loud.world.level.alarm.meter).toBeGreaterThan(1);
  });

  test('brings what it has named, from somewhere unseen, and a hunter finds the party', () => {
    const game = deck({ set: ['stakes.alarmRate=100'] });
    game.until(() => game.state().alarm === 1);
    expect(game.world.crowd.foes.map(({ kind, x }) => [kind, x > 11])).toEqual([
      ['rat', true],
      ['rat', true],
    ]);
    game.until(() => game.party.inBattle);
  });

  test('has squads of different kinds turn on each other', () => {
    const legend = { a: { foe: 'android', squad: 'crew' }, h: { foe: 'hound', squad: 'pack' } };
    const game = scene(room().replace('@....', '@.ah.'), { legend, stakes: 'expedition' });
    game.run('.level kael 30');
    for (const foe of game.world.crowd.foes) {
      game.world.crowd.setAggro(foe, 'kael', 1);
      foe.mind.alertness = 'aggressive';
    }
    game.until(() =>
      game.eventsOf('body.hurt').some(({ body, by }) => body !== 'kael' && by !== 'kael' && by !== null),
    );
    expect(game.eventsOf('foes.feuded')).toHaveLength(1);
  });
});
