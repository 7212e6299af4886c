import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { Run } from '../bot/run.ts';
import { type Plan, playRun } from '../bot/run.ts';
import { Recorder } from '../files/recordings/recorder.ts';
import type { Content } from '../world/content/content.ts';

/** One thread of `septet sim`: it is sent a seed, and answers with the run, or with why it could not be recorded. */

const { content, plan, record } = workerData as { content: Content; plan: Plan; record: string | undefined };

parentPort?.on('message', ({ seed, trial }: Pick<Run, 'seed' | 'trial'>) => {
  let recorder: Recorder | undefined;
  const run = playRun(content, seed, { ...plan, trial }, (game) => {
    if (record === undefined) return;
    recorder = new Recorder(game, join(record, `seed-${seed}.jsonl`), {
      mods: [],
      overrides: [],
      carriesContent: true,
    });
  });
  recorder?.close();
  parentPort?.postMessage(recorder?.failure === undefined ? run : { failure: recorder.failure });
});
