import { expect, test } from 'vitest';
import { playRun } from '../src/bot/run.ts';
import { DEVELOPER_COMMANDS } from '../src/game/commands/developer.ts';
import { newGame } from '../src/game/new-game.ts';
import { content } from './support/scene.ts';

/** This is the suite's one whole run. Playing all of it a second time would double the cost. */
const REPLAYED_TICKS = 10 * 60 * 20;

test("a run is won with a player's commands alone and no breach, and its opening replays the same", () => {
  const given = [];
  let played = null;
  let hash = null;
  const run = playRun(content, 1, { bot: 'careful', floors: { first: 0, last: 9 } }, (game) => {
    played = game;
    const [execute, tick] = [game.execute.bind(game), game.tick.bind(game)];
    game.execute = (command) => {
      given.push({ tick: game.world.state.tick, command: structuredClone(command) });
      return execute(command);
    };
    game.tick = () => {
      tick();
      if (game.world.state.tick === REPLAYED_TICKS) hash = game.hash();
    };
  });
  expect(run).toMatchObject({ outcome: 'won', floor: 9, breaches: [] });
  expect(played.world.state.outcome).toBe('won');
  expect(run.party).toHaveLength(7);
  expect(given.filter(({ command }) => command.type in DEVELOPER_COMMANDS || command.heedless)).toEqual([]);

  const replay = newGame(played.world.content, { seed: 1 });
  for (const { tick, command } of given.filter((each) => each.tick < REPLAYED_TICKS)) {
    while (replay.world.state.tick < tick) replay.tick();
    replay.execute(command);
  }
  while (replay.world.state.tick < REPLAYED_TICKS) replay.tick();
  expect(replay.hash()).toBe(hash);
}, 600_000);
