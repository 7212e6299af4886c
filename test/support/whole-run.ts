import { playRun } from '../../src/bot/run.ts';
import { shippedContent } from '../../src/files/content/loading.ts';
import { DEVELOPER_COMMANDS } from '../../src/game/commands/developer.ts';
import { newGame } from '../../src/game/new-game.ts';

/** A script: the careful bot plays a whole run, its opening is replayed, and what happened is printed as JSON. */

/** Playing all of it a second time would double the cost. */
const REPLAYED_TICKS = 10 * 60 * 20;

const given = [];
let played = null;
let hash = null;
const run = playRun(shippedContent(), 1, { bot: 'careful', floors: { first: 0, last: 9 } }, (game) => {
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

const replay = newGame(played.world.content, { seed: 1 });
for (const { tick, command } of given.filter((each) => each.tick < REPLAYED_TICKS)) {
  while (replay.world.state.tick < tick) replay.tick();
  replay.execute(command);
}
while (replay.world.state.tick < REPLAYED_TICKS) replay.tick();

const cheats = given.filter(({ command }) => command.type in DEVELOPER_COMMANDS || command.heedless);
console.log(JSON.stringify({ run, outcome: played.world.state.outcome, cheats, hash, replayedHash: replay.hash() }));
