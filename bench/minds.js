// Times a tick with no foes, 20 and 200, and checks that the cost grows no faster than their number.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, loadContent } from '../dist/index.js';

const SIDE = 45;
const MIDDLE = SIDE >> 1;
const WIDTH = 130;
const SQUAD = 4;
const TICKS = 300;
const ROUNDS = 5;
const MOST_GROWTH = 12;
const MOST_SLEEPING_SHARE = 0.1;
const KINDS = process.argv.length > 2 ? process.argv.slice(2) : ['rat', 'hound', 'scavenger', 'android'];

// The foes are harmless and the party does not strike, so that as many are awake at the end as at the start.
const mod = (kind) =>
  `- { kind: foe, id: subject, extends: ${kind}, attack: 0, hp: 100000, floors: [], memorySeconds: 600 }`;
const CJK = 0x4e00;

/** A pillared hall with the leader in the middle. Squads stand all over it, or asleep in a second hall far away. */
function mapOf(count, isAsleep) {
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => {
      if (x === 0 || y === 0 || y === SIDE - 1 || x === WIDTH - 1 || (x >= SIDE - 1 && x < WIDTH - SIDE)) return '#';
      return x % 6 === 0 && y % 6 === 0 ? '%' : '.';
    }),
  );
  rows[MIDDLE][MIDDLE] = '@';
  const legend = {};
  const span = 29;
  for (let placed = 0, index = 0; placed < count; index++) {
    // A stride that shares no factor with the area spreads any number of foes evenly.
    const spot = (index * 347) % (span * span);
    const x = MIDDLE - 14 + (spot % span) + (isAsleep ? WIDTH - SIDE : 0);
    const y = MIDDLE - 14 + Math.floor(spot / span);
    if (rows[y][x] !== '.') continue;
    const squad = Math.floor(placed++ / SQUAD);
    rows[y][x] = String.fromCodePoint(CJK + squad);
    legend[rows[y][x]] = { foe: 'subject', squad: `squad-${squad}` };
  }
  return { kind: 'map', id: 'benchmark', legend, grid: rows.map((row) => row.join('')).join('\n') };
}

async function load(kind, count, isAsleep) {
  const folder = mkdtempSync(join(tmpdir(), 'septet-bench-'));
  try {
    writeFileSync(join(folder, 'benchmark.yaml'), `${mod(kind)}\n- ${JSON.stringify(mapOf(count, isAsleep))}\n`);
    return (await loadContent({ mods: [folder], overrides: ['party.startingRoster=kael'] })).content;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Microseconds of processor time for one tick, while the leader walks up and down. */
function timeTicks(content, isAsleep) {
  const game = createGame({ content, map: 'benchmark', seed: 1 });
  const { leader } = game.party;
  const { foes } = game.world.crowd;
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      if (tick % 10 === 0) game.execute({ type: 'step', direction: tick % 80 < 40 ? 'east' : 'west' });
      Object.assign(leader, { hp: 100, drawn: false, statuses: [] });
      for (const foe of foes) foe.statuses.length = 0;
      game.tick();
    }
  };
  for (const foe of isAsleep ? [] : foes) {
    game.world.crowd.setAggro(foe, leader.id, 1);
    Object.assign(foe.mind, { alertness: 'aggressive', lastSensed: { x: leader.x, y: leader.y, at: 0 } });
  }
  play(40);
  const before = process.cpuUsage();
  play(TICKS);
  const { user, system } = process.cpuUsage(before);
  const strays = foes.filter((foe) => foe.hp <= 0 || foe.mind.asleep !== isAsleep).length;
  if (strays > 0) throw new Error(`${strays} of ${foes.length} foes are not ${isAsleep ? 'asleep' : 'awake'}.`);
  return (user + system) / TICKS;
}

const table = {};
for (const kind of KINDS) {
  const cases = [];
  for (const [count, isAsleep] of [
    [0, false],
    [20, false],
    [200, false],
    [200, true],
  ])
    cases.push({ content: await load(kind, count, isAsleep), isAsleep, best: Number.POSITIVE_INFINITY });
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of cases) each.best = Math.min(each.best, timeTicks(each.content, each.isAsleep));
  }
  const [none, few, many, sleeping] = cases.map(({ best }) => best);
  const growth = (many - none) / (few - none);
  const share = (sleeping - none) / (many - none);
  if (growth > MOST_GROWTH || share > MOST_SLEEPING_SHARE) process.exitCode = 1;
  table[kind] = {
    'none, µs': Math.round(none),
    '20 awake': Math.round(few),
    '200 awake': Math.round(many),
    '200 asleep': Math.round(sleeping),
    [`growth (at most ${MOST_GROWTH})`]: Number(growth.toFixed(1)),
    'asleep / awake': Number(share.toFixed(3)),
  };
}
console.table(table);
