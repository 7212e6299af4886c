// Measures the game beside its yardsticks, all in one run. Usage: npm run bench [-- MEASURE...]
import { spawnSync } from 'node:child_process';
import { availableParallelism, loadavg } from 'node:os';
import { frames, largeMap } from './frames.js';
import { crowd, ground, memory } from './rules.js';
import { seats, slowLine } from './seats.js';
import { keyToScreen, startUp } from './terminal.js';
import { wholeRun } from './whole-run.js';

/** Memory comes first, before the yardsticks have taken any. */
const MEASURES = {
  memory,
  frames,
  start: startUp,
  keys: keyToScreen,
  seats,
  line: slowLine,
  run: wholeRun,
  crowd,
  ground,
  map: largeMap,
};

/** These print tables of their own and take arguments, so each runs alone, and only when it is named. */
const STUDIES = ['minds', 'following', 'farming'];

const wanted = process.argv.slice(2);
if (STUDIES.includes(wanted[0]))
  process.exit(
    spawnSync(process.execPath, [`bench/${wanted[0]}.js`, ...wanted.slice(1)], { stdio: 'inherit' }).status ?? 1,
  );
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  console.error(
    `There is no measure "${unknown}"; they are ${Object.keys(MEASURES).join(', ')}, and by themselves ${STUDIES.join(', ')}.`,
  );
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

const table = [['Measure', 'Septet', 'Beside', 'Ratio', 'At most', 'Holds'], ...rows];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
for (const row of table)
  console.log(
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
console.log(`\nNode ${process.versions.node}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}.`);
process.exit(rows.every((row) => row.at(-1) !== 'NO') ? 0 : 1);
