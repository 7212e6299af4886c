import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';
import { PROGRAM, septet } from './support/program.ts';

const MAP = 'kind: map\nid: yard\ngrid: |\n  ########\n  #......#\n  #..@...#\n  ########\n';

function expectOneMessage({ status, stdout, stderr }, pattern) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(pattern);
  expect(stderr.trim().split('\n')).toHaveLength(1);
}

test('run answers each line in JSON, goes on after a refusal, and writes no file', () => {
  const cwd = folderWith({ 'yard.yaml': MAP });
  const input =
    '# a comment\n\n.recruit Bryn\n.key f\n.bench 1\n.key c\n.wait 0.51s\n.state\n.events\n.screen 100x30\n';
  const result = septet(['run', '--map', 'yard.yaml', '--saves', 'saves'], { input, cwd });
  const [recruit, , bench, , , { state }, { events }, { screen }] = result.answers();
  expect([result.status, recruit]).toEqual([0, { ok: true }]);
  expect(bench).toEqual({ ok: false, reason: 'in-battle', message: "The party can't be changed during a fight." });
  expect(state).toMatchObject({
    tick: 11,
    floor: 0,
    outcome: null,
    party: { active: ['mira', 'bryn', 'kael'], inBattle: true },
  });
  expect(events).toContainEqual(expect.objectContaining({ tick: 0, type: 'party.changed' }));
  expect(screen.map((row) => row.length)).toEqual(new Array(30).fill(100));
  expect(screen.join('\n')).toContain('Bryn joined the party');
  expect(readdirSync(cwd)).toEqual(['yard.yaml']);
});

test('a menu holds time, and neither it nor a key is in the hash', () => {
  const stateAfter = (input) =>
    septet(['run'], { input: `${input}\n.state\n` })
      .answers()
      .at(-1).state;
  expect(stateAfter('.key p\n.wait 5s\n.key escape\n.key c\n.wait 1s')).toEqual(stateAfter('.switch next\n.wait 1s'));
});

test('each .screen shows the panels as they are by then', () => {
  const [before, , after] = septet(['run'], { input: '.screen\n.recruit bryn\n.screen\n' }).answers();
  expect([before, after].map(({ screen }) => screen.join('\n').includes('Bryn joined'))).toEqual([false, true]);
});

test('an auto column slides in and out while nobody reads the screen', () => {
  const input = '.key x\n.wait 0.5s\n.screen\n.key escape\n.wait 0.5s\n.screen\n';
  const screens = septet(['run', '--set', 'hud.column=auto'], { input })
    .answers()
    .flatMap(({ screen }) => screen?.join('\n') ?? []);
  expect(screens.map((screen) => screen.includes('PARTY'))).toEqual([true, false]);
});

test('the screen fades right out in a wipe, and the word stays', () => {
  const { screen } = septet(['run'], { input: '.wipe\n.wait 72t\n.screen\n' }).answers().at(-1);
  expect(screen.join(' ').replace(/ +/g, ' ').trim()).toBe('Defeated You will wake at Landfall');
});

test('a saved game goes on with its map and settings, and the same hash', () => {
  const cwd = folderWith({ 'yard.yaml': MAP });
  const after = '.recruit bryn\n.wait 10s\n.state\n';
  const first = septet(['run', '--map', 'yard.yaml', '--set', 'party.maxActive=2'], {
    input: `.spawn rat 6 1\n.wait 1s\n.save one.json\n${after}`,
    cwd,
  });
  const second = septet(['run', '--load', 'one.json'], { input: after, cwd });
  expect(second.answers().at(-1)).toEqual(first.answers().at(-1));
  expect(second.answers().at(-1).state.party.reserve).toEqual(['bryn']);
});

test('a save that needs a mod is refused by its name without it', () => {
  const cwd = folderWith();
  const mod = folderWith({ 'rat.yaml': 'kind: foe\nid: rat\nhp: 5\n' });
  septet(['run', '--mod', mod], { input: '.save one.json\n', cwd });
  expectOneMessage(septet(['run', '--load', 'one.json'], { cwd }), new RegExp(`needs the mod "${basename(mod)}"`));
  expect(septet(['run', '--load', 'one.json', '--mod', mod], { cwd }).status).toBe(0);
});

test('a mistyped line is answered, and makes the exit status 2 at the end', () => {
  const result = septet(['run'], { input: '.recrut bryn\n.wait soon\n.state\n' });
  expect(result.answers().map(({ ok, reason }) => reason ?? ok)).toEqual(['unknown-command', 'bad-arguments', true]);
  expect(result.status).toBe(2);
});

test.each([[[]], [['run']]])(
  'bad input to septet %j gives one clear message and status 2, and loses no file',
  (command) => {
    const cwd = folderWith({ 'broken.yaml': MAP.replace('@.', '@x') });
    const start = (...flags) => septet([...command, '--saves', 'saves', ...flags], { cwd });
    expectOneMessage(start('--map', 'broken.yaml'), /^broken\.yaml:6: unknown map character "x"/);
    expectOneMessage(
      start('--set', 'party.maxActiv=3'),
      /unknown setting "party\.maxActiv"; did you mean "party\.maxActive"/,
    );
    expectOneMessage(start('--seed', 'abc'), /whole number/);

    septet(['run'], { input: '.save good.json\n', cwd });
    const damaged = readFileSync(join(cwd, 'good.json'), 'utf8').replace('"tick":0', '"tick":1');
    writeFileSync(join(cwd, 'bad.json'), damaged);
    expectOneMessage(start('--load', 'bad.json'), /bad\.json: it is damaged/);
    expect(readFileSync(join(cwd, 'bad.json'), 'utf8')).toBe(damaged);
    expect(readdirSync(cwd).sort()).toEqual(['bad.json', 'broken.yaml', 'good.json']);
  },
);

test('with no terminal it says so in one line and points to septet run', () => {
  expectOneMessage(septet(['--saves', folderWith()]), /needs a terminal.*septet run/);
});

test.each([[[]], [['run']], [['sim']], [['validate']]])('septet %j has help', (command) => {
  expect(septet([...command, '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: septet') });
});

test('--version names the release', () => {
  expect(septet(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('options before a command count, and are refused where they do not apply', () => {
  const stateOf = (...flags) => septet(flags, { input: '.state\n' }).stdout;
  expect(stateOf('--seed', '3', 'run')).toBe(stateOf('run', '--seed', '3'));
  expectOneMessage(septet(['--daily', 'run']), /septet run does not take --daily/);
  expectOneMessage(septet(['--mod', 'ogres', 'validate']), /septet validate does not take --mod/);
  expectOneMessage(septet(['--seed', '3', 'run', '--load', 'a.json']), /--load cannot be used with --seed/);
});

test.each([[['charts']], [['nodes']], [['run']]])('septet %j ends quietly when its reader has gone', async (flags) => {
  const child = spawn(process.execPath, [PROGRAM, ...flags]);
  child.stdout.destroy();
  child.stdin.on('error', () => {}).end('.state\n');
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([errors.join(''), status]).toEqual(['', 0]);
});
