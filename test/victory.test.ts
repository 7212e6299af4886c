import { expect, test } from 'vitest';
import { Bot } from '../src/bot/bot.ts';
import { DEVELOPER_COMMANDS } from '../src/machines/developer-commands.ts';
import { newGame } from '../src/machines/new-game.ts';
import { content } from './support/scene.ts';

const AN_HOUR = 60 * 60 * 20;

test("a run can be won with a player's commands alone, and those commands replay to the same end", () => {
  const game = newGame(content, { seed: 1 });
  const given = [];
  const bot = new Bot(game, 'careful', (command) => {
    given.push({ tick: game.world.state.tick, command: structuredClone(command) });
    return game.execute(command).ok;
  });
  while (game.world.state.outcome === null && game.world.state.tick < AN_HOUR) {
    bot.act();
    game.tick();
  }
  expect(game.world.state.outcome).toBe('won');
  expect(game.party.active).toHaveLength(7);
  expect(given.filter(({ command }) => command.type in DEVELOPER_COMMANDS || command.heedless)).toEqual([]);

  const replay = newGame(content, { seed: 1 });
  for (const { tick, command } of given) {
    while (replay.world.state.tick < tick) replay.tick();
    replay.execute(command);
  }
  while (replay.world.state.outcome === null && replay.world.state.tick < game.world.state.tick) replay.tick();
  expect(replay.hash()).toBe(game.hash());
});
