import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import untildify from 'untildify';
import { packageRoot } from '../files/locations.ts';
import { causeOf, InputError, withoutControlCodes } from '../files/problems.ts';
import { plainWord } from '../world/spelling.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';
import { keepSignalsFromLibraries } from './signals.ts';

/** The command line. Each command's own code is loaded only when it is asked for. */

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It should be a whole number, 0 or more.');
  return Number(text);
}

function portNumber(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('It should be from 0 to 65535.');
  return Number(text);
}

const NEW_RUN_ONLY = ['map', 'seed', 'difficulty', 'ironman', 'stakes', 'rank'];

/** PowerShell and `--flag=~/x` leave the tilde to the program. */
const path = (text: string): string => untildify(text);
const paths = (text: string, earlier: string[] = []): string[] => [...earlier, path(text)];
const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withContentOptions(command: Command): Command {
  return command
    .option('--map <file>', 'start on this map, as floor 0', path)
    .option('--mod <dir>', 'lay a mod over the content (repeatable)', paths)
    .option('--set <key=value>', 'change a setting; a list is comma-separated (repeatable)', repeated)
    .addOption(new Option('--difficulty <level>', 'how strong the foes are').choices(['easy', 'normal', 'hard']))
    .addOption(new Option('--stakes <stakes>', 'what a wipe costs').choices(['story', 'expedition', 'ironman']))
    .option('--rank <n>', 'add the rules of each rank up to this one', wholeNumber);
}

function withStartOptions(command: Command): Command {
  return withContentOptions(command)
    .option('--seed <n>', 'the seed of a new run', wholeNumber)
    .option('--load <file>', 'go on from a save', path)
    .option('--saves <dir>', 'keep saves in this folder', path)
    .addOption(new Option('--ironman', 'the same as --stakes ironman').conflicts('stakes'))
    .addOption(
      new Option('--trial <id>', 'play one trial')
        .argParser(plainWord)
        .conflicts([...NEW_RUN_ONLY, 'load', 'new', 'daily']),
    );
}

const inspectOption = (): Option =>
  new Option('--inspect [page]', "show the running charts in a browser; stately sends them to Stately's own page")
    .choices(['local', 'stately'])
    .preset('local');

/** As the replay's clock shows it, in ticks. */
function moment(text: string): number {
  if (!/^(\d{1,6}:){0,2}\d{1,9}(\.\d+)?$/.test(text))
    throw new InvalidArgumentError('It should be a time such as 12:30, or seconds.');
  return Math.round(text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * TICKS_PER_SECOND);
}

const exitWith = (status: number): void => {
  process.exitCode = status;
};

const { version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as { version: string };

const program = new Command('septet')
  .description('A party roguelike for the terminal.')
  .version(version)
  .exitOverride()
  .enablePositionalOptions();

withStartOptions(program)
  .addOption(new Option('--new', 'start a run at once').conflicts('load'))
  .addOption(new Option('--pace <pace>', 'run in real time, or wait for each key').choices(['real', 'turn']))
  .addOption(new Option('--daily', "take the seed from today's date").conflicts(['seed', 'load']))
  .option('--host', 'let up to six friends join over SSH')
  .addOption(new Option('--listen <address>', 'host on this address (default: 127.0.0.1)').implies({ host: true }))
  .addOption(
    new Option('--port <n>', 'host on this port; 0 takes any (default: 7077)')
      .argParser(portNumber)
      .implies({ host: true }),
  )
  .addOption(inspectOption())
  .option('--dev', "allow the console's development commands, and reload content when it changes")
  .option('--ascii', 'draw with ASCII characters only')
  .option('--screen-reader', 'say what happens in plain lines, at turn pace, and draw nothing')
  .allowExcessArguments()
  .action(async (options) => {
    const [stray] = program.args;
    if (stray !== undefined)
      throw new InputError(
        `septet: unknown command "${stray}"; the commands are ${program.commands.map((each) => each.name()).join(', ')}.`,
      );
    await (await import('./play.ts')).play(options);
  });

// Commander checks the options on each side of a command's name apart, and would drop in silence what does not apply.
program.hook('preAction', (_program, command) => {
  const given = command.optsWithGlobals();
  const isGiven = (option: Option): boolean => given[option.attributeName()] !== undefined;
  const stray = program.options.filter(isGiven).find(({ long }) => !command.options.some((own) => own.long === long));
  if (stray !== undefined) throw new InputError(`septet ${command.name()} does not take ${stray.long}.`);
  const rival = NEW_RUN_ONLY.find((name) => given[name] !== undefined);
  if (given.load !== undefined && rival !== undefined) throw new InputError(`--load cannot be used with --${rival}.`);
});

/** Options may come before the command's name as well as after it. */
const optionsOf = <Options>(command: Command): Options => command.optsWithGlobals() as Options;

withStartOptions(program.command('run'))
  .description('run console commands from a file or standard input, and answer each in JSON')
  .argument('[script]', 'a file of commands', path)
  .option('--record <file>', 'record the run, with its content, for "septet replay"', path)
  .option('--ascii', 'answer .screen with ASCII characters only')
  .allowExcessArguments(false)
  .action(async (script, _options, command) =>
    exitWith(await (await import('./run.ts')).run(script, optionsOf(command))),
  );

withContentOptions(program.command('sim'))
  .description("let a bot play whole runs, and count every breach of the companions' promises")
  .option('--seeds <seeds>', 'the seeds to play, such as 1-200 or 3,7,9 (default: 1-10)')
  .addOption(new Option('--seed <n>', 'play one seed').argParser(wholeNumber).conflicts('seeds'))
  .addOption(new Option('--load <file>', 'play one run, on from a save').argParser(path).conflicts(['seeds', 'floors']))
  .option('--saves <dir>', 'the folder in which --load looks for a slot', path)
  .option('--bot <bot>', 'who plays: careful, idle, masher, or a module of your own', path, 'careful')
  .option('--without <list>', 'the careful bot, less any of switching, ground, items and builds')
  .addOption(
    new Option('--trials', 'play each trial once, in place of runs').conflicts([
      'seeds',
      'seed',
      'load',
      'floors',
      'map',
      'difficulty',
      'stakes',
      'rank',
    ]),
  )
  .option('--jobs <n>', 'how many runs at once (default: one for each core)', wholeNumber)
  .option('--floors <floors>', 'the floors to start on and to clear, such as 1-3 (default: all)')
  .option('--record <dir>', 'record each run, with its content, as seed-N.jsonl in this folder', path)
  .option('--json', 'answer in JSON')
  .allowExcessArguments(false)
  .action(async (_options, command) => exitWith(await (await import('./sim.ts')).sim(optionsOf(command))));

program
  .command('replay')
  .description('show a recorded run, with pause, speed and seek')
  .argument('<file>', 'a recording; those of your own games are in "recordings", beside the saves', path)
  .option('--verify', 'only check it, and name the first tick that differs')
  .addOption(inspectOption().conflicts(['verify', 'cast']))
  .addOption(
    new Option('--cast <file>', 'write it as an asciicast, in place of showing it').argParser(path).conflicts('verify'),
  )
  .option('--from <time>', 'where the cast begins, such as 12:30', moment)
  .option('--to <time>', 'where it ends', moment)
  .option('--mod <dir>', 'a mod that it was played with (repeatable)', paths)
  .option('--map <file>', 'the map that it was started on', path)
  .option('--ascii', 'draw with ASCII characters only')
  .allowExcessArguments(false)
  .action(async (file, _options, command) =>
    exitWith(await (await import('./replay.ts')).replay(file, optionsOf(command))),
  );

program
  .command('nodes')
  .description('list the nodes that behaviour trees are made of')
  .option('--json', 'answer in JSON')
  .allowExcessArguments(false)
  .action(async (options) => (await import('./modding.ts')).listNodes(options));

program
  .command('charts')
  .description('write the statecharts, from the real machines')
  .argument('[chart...]', 'which to write, such as party or member; without any, all')
  .addOption(new Option('--format <format>', 'how to draw them').choices(['mermaid', 'svg']).default('mermaid'))
  .option('--out <dir>', 'write a file for each into this folder, instead of printing', path)
  .action(async (names, options) => (await import('./charts.ts')).writeCharts(names, options));

program
  .command('validate')
  .description('check content, maps and mods, and list every problem')
  .argument('[path...]', 'mods or files to check; without any, the shipped content')
  .option('--json', 'answer in JSON')
  .action(async (files, options) => exitWith((await import('./modding.ts')).validate(files.map(path), options)));

program
  .command('mod')
  .description('make a mod')
  .command('new')
  .description('write a small working mod to start from')
  .argument('<dir>', 'a new or empty folder', path)
  .allowExcessArguments(false)
  .action(async (folder) => (await import('./modding.ts')).newMod(folder));

// A reader that has gone away, as `head` does, is no failure. On a terminal, the command itself ends and saves.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  if (process.stdout.isTTY) return;
  console.error(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(1);
});

keepSignalsFromLibraries();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? 0 : 2);
  else if (error instanceof InputError) {
    console.error(withoutControlCodes(error.message));
    exitWith(2);
  } else throw error;
});
