import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { FileStorage } from '../src/cli/storage.ts';
import { readPastRuns, writePastRun } from '../src/files/past-runs.ts';
import { newGame } from '../src/game/new-game.ts';
import { endRun, recordOf } from '../src/game/story/run-record.ts';
import { screenOf, screenOn } from '../src/testing/screen.tsx';
import { Shell } from '../src/ui/session/shell.ts';
import { hurt } from '../src/world/battle/health.ts';
import { content, drive, SEVEN, scene } from './support/scene.ts';

const folder = mkdtempSync(join(tmpdir(), 'septet-runs-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A screen whose finished runs go to real files. */
async function screenIn(name, play = undefined) {
  const saves = join(folder, name);
  const files = new FileStorage({ saves });
  const screen = screenOf(play);
  Object.assign(screen.shell.options.storage, {
    keepRun: (record, text) => files.keepRun(record, text),
    pastRuns: () => files.pastRuns(),
  });
  return { screen, saves };
}

function slay(play, id) {
  hurt(play.world, play.body(id), play.body(id).hp, { by: play.party.leader });
  play.wait(0.1);
}

test('the Purser opens the way down, and the run goes on', () => {
  const play = drive(newGame(content, { seed: 1 }));
  play.run('.floor 6');
  expect(play.world.terrain.isWalkable({ x: 56, y: 10 })).toBe(false);
  slay(play, 'purser-1');
  expect(play.world.terrain.isWalkable({ x: 56, y: 10 })).toBe(true);
  expect(play.world.state.outcome).toBeNull();
});

test.each([
  ['a pair', []],
  ['a trio', ['oswin']],
])('%s can ring the last notes once the Stowaway is dead, and the run is told and written', async (name, others) => {
  const play = drive(newGame(content, { seed: 1 }));
  for (const line of [...others.map((member) => `.recruit ${member}`), '.floor 9']) play.run(line);
  slay(play, 'stowaway-1');
  for (const [index, member] of play.party.active.entries()) play.run(`.place ${member} 61 ${10 + [0, -1, 1][index]}`);
  const { screen, saves } = await screenIn(name, play);
  for (let beat = 0; beat < 20 && play.world.state.outcome === null; beat++) {
    play.do({ type: 'route.press' });
    screen.wait(0.2);
    play.do({ type: 'route.release' });
    screen.wait(0.2);
  }
  expect(play.world.state.outcome).toBe('won');
  expect(screen.text()).toMatchSnapshot('the light');
  screen.wait(5);
  expect(screen.text()).toContain('arrival chime');
  expect(screen.text()).not.toContain('Mira counts heads');
  screen.wait(4);
  expect(screen.text()).toContain('Tab summary');
  expect(screen.shell.session.isLively).toBe(false);
  expect(screen.text()).toMatchSnapshot();
  screen.key('tab');
  expect(screen.text()).toContain('Written to');
  const [file] = readdirSync(join(saves, 'runs')).filter((each) => each.endsWith('.txt'));
  expect(readFileSync(join(saves, 'runs', file), 'utf8')).toMatchSnapshot();
});

test.each([
  ['Tab', {}, ['tab']],
  ['Esc', {}, ['escape']],
  ['reduced motion', { reducedMotion: true }, []],
  ['a screen reader', { screenReader: true }, []],
])('%s goes straight to the whole ending', (_, preferences, keys) => {
  const play = drive(newGame(content, { seed: 1 }));
  play.run('.floor 9');
  const screen = screenOf(play);
  screen.shell.prefer(preferences);
  endRun(play.game, 'won');
  play.game.flushEvents();
  screen.key('e', 'enter');
  expect(screen.text().includes('Victory')).toBe(keys.length === 0);
  screen.key(...keys);
  expect(screen.text()).toContain('Mira counts heads');
});

test('an ironman wipe is kept as a defeat', async () => {
  const play = drive(newGame(content, { seed: 4, ironman: true, difficulty: 'hard' }));
  const { screen, saves } = await screenIn('ironman', play);
  for (const body of play.party.bodies) hurt(play.world, body, body.hp);
  screen.wait(5);
  expect(screen.text()).toContain('Defeated in Landfall');
  expect(readPastRuns(saves).records).toMatchObject([
    { hasWon: false, stakes: 'ironman', difficulty: 'hard', wipes: 1 },
  ]);
});

test('past runs are ranked by wipes and then time, each once, and a spoiled file is named', async () => {
  const { screen, saves } = await screenIn('ranked');
  const won = { ...recordOf(newGame(content)), hasWon: true };
  const runs = [
    { ...won, seed: 4, hasWon: false, ironman: true, depth: 2, wipes: 1, ticks: 9000 },
    { ...won, seed: 3, wipes: 2, ticks: 60_000 },
    { ...won, seed: 2, ticks: 90_000, farmed: 12_000 },
    { ...won, seed: 1, ticks: 80_000 },
  ];
  for (const record of [...runs, ...runs]) writePastRun(saves, record, '');
  writeFileSync(join(saves, 'runs', 'torn.json'), '{"seed":');
  screen.shell.go({ type: 'past' });
  expect(screen.text().match(/\d(?=, normal)/g)).toEqual(['1', '2', '3', '4']);
  expect(screen.text()).toMatchSnapshot();
  screen.key('escape');
  expect(screen.text()).toContain('Past runs');
});

test('seven faces, and then the whole record, fit 80x24', async () => {
  const play = drive(newGame(content, { seed: 1 }));
  for (const member of SEVEN.slice(2)) play.run(`.recruit ${member}`);
  const { screen, saves } = await screenIn('seven', play);
  play.world.state.outcome = 'won';
  expect(screen.text()).toContain('Written to');
  screen.shell.session.aftermath.summaryNote = 'Written to runs/seed-1.txt';
  expect(screen.text()).toMatchSnapshot();
  screen.key('tab', 'down');
  expect(screen.text()).toMatchSnapshot();
  expect(readPastRuns(saves).records[0].summary).toContain('Members found 7 of 12');
});

test('a win under --dev is marked, ranked last and not unmarked by loading it, and any run can be read', async () => {
  const play = drive(newGame(content, { seed: 1 }));
  const { screen, saves } = await screenIn('developing', play);
  screen.shell.options.storage.marks = () => ['--dev'];
  play.world.state.outcome = 'won';
  expect(screen.text()).toContain('Seed 1, normal, --dev');
  writePastRun(saves, recordOf(play.game), 'Won fairly.');
  writePastRun(saves, { ...recordOf(play.game), seed: 2, hasWon: false, depth: 4 }, '');
  screen.key('escape');
  screen.shell.go({ type: 'past' });
  expect(screen.text()).toContain('dev Victory');
  screen.key('enter');
  expect(screen.text()).toContain('The text of its summary is gone.');
  screen.key('escape', 'down');
  expect(screen.text()).toMatchSnapshot();
  screen.key('enter');
  expect(screen.text()).toMatchSnapshot();
});

test.each([
  [{}, '  1', 'Seed 1, normal\n'],
  [{ set: ['hud.column=auto', 'switch.bell=on', 'keys.order-hold=9'] }, '  1', 'Seed 1, normal\n'],
  [{ set: ['difficulty.normal.hp=0.5'] }, 'set', 'Seed 1, normal, --set\n'],
  [{ mod: ['examples/starter'] }, 'mod', 'Seed 1, normal, --mod\n'],
  [{ map: 'maps/heartwood.yaml' }, 'map', 'Seed 1, normal, --map\n'],
])('a win under %j is listed as "%s"', async (flags, rank, terms) => {
  const saves = mkdtempSync(join(folder, 'flagged-'));
  const storage = new FileStorage({ saves, seed: 1, stakes: 'story', ...flags });
  const run = storage.begin(storage.defaults);
  const shell = new Shell({ storage, audience: 'player', clock: () => 0 });
  const screen = screenOn(shell);
  shell.play(run);
  run.game.world.state.outcome = 'won';
  writePastRun(saves, { ...recordOf(run.game), seed: 2, wipes: 9 }, '');
  screen.text();
  screen.key('escape');
  shell.go({ type: 'past' });
  expect(screen.text()).toMatch(new RegExp(`${rank} Victory.* 1, normal`));
  expect(screen.text().match(/\d(?=, normal)/g)).toEqual(rank === '  1' ? ['1', '2'] : ['2', '1']);
  expect(readPastRuns(saves).records.find(({ seed }) => seed === 1).summary).toContain(terms);
});

test('a summary that cannot be written says why', () => {
  mkdirSync(join(folder, 'blocked'));
  writeFileSync(join(folder, 'blocked', 'runs'), '');
  expect(() => writePastRun(join(folder, 'blocked'), recordOf(newGame(content)), '')).toThrow(
    /Cannot write the summary/,
  );
});

test('no old line of the log stands under "Victory"', () => {
  const mod = '- { kind: foe, id: imp, name: Imp, oblivious: true, onDefeat: [{ win: true }] }';
  const game = scene(
    `
    #####
    #@Si#
    #####`,
    { mod, roster: ['kael'], legend: { S: { script: [{ say: 'No fishing.' }] }, i: { foe: 'imp' } } },
  );
  const screen = screenOf(game);
  screen.key('right');
  screen.wait(1);
  game.run('.down imp-1');
  expect(screen.text()).toContain('Victory');
  expect(screen.text()).not.toContain('No fishing');
});
