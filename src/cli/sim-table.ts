import type { Summary } from '../bot/summary.ts';
import { TICKS_PER_SECOND } from '../world/time.ts';

/** How `septet sim` words its results for a person. */

const WIDTH = 80;
const BAR_WIDTH = 30;

function clock(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function columns(rows: (string | number)[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map((row) => row.map((cell, column) => String(cell).padStart(widthOf(column))).join('  '));
}

function tally(title: string, counts: Record<string, number>): string[] {
  const entries = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
  const lines = [`${title}:`];
  for (const entry of entries.length === 0 ? ['none'] : entries) {
    const joined = `${lines.at(-1)}  ${entry}`;
    if (joined.length > WIDTH) lines.push(`  ${entry}`);
    else lines[lines.length - 1] = joined;
  }
  return lines;
}

export function progressBar(done: number, runs: number): string {
  return `[${'#'.repeat(Math.floor((done / runs) * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${done}/${runs} runs`;
}

export function tableOf(summary: Summary, bot: string): string {
  const { runs, won, lost, stuck, crashed, wipes, ticks, level } = summary;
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
    `A run averaged ${(wipes / runs).toFixed(2)} wipes and ${clock(ticks / runs)}, and ended at level ${level}.`,
    '',
    ...columns([
      ['Floor', 'Runs', 'Wipes', 'Mean time', 'Level on arrival'],
      ...summary.floors.map((floor) => [
        floor.depth,
        floor.runs,
        floor.wipes,
        clock(floor.ticks / floor.runs),
        floor.level.toFixed(1),
      ]),
    ]),
    '',
    ...tally('Arts used', summary.arts),
    '',
    ...tally('Breaches', summary.breaches),
    ...(faults.length === 0 ? [] : ['', ...faults]),
  ].join('\n');
}
