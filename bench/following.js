// Walks a party of seven through every scenario of the Moving AI grid benchmarks in a folder.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, loadContent } from '../dist/index.js';

const SEVEN = ['kael', 'mira', 'bryn', 'oswin', 'tala', 'ferro', 'pike'];
const TICKS_TO_GATHER = 100;
const NEAR = 10;
const ROUNDING = 0.001;

const linesOf = (file) => readFileSync(file, 'utf8').trim().split(/\r?\n/);
const distance = (first, second) => Math.max(Math.abs(first.x - second.x), Math.abs(first.y - second.y));

function readScenarios(file) {
  return linesOf(file)
    .slice(1)
    .map((line) => {
      const [startX, startY, goalX, goalY, length] = line.split(/\s+/).slice(4).map(Number);
      return { start: { x: startX, y: startY }, goal: { x: goalX, y: goalY }, length };
    });
}

function gridOf(rows, start) {
  return rows.map((row, y) => (y === start.y ? `${row.slice(0, start.x)}@${row.slice(start.x + 1)}` : row)).join('\n');
}

/** Reads the map once as a player's `--map` would be read. Each scenario then only moves its start. */
async function load(rows, start) {
  const folder = mkdtempSync(join(tmpdir(), 'septet-bench-'));
  try {
    const file = join(folder, 'map.yaml');
    writeFileSync(file, `kind: map\nid: benchmark\ngrid: ${JSON.stringify(gridOf(rows, start))}\n`);
    return await loadContent({ map: file, overrides: [`party.startingRoster=${SEVEN}`, 'companion.recovery=ask'] });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function walk({ content, map }, rows, { start, goal, length }) {
  const drawn = { ...content.map[map], grid: gridOf(rows, start) };
  const game = createGame({ content: { ...content, map: { ...content.map, [map]: drawn } }, map });
  const [leader, ...followers] = game.party.bodies;
  game.execute({ type: 'goto', goal, heedless: true });
  let steps = 0;
  for (let tick = 0; tick < length * 20 + 100 && game.host.journey !== null; tick++) {
    const from = { x: leader.x, y: leader.y };
    game.tick();
    steps += distance(from, leader);
  }
  for (let tick = 0; tick < TICKS_TO_GATHER; tick++) game.tick();
  return {
    steps,
    isShortest: distance(leader, goal) === 0 && steps >= length / Math.SQRT2 - ROUNDING && steps <= length + ROUNDING,
    farthest: Math.max(...followers.map((body) => distance(body, leader))),
  };
}

async function measure(file) {
  const rows = linesOf(file)
    .slice(4)
    .map((row) => row.replace(/[^.]/g, '#'));
  const scenarios = readScenarios(`${file}.scen`);
  const loaded = await load(rows, scenarios[0].start);
  const walks = scenarios.map((scenario) => ({ ...scenario, ...walk(loaded, rows, scenario) }));
  for (const missed of walks.filter(({ isShortest, farthest }) => !isShortest || farthest > NEAR)) {
    console.error(`Missed on ${file}: ${JSON.stringify(missed)}`);
    process.exitCode = 1;
  }
  return {
    scenarios: walks.length,
    'steps within bounds': walks.filter(({ isShortest }) => isShortest).length,
    [`all within ${NEAR} cells`]: walks.filter(({ farthest }) => farthest <= NEAR).length,
    'farthest follower': Math.max(...walks.map(({ farthest }) => farthest)),
    'longest walk': Math.max(...walks.map(({ steps }) => steps)),
  };
}

const folder = process.argv[2] ?? '';
const files = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];
const maps = files.filter((name) => name.endsWith('.map') && files.includes(`${name}.scen`));
if (maps.length === 0) {
  console.error('Usage: npm run bench following FOLDER, where FOLDER holds NAME.map and NAME.map.scen files.');
  process.exit(2);
}
const table = {};
for (const name of maps) table[name] = await measure(join(folder, name));
console.table(table);
