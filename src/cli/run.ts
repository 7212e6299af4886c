import {
  type ConsoleHost,
  executeJson,
  interpret,
  isMistake,
  LONGEST_LINE,
  type Reply,
} from '../console/interpreter.ts';
import { isWaitOver } from '../console/solution.ts';
import { publicState } from '../console/state.ts';
import { causeOf, InputError, printableJson } from '../files/problems.ts';
import { linesIn, readText } from '../files/text.ts';
import { isSameFile } from '../files/writing.ts';
import { observe } from '../game/observation.ts';
import { cameraOn } from '../ui/replay/camera.ts';
import { ScriptedPlayer } from '../ui/scripted-player.ts';
import type { Run } from '../ui/session/storage.ts';
import type { GameEvent } from '../world/events.ts';
import type { StartOptions } from './run-maker.ts';
import { FileStorage } from './storage.ts';

const MOST_MEGABYTES = 64;

function linesOf(script: string | undefined): Iterable<string> | AsyncIterable<string> {
  if (script === undefined || script === '-') return linesIn(process.stdin.setEncoding('utf8'), LONGEST_LINE);
  try {
    return readText(script, MOST_MEGABYTES).split('\n');
  } catch (error) {
    throw new InputError(`Cannot read ${script}: ${causeOf(error)}.`);
  }
}

function firstRun(storage: FileStorage, { load, trial, seed = 1 }: StartOptions): Run {
  if (load !== undefined) return storage.loadAsGiven(load);
  return trial === undefined ? storage.begin({ ...storage.defaults, seed }) : storage.beginTrial(trial, 'real');
}

/** One line in, one line of JSON out, with no terminal and no clock. */
export async function run(
  script: string | undefined,
  options: StartOptions & { record?: string; ascii?: boolean },
): Promise<number> {
  const storage = new FileStorage(options, true);
  const { game } = firstRun(storage, options);
  const lines = linesOf(script);
  const player = new ScriptedPlayer(storage, { game, pace: 'real' }, options.ascii);
  const { record, load, map } = options;
  if (record !== undefined) {
    const inputs = [script, load && storage.fileNamed(load), map];
    if (inputs.some((input) => input !== undefined && isSameFile(input, record)))
      throw new InputError(`Cannot record to ${record}: this run is reading that file.`);
    storage.cameraOn = cameraOn;
    storage.recordToFile(player.session.run, record);
  }
  const events: GameEvent[] = [];
  let assertion: string | undefined;
  game.onEvent((event) => {
    events.push(event);
    if (event.type === 'tree.asserted') assertion ??= event.message;
  });

  const runErrand: ConsoleHost['runErrand'] = (errand): Reply => {
    switch (errand.errand) {
      case 'state':
        return { ok: true, state: publicState(game) };
      case 'observe':
        return { ok: true, observation: observe(game) };
      case 'events':
        return { ok: true, events: events.splice(0) };
      case 'screen':
        return { ok: true, screen: player.screen(errand) };
      case 'save':
        return errand.file === undefined
          ? storage.save(player.session.run, undefined, true)
          : storage.saveToFile(player.session.run, errand.file);
      case 'key':
        player.key(errand.key, errand.phases);
        return { ok: true };
      case 'wait':
        player.wait(errand.ticks, () => isWaitOver(game, errand));
        return { ok: true };
    }
  };
  const host: ConsoleHost = {
    audience: 'script',
    execute: (command) => player.execute(command),
    runErrand,
    keptGambits: () => storage.keptGambits(),
  };

  let mistake: string | undefined;
  let number = 0;
  for await (const written of lines) {
    const line = written.length > LONGEST_LINE ? written : written.trim();
    number++;
    if (line === '' || line.startsWith('#')) continue;
    const answer = line.startsWith('{') ? executeJson(line, host) : interpret(line, host);
    const reply: Reply = assertion === undefined ? answer : { ok: false, reason: 'assert', message: assertion };
    if (!reply.ok && isMistake(reply)) mistake ??= `${script ?? 'standard input'}:${number}: ${reply.message}`;
    process.stdout.write(`${printableJson(reply)}\n`);
    if (assertion !== undefined) break;
  }
  player.close();
  storage.recorder?.close();
  if (storage.recorder?.failure !== undefined) throw new InputError(storage.recorder.failure);
  if (assertion !== undefined) {
    console.error(assertion);
    return 1;
  }
  if (mistake !== undefined) throw new InputError(mistake);
  return 0;
}
