import { physiqueOf } from '../world/bodies/stats.ts';
import type { Content } from '../world/content/content.ts';
import { NODES } from '../world/minds/catalogue.ts';
import type { FightCounts } from './fights.ts';
import { type Breach, PROMISES, type PromiseName } from './promises/watch.ts';
import type { Run } from './run.ts';
import type { Variety } from './variety.ts';
import { varietyOf } from './variety.ts';

interface MemberRecord {
  /** How many of the runs that were won they ended in the party. */
  wins: number;
  damage: number;
  /** `share` is of this member's damage, from 0 to 1. */
  arts: Record<string, { uses: number; share: number }>;
}

/** What `septet sim --json` prints. Outside `medians`, counts are totals over all runs and levels are means. */
export interface Summary {
  runs: number;
  won: number;
  lost: number;
  stuck: number;
  crashed: number;
  wipes: number;
  ticks: number;
  level: number;
  fights: number;
  fightsWithAFall: number;
  threats: FightCounts['threats'];
  /** By boss, the median ticks of the fights in which it was beaten. */
  bosses: Record<string, number>;
  medians: { wipes: number; ticks: number; level: number; fights: number; floor: number };
  /** How many runs had no wipe. */
  flawless: number;
  floors: { depth: number; runs: number; wipes: number; ticks: number; medianTicks: number; level: number }[];
  members: Record<string, MemberRecord>;
  arts: Record<string, number>;
  breaches: Record<PromiseName, number>;
  breachList: (Breach & { seed: number })[];
  nodesRun: string[];
  variety: Variety;
  seeds: Pick<Run, 'seed' | 'trial' | 'outcome' | 'ticks' | 'wipes' | 'floor' | 'level' | 'makeup' | 'error'>[];
}

function total<Key extends string>(records: readonly Record<Key, number>[], key: Key): number {
  return records.reduce((sum, record) => sum + record[key], 0);
}

function meanLevel(records: readonly { level: number }[]): number {
  return Math.round((total(records, 'level') / Math.max(1, records.length)) * 10) / 10;
}

function median<Key extends string>(records: readonly Record<Key, number>[], key: Key): number {
  const values = records.map((record) => record[key]).sort((first, second) => first - second);
  return ((values[(values.length - 1) >> 1] ?? 0) + (values[values.length >> 1] ?? 0)) / 2;
}

/** An art that was never used is listed too, since that is what a designer is looking for. */
function recordOf(content: Content, runs: readonly Run[], member: string): MemberRecord {
  const deeds = runs.flatMap((run) => run.members[member] ?? []);
  const damage = total(deeds, 'damage');
  const arts = physiqueOf(content, { from: 'member', kind: member }).arts.map(({ art }) => {
    const counts = deeds.flatMap((each) => each.arts[art] ?? []);
    return [art, { uses: total(counts, 'uses'), share: total(counts, 'damage') / Math.max(1, damage) }] as const;
  });
  const wins = runs.filter((run) => run.outcome === 'won' && run.party.includes(member)).length;
  return { wins, damage, arts: Object.fromEntries(arts) };
}

function nodesRunIn(runs: readonly Run[]): string[] {
  const failed = new Set(runs.flatMap((run) => run.failedConditions));
  return [...new Set(runs.flatMap((run) => run.passedNodes))]
    .filter((node) => NODES[node]?.kind !== 'condition' || failed.has(node))
    .sort();
}

/** The same runs give the same summary, in whatever order they finished. */
export function summarise(content: Content, finished: readonly Run[]): Summary {
  const runs = finished.toSorted((first, second) => first.seed - second.seed);
  const ending = (outcome: Run['outcome']): number => runs.filter((run) => run.outcome === outcome).length;
  const depths = [...new Set(runs.flatMap((run) => Object.keys(run.floors).map(Number)))].sort(
    (first, second) => first - second,
  );
  const arts: Record<string, number> = {};
  for (const [art, uses] of runs.flatMap((run) => Object.entries(run.arts))) arts[art] = (arts[art] ?? 0) + uses;
  const members = [...new Set(runs.flatMap((run) => Object.keys(run.members)))].sort();
  const threats = runs.map((run) => run.threats);
  const bosses = [...new Set(runs.flatMap((run) => Object.keys(run.bossTicks)))];
  const breachList = runs.flatMap(({ seed, breaches }) => breaches.map((breach) => ({ seed, ...breach })));
  const counts = PROMISES.map((name) => [name, breachList.filter(({ promise }) => promise === name).length]);
  return {
    runs: runs.length,
    won: ending('won'),
    lost: ending('lost'),
    stuck: ending('stuck'),
    crashed: ending('crashed'),
    wipes: total(runs, 'wipes'),
    ticks: total(runs, 'ticks'),
    level: meanLevel(runs),
    fights: total(runs, 'fights'),
    fightsWithAFall: total(runs, 'fightsWithAFall'),
    threats: { answered: total(threats, 'answered'), landed: total(threats, 'landed') },
    bosses: Object.fromEntries(
      bosses.map((boss) => [
        boss,
        median(
          runs.map(({ bossTicks }) => bossTicks).filter((each) => boss in each),
          boss,
        ),
      ]),
    ),
    medians: {
      wipes: median(runs, 'wipes'),
      ticks: median(runs, 'ticks'),
      level: median(runs, 'level'),
      fights: median(runs, 'fights'),
      floor: median(runs, 'floor'),
    },
    flawless: runs.filter(({ wipes }) => wipes === 0).length,
    floors: depths.map((depth) => {
      const visits = runs.flatMap((run) => run.floors[depth] ?? []);
      const [wipes, ticks] = [total(visits, 'wipes'), total(visits, 'ticks')];
      return {
        depth,
        runs: visits.length,
        wipes,
        ticks,
        medianTicks: median(visits, 'ticks'),
        level: meanLevel(visits),
      };
    }),
    members: Object.fromEntries(members.map((member) => [member, recordOf(content, runs, member)])),
    arts: Object.fromEntries(Object.entries(arts).sort(([, first], [, second]) => second - first)),
    breaches: Object.fromEntries(counts) as Summary['breaches'],
    breachList,
    nodesRun: nodesRunIn(runs),
    variety: varietyOf(runs),
    seeds: runs.map(({ seed, trial, outcome, ticks, wipes, floor, level, makeup, error }) => ({
      seed,
      ...(trial && { trial }),
      outcome,
      ticks,
      wipes,
      floor,
      level,
      makeup,
      ...(error === undefined ? {} : { error }),
    })),
  };
}

export function hasFaults({ stuck, crashed, breachList }: Summary): boolean {
  return stuck + crashed + breachList.length > 0;
}
