// Measures the game beside its yardsticks, all in one run. Usage: npm run bench [-- MEASURE...]
import { availableParallelism, loadavg } from 'node:os';
import { frames, largeMap } from './frames.js';
import { crowd, ground, memory, wholeRun } from './rules.js';
import { keyToScreen, startUp } from './terminal.js';

/** Memory comes first, before the yardsticks have taken any. */
const MEASURES = { memory, frames, start: startUp, keys: keyToScreen, run: wholeRun, crowd, ground, map: largeMap };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  console.error(`There is no measure "${unknown}"; they are ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

const rows = [];
const shown = (ratio) => (ratio < 0.1 ? `1/${Math.round(1 / ratio)}` : ratio.toFixed(2));
const amount = (value, unit) => `${Number(value.toPrecision(3))} ${unit}`;
function report(measure, own, beside, theirs, unit, limit) {
  const ratio = own / theirs;
  rows.push([
    measure,
    amount(own, unit),
    `${beside}, ${amount(theirs, unit)}`,
    shown(ratio),
    limit === undefined ? '' : shown(limit),
    limit === undefined ? '' : ratio <= limit ? 'yes' : 'NO',
  ]);
}

for (const [name, measure] of Object.entries(MEASURES))
  if (wanted.length === 0 || wanted.includes(name)) await measure(report);

const shared = [['Measure', 'Septet', 'Beside', 'Ratio', 'At most', 'Holds'], ...rows];
const widths = shared[0].map((_, column) => Math.max(...shared.map((row) => row[column].length)));
for (const row of shared)
  console.log(
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
console.log(`\nNode ${process.versions.node}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}.`);
process.exit(rows.every((row) => row.at(-1) !== 'NO') ? 0 : 1);
