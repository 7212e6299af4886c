import type { Summary } from '../bot/summary.ts';
import { clockTime } from '../ui/wording/names.ts';

/** How `septet sim` words its results for a person. */

const WIDTH = 80;
const BAR_WIDTH = 30;

function columns(rows: (string | number)[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map((row) => row.map((cell, column) => String(cell).padStart(widthOf(column))).join('  '));
}

function tally(title: string, entries: string[]): string[] {
  const lines = [title];
  for (const entry of entries.length === 0 ? ['none'] : entries) {
    const joined = `${lines.at(-1)}  ${entry}`;
    if (joined.length > WIDTH) lines.push(`  ${entry}`);
    else lines[lines.length - 1] = joined;
  }
  return lines;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function membersOf({ members, won }: Summary): string[] {
  return Object.entries(members).flatMap(([member, { wins, arts }]) => [
    `${member}, in ${wins} of ${won} winning parties`,
    ...tally(
      '',
      Object.entries(arts).map(([art, { uses, share }]) => `${art} ${uses} (${percent(share)})`),
    ),
  ]);
}

function varietyLines({ won, variety: { shared, builds, commonest, usables } }: Summary): string[] {
  const common = `Two wins shared ${percent(shared.floors)} of their floors, ${percent(shared.party)} of their party and ${percent(shared.treasures)} of their charms and relics.`;
  return [
    `Of ${usables.found} usable things found, ${usables.left} were left.`,
    ...(won < 2
      ? []
      : [
          common,
          ...tally(
            'Wins by build:',
            Object.entries(builds).map((entry) => entry.join(' ')),
          ),
        ]),
    ...(won < 2 || commonest === null
      ? []
      : [`The commonest piece, ${commonest.id}, was in ${percent(commonest.share)} of wins.`]),
  ];
}

export function progressBar(done: number, runs: number): string {
  return `[${'#'.repeat(Math.floor((done / runs) * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${done}/${runs} runs`;
}

export function tableOf(summary: Summary, bot: string): string {
  const { runs, won, lost, stuck, crashed, medians, flawless } = summary;
  const faults = [
    ...summary.breachList.map(
      ({ seed, tick, floor, promise, who, what }) =>
        `seed ${seed}, tick ${tick}, floor ${floor}: ${promise}: ${who} ${what}`,
    ),
    ...summary.seeds
      .filter(({ outcome }) => outcome === 'stuck' || outcome === 'crashed')
      .map(
        ({ seed, ticks: tick, floor, outcome, error }) =>
          `seed ${seed}, tick ${tick}, floor ${floor}: ${outcome}${error ? `: ${error.split('\n')[0]}` : ''}`,
      ),
  ];
  return [
    `The ${bot} bot won ${won} of ${runs}: ${lost} lost, ${stuck} stuck, ${crashed} crashed.`,
    `The median run had ${medians.wipes} wipes, took ${clockTime(medians.ticks)} and ended at level ${medians.level}.`,
    `${flawless} of ${runs} (${percent(flawless / runs)}) had no wipe.`,
    `There were ${summary.fights} fights, and someone fell in ${summary.fightsWithAFall}. ${summary.threats.answered} threats were answered, and ${summary.threats.landed} landed.`,
    ...varietyLines(summary),
    ...Object.entries(summary.bosses).map(([boss, ticks]) => `Beating ${boss} took ${clockTime(ticks)}.`),
    ...summary.seeds.flatMap(({ trial, outcome, ticks }) =>
      trial === undefined ? [] : `${trial}: ${outcome} after ${clockTime(ticks)}`,
    ),
    '',
    ...columns([
      ['Floor', 'Runs', 'Wipes', 'Median time', 'Level on arrival'],
      ...summary.floors.map((floor) => [
        floor.depth,
        floor.runs,
        floor.wipes,
        clockTime(floor.medianTicks),
        floor.level.toFixed(1),
      ]),
    ]),
    '',
    "Each art's uses, and its share of its member's damage:",
    ...membersOf(summary),
    '',
    ...tally(
      'Breaches:',
      Object.entries(summary.breaches).map((entry) => entry.join(' ')),
    ),
    ...(faults.length === 0 ? [] : ['', ...faults]),
  ].join('\n');
}
