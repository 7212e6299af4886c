import type { Command } from '../game/commands/commands.ts';
import { refuseStrayField } from '../game/commands/commands.ts';
import { DEVELOPER_COMMANDS } from '../game/commands/developer.ts';
import type { Game } from '../game/game.ts';
import type { Observation } from '../game/observation.ts';
import { observe } from '../game/observation.ts';
import type { Answer } from '../world/answer.ts';

/** A bot that somebody else wrote: a function from what a player could know to what they do. */
export interface OutsideBot {
  name: string;
  decide(observation: Observation): unknown;
}

/** It is asked five times a second of game time, which is about as often as a person can act. */
const TICKS_BETWEEN_TURNS = 4;
const MOST_COMMANDS = 100;

/** The bot's fault and not the game's, so its message is enough. */
export class BotError extends Error {}

export function takeTurn(game: Game, { name, decide }: OutsideBot, give: (command: Command) => Answer): void {
  const { tick } = game.world.state;
  if (tick % TICKS_BETWEEN_TURNS !== 0) return;
  const fault = (what: string): BotError => new BotError(`The bot ${name}, at tick ${tick}, ${what}`);
  const observation = observe(game);
  let commands: unknown;
  try {
    commands = decide(observation);
  } catch (error) {
    throw fault(
      `threw ${error instanceof Error ? error.stack?.split('\n', 2).join('').replace(/ +/g, ' ') : String(error)}`,
    );
  }
  if (commands instanceof Promise) throw fault('returned a promise. It has to return its list of commands at once.');
  if (!Array.isArray(commands))
    throw fault(`returned ${commands === null ? 'null' : typeof commands}, and not a list of commands.`);
  if (commands.length > MOST_COMMANDS) throw fault(`returned more than ${MOST_COMMANDS} commands.`);
  for (const command of commands) {
    if (Object.hasOwn(DEVELOPER_COMMANDS, command?.type))
      throw fault(`gave "${command.type}", which is no player's command.`);
    const answer = refuseStrayField(command) ?? give(command);
    if (!answer.ok && (answer.reason === 'unknown-command' || answer.reason === 'bad-arguments'))
      throw fault(`gave a bad command. ${answer.message}`);
  }
}
