import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { isBotName } from '../bot/bot.ts';
import type { OutsideBot } from '../bot/outside-bot.ts';
import { playRun, type Run } from '../bot/run.ts';
import { causeOf, InputError } from '../files/problems.ts';
import { Recorder } from '../files/recordings/recorder.ts';
import type { Orders, Report, Start } from './sim-threads.ts';

/** One thread of `septet sim`: it is sent a seed, and answers with the run, or with why there can be none. */

const { content, plan, bot, record, turns } = workerData as Orders;
const report = (message: Report): void => parentPort?.postMessage(message);

/** The count is odd for as long as the bot's own code runs, by which the main thread can tell that it hangs. */
async function outsideBot(file: string): Promise<OutsideBot> {
  Atomics.add(turns, 0, 1);
  const { default: decide } = await import(pathToFileURL(file).href).catch((error) => {
    throw new InputError(`--bot ${file}: it cannot be loaded: ${causeOf(error)}`);
  });
  Atomics.add(turns, 0, 1);
  if (typeof decide !== 'function') throw new InputError(`--bot ${file}: its default export should be a function`);
  return {
    name: file,
    decide: (observation) => {
      Atomics.add(turns, 0, 1);
      try {
        return decide(observation);
      } finally {
        Atomics.add(turns, 0, 1);
      }
    },
  };
}

async function play({ seed, trial }: Start): Promise<Run> {
  const player = isBotName(bot) ? bot : await outsideBot(bot);
  const camera = record === undefined ? undefined : await import('../ui/replay/camera.ts');
  let recorder: Recorder | undefined;
  const run = playRun(content, seed, { ...plan, bot: player, trial }, (game) => {
    if (record !== undefined)
      recorder = new Recorder(
        game,
        join(record, `seed-${seed}.jsonl`),
        {
          mods: [],
          overrides: [],
          carriesContent: true,
        },
        camera?.cameraOn,
      );
  });
  recorder?.close();
  if (recorder?.failure !== undefined) throw new InputError(recorder.failure);
  return run;
}

parentPort?.on('message', (start: Start) =>
  play(start).then(report, (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    report({ failure: error.message });
  }),
);
