import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BotName } from '../bot/bot.ts';
import type { Plan, Run } from '../bot/run.ts';
import { hasFaults, summarise } from '../bot/summary.ts';
import { loadContent } from '../files/content/loading.ts';
import { packageRoot } from '../files/locations.ts';
import { InputError } from '../files/problems.ts';
import type { Content } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';
import { progressBar, tableOf } from './sim-table.ts';

export interface SimOptions {
  seeds?: string;
  seed?: number;
  bot: BotName;
  jobs?: number;
  floors?: string;
  json?: boolean;
  map?: string;
  mod?: string[];
  set?: string[];
  difficulty?: Difficulty;
  record?: string;
  load?: string;
  saves?: string;
}

const DEFAULT_SEEDS = '1-10';
const MOST_RUNS = 100_000;
const MOST_JOBS = 64;
/** The progress bar is erased with spaces, which a terminal with no escape codes understands too. */
const PROGRESS_WIDTH = 52;

function rangeOf(option: string, text: string, range: string = text): Plan['floors'] {
  const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range.trim()) ?? [];
  if (first === undefined || Number(last) < Number(first))
    throw new InputError(`${option} ${text}: it should be a number, or a range from low to high such as 1-3`);
  return { first: Number(first), last: Number(last) };
}

function seedsOf(text: string): number[] {
  const ranges = text.split(',').map((range) => rangeOf('--seeds', text, range));
  if (ranges.reduce((count, { first, last }) => count + last - first + 1, 0) > MOST_RUNS)
    throw new InputError(`--seeds ${text}: that is more than ${MOST_RUNS} runs`);
  const each = ranges.flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, step) => first + step));
  return [...new Set(each)];
}

function floorsOf(content: Content, { floors: text, map }: SimOptions): Plan['floors'] {
  const depths = [0, ...Object.values(content.floor).map(({ depth }) => depth)];
  const deepest = Math.max(...depths);
  if (text === undefined) return { first: 0, last: deepest };
  const floors = rangeOf('--floors', text);
  if (!depths.includes(floors.first) || !depths.includes(floors.last))
    throw new InputError(`--floors ${text}: the floors go from 0 to ${deepest}`);
  if (map !== undefined && floors.first > 0)
    throw new InputError(`--floors ${text}: --map is floor 0, so it would never be played`);
  return floors;
}

/** Each thread takes the next seed as it finishes one, so that a long run holds up no other. */
async function playAll(content: Content, plan: Plan, seeds: number[], jobs: number, record?: string): Promise<Run[]> {
  const runs: Run[] = [];
  const waiting = seeds.toReversed();
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r${' '.repeat(PROGRESS_WIDTH)}\r${text}`);
  const workers = Array.from(
    { length: Math.min(jobs, seeds.length) },
    () => new Worker(join(packageRoot(), 'dist', 'sim-worker.js'), { workerData: { content, plan, record } }),
  );
  const keepBusy = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      const next = (): void => (waiting.length === 0 ? resolve() : worker.postMessage(waiting.pop()));
      worker.on('error', reject).on('message', (run: Run | { failure: string }) => {
        if ('failure' in run) return reject(new InputError(run.failure));
        show(progressBar(runs.push(run), seeds.length));
        next();
      });
      next();
    });
  show(progressBar(0, seeds.length));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    show('');
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return runs;
}

interface Start {
  content: Content;
  seeds: number[];
  plan: Plan;
}

async function newRuns(options: SimOptions): Promise<Start> {
  const { bot, difficulty } = options;
  const seeds = seedsOf(options.seeds ?? String(options.seed ?? DEFAULT_SEEDS));
  const { content, map, warnings } = await loadContent({ mods: options.mod, map: options.map, overrides: options.set });
  const plan = { bot, map, difficulty, floors: floorsOf(content, options) };
  for (const warning of warnings) console.error(warning);
  return { content, seeds, plan };
}

async function savedRun(options: SimOptions, name: string): Promise<Start> {
  const { FileStorage } = await import('./storage.ts');
  const { game } = new FileStorage(options, true).loadAsGiven(name);
  const { content, state } = game.world;
  if (state.outcome !== null) throw new InputError(`--load ${name}: that run is over`);
  const floors = floorsOf(content, options);
  return {
    content,
    seeds: [state.seed],
    plan: { bot: options.bot, map: state.startMap ?? undefined, floors, saved: game.snapshot() },
  };
}

export async function sim(options: SimOptions): Promise<number> {
  const { bot, jobs = Math.min(MOST_JOBS, availableParallelism()) } = options;
  if (jobs < 1 || jobs > MOST_JOBS) throw new InputError(`--jobs ${jobs}: it should be from 1 to ${MOST_JOBS}`);
  const { content, seeds, plan } = await (options.load === undefined
    ? newRuns(options)
    : savedRun(options, options.load));
  const summary = summarise(content, await playAll(content, plan, seeds, jobs, options.record));
  console.log(options.json ? JSON.stringify({ bot, ...summary }) : tableOf(summary, bot));
  return hasFaults(summary) ? 1 : 0;
}
