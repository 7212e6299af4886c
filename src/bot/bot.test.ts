import { expect, test } from 'vitest';
import { arena } from '../../test/support/arena.ts';
import { Bot } from './bot.ts';

test('the bot walks away from a foe that keeps a fight going from where it cannot be seen', () => {
  const play = arena('##############\n#@........#i.#\n#.........####\n##############', {
    legend: { i: { foe: 'idol' } },
    roster: ['kael'],
  });
  const { game, party, world } = play;
  world.crowd.setAggro(play.body('idol-1'), 'kael', 1);
  play.body('idol-1').target = 'kael';
  party.leader.movedAt = world.now;
  game.tick();
  const bot = new Bot(game, 'careful');
  const hasMovedBy = (seconds) => {
    while (world.now < seconds * 20) {
      bot.act();
      game.tick();
    }
    return party.leader.movedAt > 1;
  };
  expect([hasMovedBy(80), party.inBattle, hasMovedBy(100)]).toEqual([false, true, true]);
});

test('the careful bot lets past a companion who asks', () => {
  const play = arena('#.BM...i#\n#########\n#@#######', { roster: ['mira', 'bryn'] });
  const bot = new Bot(play.game, 'careful');
  while (play.world.now < 200) {
    bot.act();
    play.game.tick();
  }
  expect(play.hitsBy('bryn').length).toBeGreaterThan(0);
});
