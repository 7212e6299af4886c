import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { isBotName } from '../bot/bot.ts';
import { type Plan, type Run, unplayedRun } from '../bot/run.ts';
import { packageRoot } from '../files/locations.ts';
import { InputError } from '../files/problems.ts';
import type { Content } from '../world/content/content.ts';
import { progressBar } from './sim-table.ts';

/** Plays a sim's runs on threads. */

/** What one run has of its own. A trial's seed only numbers it. */
export type Start = Pick<Run, 'seed' | 'trial'>;

export interface Batch {
  content: Content;
  starts: Start[];
  plan: Omit<Plan, 'bot'>;
  /** One of the game's, or the file of a module. */
  bot: string;
  record?: string | undefined;
}

export type Orders = Omit<Batch, 'starts'> & { turns: Int32Array };
export type Report = Run | { failure: string };

/** How long a user's bot may take over one turn, in seconds. */
const PATIENCE = 5;
/** The progress bar is erased with spaces, which a terminal with no escape codes understands too. */
const PROGRESS_WIDTH = 52;

function startThread({ starts: _, ...batch }: Batch): { worker: Worker; turns: Int32Array } {
  const turns = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(join(packageRoot(), 'dist', 'sim-worker.js'), {
    workerData: { ...batch, turns },
    stdout: true,
  });
  // What a bot prints must not get into the table or the JSON.
  worker.stdout.on('data', (bytes) => process.stderr.write(bytes));
  return { worker, turns };
}

async function playOn(
  { worker, turns }: ReturnType<typeof startThread>,
  start: Start,
  { bot, plan }: Batch,
): Promise<Run> {
  let watchdog: NodeJS.Timeout | undefined;
  const report = await new Promise<Report>((resolve, reject) => {
    const blame = (what: string): void =>
      isBotName(bot)
        ? reject(new Error(`A thread ${what}`))
        : resolve({ ...unplayedRun(start.seed, { ...plan, ...start }), error: `The bot ${bot} ${what}` });
    let last = { turn: 0, seconds: 0 };
    watchdog = setInterval(() => {
      const turn = Atomics.load(turns, 0);
      last = { turn, seconds: turn === last.turn && turn % 2 === 1 ? last.seconds + 1 : 0 };
      if (last.seconds >= PATIENCE) blame(`gave no answer in ${PATIENCE} seconds.`);
    }, 1000);
    worker.removeAllListeners('error').removeAllListeners('exit');
    worker
      .once('message', resolve)
      .on('error', (error) => blame(`threw ${error.stack ?? error}`))
      .on('exit', () => blame('stopped before the run was over.'));
    worker.postMessage(start);
  }).finally(() => clearInterval(watchdog));
  if ('failure' in report) throw new InputError(report.failure);
  return report;
}

/** Each thread takes the next seed as it finishes one, so that a long run holds up no other. */
export async function playAll(batch: Batch, jobs: number): Promise<Run[]> {
  const runs: Run[] = [];
  const waiting = batch.starts.toReversed();
  const workers = new Set<Worker>();
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r${' '.repeat(PROGRESS_WIDTH)}\r${text}`);

  const keepBusy = async (): Promise<void> => {
    let thread: ReturnType<typeof startThread> | undefined;
    for (let start = waiting.pop(); start !== undefined; start = waiting.pop()) {
      thread ??= startThread(batch);
      workers.add(thread.worker);
      runs.push(await playOn(thread, start, batch));
      show(progressBar(runs.length, batch.starts.length));
      if (isBotName(batch.bot)) continue;
      // A user's bot is loaded afresh for each run, so that what it remembers of one cannot change another.
      workers.delete(thread.worker);
      await thread.worker.terminate();
      thread = undefined;
    }
  };

  show(progressBar(0, batch.starts.length));
  try {
    await Promise.all(Array.from({ length: jobs }, keepBusy));
  } finally {
    waiting.length = 0;
    show('');
    await Promise.all([...workers].map((worker) => worker.terminate()));
  }
  return runs;
}
