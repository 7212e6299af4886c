import { expect, test } from 'vitest';
import { arena } from '../../test/support/arena.ts';
import { Bot } from './bot.ts';

test('the careful bot lets past a companion who asks', () => {
  const play = arena('#.BM...i#\n#########\n#@#######', { roster: ['mira', 'bryn'] });
  const bot = new Bot(play.game, 'careful');
  while (play.world.now < 200) {
    bot.act();
    play.game.tick();
  }
  expect(play.hitsBy('bryn').length).toBeGreaterThan(0);
});
