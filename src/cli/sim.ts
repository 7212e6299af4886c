import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BotName } from '../bot/bot.ts';
import type { Skill } from '../bot/player.ts';
import { SKILLS } from '../bot/player.ts';
import type { Plan, Run } from '../bot/run.ts';
import { hasFaults, summarise } from '../bot/summary.ts';
import { loadContent } from '../files/content/loading.ts';
import { packageRoot } from '../files/locations.ts';
import { InputError, suggestion } from '../files/problems.ts';
import { trialsInOrder } from '../game/trials.ts';
import type { Content } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';
import type { Stakes } from '../world/content/stakes.ts';
import { plainWord } from '../world/spelling.ts';
import { checkRank } from './run-maker.ts';
import { progressBar, tableOf } from './sim-table.ts';

export interface SimOptions {
  seeds?: string;
  seed?: number;
  bot: BotName;
  without?: string;
  trials?: boolean;
  jobs?: number;
  floors?: string;
  json?: boolean;
  map?: string;
  mod?: string[];
  set?: string[];
  difficulty?: Difficulty;
  stakes?: Stakes;
  rank?: number;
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

function skillsOf({ without, bot }: SimOptions): Skill[] {
  if (without !== undefined && bot !== 'careful')
    throw new InputError(`--without ${without}: it is for the careful bot only`);
  return (without?.split(',') ?? []).map((word) => {
    const skill = SKILLS.find((each) => each === plainWord(word));
    if (skill === undefined)
      throw new InputError(`--without ${without}: there is no "${word}"${suggestion(word, SKILLS)}`);
    return skill;
  });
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

/** What one run has of its own. A trial's seed only numbers it. */
type Start = Pick<Run, 'seed' | 'trial'>;

/** Each thread takes the next seed as it finishes one, so that a long run holds up no other. */
async function playAll(content: Content, plan: Plan, starts: Start[], jobs: number, record?: string): Promise<Run[]> {
  const runs: Run[] = [];
  const waiting = starts.toReversed();
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r${' '.repeat(PROGRESS_WIDTH)}\r${text}`);
  const workers = Array.from(
    { length: Math.min(jobs, starts.length) },
    () => new Worker(join(packageRoot(), 'dist', 'sim-worker.js'), { workerData: { content, plan, record } }),
  );
  const keepBusy = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      const next = (): void => (waiting.length === 0 ? resolve() : worker.postMessage(waiting.pop()));
      worker.on('error', reject).on('message', (run: Run | { failure: string }) => {
        if ('failure' in run) return reject(new InputError(run.failure));
        show(progressBar(runs.push(run), starts.length));
        next();
      });
      next();
    });
  show(progressBar(0, starts.length));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    show('');
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return runs;
}

interface Batch {
  content: Content;
  starts: Start[];
  plan: Plan;
}

async function newRuns(options: SimOptions): Promise<Batch> {
  const { bot, difficulty, stakes, rank } = options;
  const seeds = seedsOf(options.seeds ?? String(options.seed ?? DEFAULT_SEEDS));
  const { content, map, warnings } = await loadContent({ mods: options.mod, map: options.map, overrides: options.set });
  checkRank(content, rank ?? 0);
  const plan = { bot, map, difficulty, stakes, rank, without: skillsOf(options), floors: floorsOf(content, options) };
  for (const warning of warnings) console.error(warning);
  const trials = trialsInOrder(content).map(({ id }, index) => ({ seed: index + 1, trial: id }));
  return { content, starts: options.trials ? trials : seeds.map((seed) => ({ seed })), plan };
}

async function savedRun(options: SimOptions, name: string): Promise<Batch> {
  const { FileStorage } = await import('./storage.ts');
  const { game } = new FileStorage(options, true).loadAsGiven(name);
  const { content, state } = game.world;
  if (state.outcome !== null) throw new InputError(`--load ${name}: that run is over`);
  const floors = floorsOf(content, options);
  return {
    content,
    starts: [{ seed: state.seed }],
    plan: {
      bot: options.bot,
      without: skillsOf(options),
      map: state.startMap ?? undefined,
      floors,
      saved: game.snapshot(),
    },
  };
}

export async function sim(options: SimOptions): Promise<number> {
  const { bot, jobs = Math.min(MOST_JOBS, availableParallelism()) } = options;
  if (jobs < 1 || jobs > MOST_JOBS) throw new InputError(`--jobs ${jobs}: it should be from 1 to ${MOST_JOBS}`);
  const { content, starts, plan } = await (options.load === undefined
    ? newRuns(options)
    : savedRun(options, options.load));
  const summary = summarise(content, await playAll(content, plan, starts, jobs, options.record));
  console.log(options.json ? JSON.stringify({ bot, ...summary }) : tableOf(summary, bot));
  return hasFaults(summary) ? 1 : 0;
}
