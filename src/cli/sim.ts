import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isBotName } from '../bot/bot.ts';
import type { Skill } from '../bot/player.ts';
import { SKILLS } from '../bot/player.ts';
import type { Plan } from '../bot/run.ts';
import { hasFaults, summarise } from '../bot/summary.ts';
import { loadContent } from '../files/content/loading.ts';
import { InputError, suggestion } from '../files/problems.ts';
import { trialsInOrder } from '../game/trials.ts';
import type { Content } from '../world/content/content.ts';
import type { Difficulty } from '../world/content/settings.ts';
import type { Stakes } from '../world/content/stakes.ts';
import { plainWord } from '../world/spelling.ts';
import { checkRank } from './run-maker.ts';
import { tableOf } from './sim-table.ts';
import { type Batch, playAll } from './sim-threads.ts';

export interface SimOptions {
  seeds?: string;
  seed?: number;
  bot: string;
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

function checkBot(bot: string): void {
  if (!isBotName(bot) && !statSync(bot, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`--bot ${bot}: it should be careful, idle, masher, or the file of a JavaScript module`);
}

async function newRuns(options: SimOptions): Promise<Batch> {
  const { bot, difficulty, stakes, rank } = options;
  const seeds = seedsOf(options.seeds ?? String(options.seed ?? DEFAULT_SEEDS));
  const { content, map, warnings } = await loadContent({ mods: options.mod, map: options.map, overrides: options.set });
  checkRank(content, rank ?? 0);
  const plan = { map, difficulty, stakes, rank, without: skillsOf(options), floors: floorsOf(content, options) };
  for (const warning of warnings) console.error(warning);
  const trials = trialsInOrder(content).map(({ id }, index) => ({ seed: index + 1, trial: id }));
  return { content, starts: options.trials ? trials : seeds.map((seed) => ({ seed })), plan, bot };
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
    bot: options.bot,
    plan: {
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
  checkBot(bot);
  const batch = await (options.load === undefined ? newRuns(options) : savedRun(options, options.load));
  const summary = summarise(batch.content, await playAll({ ...batch, record: options.record }, jobs));
  console.log(options.json ? JSON.stringify({ bot, ...summary }) : tableOf(summary, bot));
  return hasFaults(summary) ? 1 : 0;
}
