import type { Command } from '../game/commands/commands.ts';
import { refuseStrayField } from '../game/commands/commands.ts';
import type { Game } from '../game/game.ts';
import type { Answer, Refusal } from '../world/answer.ts';
import type { Gambit } from '../world/content/gambits.ts';
import { knownWanderers } from '../world/party/knowledge.ts';
import { didYouMean } from '../world/spelling.ts';
import { type Audience, commandsFor, type Entry, type Errand, VOCABULARY } from './vocabulary.ts';
import { BadArguments, Words } from './words.ts';

export const LONGEST_LINE = 4096;

export type Reply = Answer<Record<string, unknown>>;

/** Whoever holds a console: the game it speaks to, and how the errands are run there. */
export interface ConsoleHost {
  audience: Audience;
  execute(command: Command): Answer;
  /** The lists of gambits that the player has kept. */
  keptGambits?(): { name: string; reading: Answer<{ gambits: Gambit[] }> }[];
  runErrand(errand: Exclude<Errand, { errand: 'help' }>): Reply;
}

const unknownCommand = (message: string): Refusal => ({ ok: false, reason: 'unknown-command', message });
const badArguments = (message: string): Refusal => ({ ok: false, reason: 'bad-arguments', message });

const TOO_LONG = badArguments('The line is over the limit of 4,096 characters.');

/** Whether a reply means that the line itself was wrong, and not that the game refused it. */
export function isMistake(reply: Reply): boolean {
  return !reply.ok && (reply.reason === 'unknown-command' || reply.reason === 'bad-arguments');
}

export function usageOf(name: string, { usage }: Entry): string {
  return `.${name} ${usage}`.trim();
}

function lookUpCommand(name: string, audience: Audience): Entry | Refusal {
  const commands = commandsFor(audience);
  const entry = commands.find(([each]) => each === name)?.[1];
  if (entry !== undefined) return entry;
  if (Object.hasOwn(VOCABULARY, name))
    return unknownCommand(
      `.${name} works only ${VOCABULARY[name]?.audience === 'script' ? 'in septet run' : 'with --dev, for the host'}.`,
    );
  const hint =
    didYouMean(
      `.${name}`,
      commands.map(([each]) => `.${each}`),
    ) || ' Try .help.';
  return unknownCommand(`There is no command .${name.slice(0, 40)}.${hint}`);
}

function help(topic: string | undefined, audience: Audience): Reply {
  const entry = topic === undefined ? undefined : lookUpCommand(topic, audience);
  if (entry !== undefined && 'ok' in entry) return badArguments(entry.message);
  const commands = commandsFor(audience).filter(([, each]) => entry === undefined || each === entry);
  return { ok: true, help: commands.map(([name, each]) => `${usageOf(name, each)}: ${each.about}`) };
}

/** The game cannot read a kept list, which is a file, so it is handed the gambits themselves. */
function execute(command: Command, host: ConsoleHost): Answer {
  if (command.type !== 'gambits.use') return host.execute(command);
  const kept = host.keptGambits?.().find(({ name }) => name === command.preset)?.reading;
  if (kept === undefined) return host.execute(command);
  return kept.ok ? host.execute({ type: 'gambits.set', member: command.member, gambits: kept.gambits }) : kept;
}

/** Carries out a `Command` that is written as JSON. */
export function executeJson(line: string, host: ConsoleHost): Reply {
  if (line.length > LONGEST_LINE) return TOO_LONG;
  let command: Command;
  try {
    command = JSON.parse(line);
  } catch (error) {
    return badArguments(`The line is not JSON: ${(error as Error).message.replace(/\p{Cc}/gu, ' ')}.`);
  }
  return (refuseStrayField(command) ?? execute(command, host)) as Reply;
}

/** Reads one line and carries it out. A line that is wrong changes nothing. */
export function interpret(line: string, host: ConsoleHost): Reply {
  if (line.length > LONGEST_LINE) return TOO_LONG;
  // Answers quote the line, so its control codes must not survive.
  const words = new Words(line.replace(/\p{Cc}/gu, ' '));
  const first = words.isEmpty ? '' : words.name();
  if (!first.startsWith('.'))
    return unknownCommand(
      `A command begins with a full stop.${didYouMean(
        `.${first}`,
        commandsFor(host.audience).map(([name]) => `.${name}`),
      )}`,
    );
  const name = first.slice(1);
  const entry = lookUpCommand(name, host.audience);
  if ('ok' in entry) return entry;
  let wish: Command | Errand;
  try {
    wish = entry.read(words, host.audience);
    words.end();
  } catch (error) {
    if (error instanceof BadArguments) return badArguments(`${error.message} Usage: ${usageOf(name, entry)}`);
    throw error;
  }
  if (!('errand' in wish)) return execute(wish, host) as Reply;
  return wish.errand === 'help' ? help(wish.topic, host.audience) : host.runErrand(wish);
}

/** The words that could finish the last word of a line. */
export function completions(line: string, game: Game, audience: Audience): string[] {
  const words = line.toLowerCase().split(/\s+/);
  const last = words.at(-1) ?? '';
  const entry = commandsFor(audience).find(([name]) => `.${name}` === words[0])?.[1];
  if (words.length === 1)
    return commandsFor(audience)
      .map(([name]) => `.${name}`)
      .filter((name) => name.startsWith(last));
  const { content } = game.world;
  const slot = entry?.usage.split(' ')[words.length - 2] ?? (entry?.usage.endsWith('...') ? 'WHO' : '');
  const placeholders: Record<string, readonly string[]> = {
    WHO: words[0] === '.recruit' ? Object.keys(content.member) : game.party.roster,
    FOE: Object.keys(content.foe),
    PRESET: Object.keys(content.preset),
    WANDERER: knownWanderers(game.world, game.party.leader).map(({ id }) => id),
    ITEM: Object.keys(content.item),
    NAME: Object.keys(content.status),
    COMMAND: commandsFor(audience).map(([name]) => name),
  };
  const options = slot
    .replace(/[[\].]/g, '')
    .split('|')
    .flatMap((option) => (/^[a-z-]+$/.test(option) ? [option] : (placeholders[option] ?? [])));
  return options.filter((option) => option.startsWith(last));
}
