import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { playRun } from '../src/bot/run.ts';
import { summarise } from '../src/bot/summary.ts';
import { content } from './support/scene.ts';

const folder = mkdtempSync(join(tmpdir(), 'septet-sim-'));
afterAll(() => rmSync(folder, { recursive: true }));

const sim = (...words) => spawnSync(process.execPath, ['dist/septet.cjs', 'sim', ...words], { encoding: 'utf8' });

function mapFile(id, row, legend = '{ r: { foe: rat } }') {
  const file = join(folder, `${id}.yaml`);
  const wall = '#'.repeat(row.length);
  writeFileSync(file, `kind: map\nid: ${id}\nlegend: ${legend}\ngrid: |\n  ${wall}\n  ${row}\n  ${wall}\n`);
  return file;
}

const KEPT = { blocked: 0, hazard: 0, leftBehind: 0, lost: 0, dithering: 0, overreach: 0, passive: 0, reckless: 0 };

test.each(['careful', 'idle'])('the %s bot plays the town with no breach, crash or stuck run', (bot) => {
  const { status, stdout, stderr } = sim('--seeds', '2', '--floors', '0', '--bot', bot, '--json');
  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({ runs: 1, stuck: 0, crashed: 0, breachList: [], breaches: KEPT });
  expect(summary.nodesRun).toEqual(expect.arrayContaining(['melee-attack', 'is-dead']));
  expect([status, stderr]).toEqual([0, '']);
});

test('the bot plays on from a save, named by its file or its slot, and changes neither', () => {
  const file = join(folder, 'den.json');
  const map = mapFile('den', '#.@.......r#');
  const script = { encoding: 'utf8', input: `.wait 2\n.save ${file}\n` };
  spawnSync(process.execPath, ['dist/septet.cjs', 'run', '--map', map, '--seed', '9'], script);
  const before = readFileSync(file, 'utf8');
  const { status, stdout } = sim('--load', file, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { runs: 1, won: 1, breaches: KEPT }]);
  expect(sim('--load', 'den', '--saves', folder, '--json').stdout).toBe(stdout);
  expect(readFileSync(file, 'utf8')).toBe(before);
  expect(sim('--load', file, '--seeds', '1-2')).toMatchObject({ status: 2, stdout: '' });
  expect(sim('--load', 'lair', '--saves', folder).stderr).toContain('lair');
});

test('the results do not depend on how many runs are played at once', () => {
  const play = (jobs) => sim('--map', mapFile('rats', '#.@.....r.r#'), '--seeds', '1-3,7', '--jobs', jobs).stdout;
  const table = play('1');
  expect(table).toContain('won 4 of 4');
  expect(play('3')).toBe(table);
});

test('a run starts on the first of its floors with a party to match, and is won by leaving the last', () => {
  let bag = {};
  const run = playRun(content, 1, { bot: 'careful', floors: { first: 3, last: 3 } }, ({ world }) => {
    bag = { ...world.state.bag };
  });
  expect(run).toMatchObject({ outcome: 'won', floor: 4 });
  expect(Object.keys(run.floors)).toEqual(['3']);
  expect(run.floors[3].level).toBe(content.floor.heartwood.level);
  expect(Object.keys(bag).map((item) => content.item[item].type)).toEqual(expect.arrayContaining(['weapon', 'armour']));
});

test("the summary gives medians, and each art's share of its member's damage", () => {
  const idle = playRun(content, 1, { bot: 'idle', floors: { first: 0, last: 0 } }, () => {
    throw new Error('only its shape is wanted');
  });
  const members = { kael: { damage: 200, arts: { backslash: { uses: 2, damage: 50 } } } };
  const runs = [0, 1, 3, 9].map((wipes, seed) => ({ ...idle, seed, wipes, members, party: ['kael'] }));
  const summary = summarise(content, [{ ...runs[0], outcome: 'won' }, ...runs.slice(1)]);
  expect(summary).toMatchObject({ medians: { wipes: 2 }, flawless: 1 });
  expect(summary.members.kael).toMatchObject({
    wins: 1,
    arts: { backslash: { uses: 8, share: 0.25 }, rally: { uses: 0, share: 0 } },
  });
});

test('a run that cannot get on is stuck after five game minutes, and exits 1', () => {
  const { status, stdout } = sim('--map', mapFile('glass', '#.@.=.r#'), '--seed', '4');
  expect(stdout).toContain('seed 4, tick 6020, floor 0: stuck');
  expect(status).toBe(1);
});

test('a run is lost at its tenth wipe, which is no fault', () => {
  const map = mapFile('doom', '#.@......t#', '{ t: { foe: tusker, level: 60 } }');
  const { status, stdout } = sim('--map', map, '--seed', '1', '--bot', 'idle', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ won: 0, lost: 1, wipes: 10 });
  expect(status).toBe(0);
});

test('a breach is listed with its seed and tick, and exits 1', () => {
  const slow = ['--set', 'companion.walkSpeed=0.5', '--set', 'companion.catchUpSpeed=0.5'];
  const { status, stdout } = sim('--map', mapFile('hall', `#.@${'.'.repeat(60)}#`), '--seed', '5', ...slow);
  expect(stdout).toMatch(/seed 5, tick \d+, floor 0: lost: mira/);
  expect(status).toBe(1);
});

test('a crash ends its own run and is reported', () => {
  const run = playRun(content, 1, { bot: 'idle', floors: { first: 0, last: 0 } }, (game) =>
    game.onEvent(() => {
      throw new Error('the roof fell in');
    }),
  );
  expect(summarise(content, [run])).toMatchObject({
    crashed: 1,
    seeds: [{ error: expect.stringContaining('the roof fell in') }],
  });
});

test.each([
  ['--seeds', '9-1'],
  ['--seeds', 'many'],
  ['--seeds', '1-99999999'],
  ['--floors', '2-40'],
  ['--jobs', '0'],
  ['--bot', 'reckless'],
  ['--without', 'swiching'],
  ['--set', 'no.such=1'],
])('sim %s %s is refused in one line', (option, value) => {
  const { status, stdout, stderr } = sim(option, value);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(value)]);
});

test('a run is stuck even while the foes of a hunting field go on dying', () => {
  const mod = join(folder, 'no-floor-3.yaml');
  writeFileSync(mod, '{ kind: floor, id: heartwood, remove: true }');
  const { status, stdout } = sim('--mod', mod, '--floors', '2-4', '--seed', '1', '--json');
  expect([status, JSON.parse(stdout).stuck]).toEqual([1, 1]);
});
