// Tries the built program's saves against what is too slow or too rough for the test suite. It needs a POSIX shell.
// Usage: node scripts/check-saves.js [KILLS]
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pty from '@lydell/node-pty';

const PROGRAM = fileURLToPath(new URL('../dist/septet.js', import.meta.url));
const KILLS = Number(process.argv[2] ?? 200);
const NOBODY = 65_534;

function run(cwd, flags, input, { before = ':', ...options } = {}) {
  const words = ['-c', `${before}; exec "$@"`, 'sh', process.execPath, PROGRAM, 'run', ...flags];
  return spawnSync('sh', words, { cwd, input, encoding: 'utf8', ...options });
}

/** Each check has a folder that holds one good save, `a.json`. */
async function check(name, work) {
  const folder = mkdtempSync(join(tmpdir(), 'septet-'));
  try {
    run(folder, [], '.save a.json');
    const file = join(folder, 'a.json');
    const note = await work(folder, file, readFileSync(file, 'utf8'));
    console.log(`ok    ${name}${note ? `: ${note}` : ''}`);
  } catch (error) {
    console.log(`FAIL  ${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true, force: true });
  }
}

function playing(cwd, flags) {
  const child = pty.spawn(process.execPath, [PROGRAM, '--saves', '.', ...flags], { cwd, cols: 80, rows: 24 });
  let output = '';
  const exited = new Promise((done) => child.onExit(({ exitCode }) => done(exitCode)));
  const shown = new Promise((done) =>
    child.onData((data) => {
      output += data;
      if (output.includes('PARTY')) done();
    }),
  );
  return { child, exited, ready: Promise.race([shown, exited]) };
}

await check('a write that the system cuts short', (folder, file, good) => {
  const { stdout } = run(folder, ['--load', 'a.json'], '.wait 1s\n.save a.json', { before: 'ulimit -f 4' });
  assert.match(stdout, /Cannot save to a\.json: the file would be larger/);
  assert.equal(readFileSync(file, 'utf8'), good);
  assert.deepEqual(readdirSync(folder), ['a.json']);
});

await check('a folder that cannot be written', (folder, file, good) => {
  chmodSync(folder, 0o555);
  // Nothing is forbidden to root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const { stdout, stderr } = run(folder, ['--load', 'a.json'], '.save a.json', user);
  assert.match(stdout + stderr, /Cannot save to a\.json: permission was denied/);
  assert.equal(readFileSync(file, 'utf8'), good);
});

for (const [name, spoil, words] of [
  ['a truncated save', (text) => text.slice(0, 1000), /cut short/],
  ['an altered save', (text) => text.replace('"wipes":0', '"wipes":1'), /checksum does not match/],
  ['a save from a newer version', (text) => text.replace(/"version":\d+/, '"version":999'), /newer version/],
]) {
  await check(name, (folder, file, good) => {
    writeFileSync(file, spoil(good));
    const { status, stderr } = run(folder, ['--load', 'a.json'], '');
    assert.match(stderr, words);
    assert.deepEqual([status, readFileSync(file, 'utf8')], [2, spoil(good)]);
  });
}

await check('a missing mod', (folder) => {
  mkdirSync(join(folder, 'mice'));
  writeFileSync(join(folder, 'mice', 'rat.yaml'), 'kind: foe\nid: rat\nname: Mouse\n');
  run(folder, ['--mod', 'mice'], '.save b.json');
  assert.match(run(folder, ['--load', 'b.json'], '').stderr, /needs the mod "mice"/);
  assert.equal(run(folder, ['--load', 'b.json', '--mod', 'mice'], '').status, 0);
});

await check('two games from one slot', async (folder, _file, good) => {
  writeFileSync(join(folder, 'auto-1.json'), good);
  const games = [1, 2].map(() => playing(folder, ['--load', 'auto-1']));
  await Promise.all(games.map(({ ready }) => ready));
  for (const { child } of games) child.write('c\x03');
  assert.deepEqual(await Promise.all(games.map(({ exited }) => exited)), [0, 0]);
  for (const slot of ['auto-1', 'auto-2']) assert.equal(run(folder, ['--load', `${slot}.json`], '').status, 0);
  assert.equal(readdirSync(join(folder, 'recordings')).length, 2);
});

await check(`killed at ${KILLS} random instants while saving`, async (folder, file) => {
  let confirmed = 0;
  const halfWritten = new Set();
  // Each game goes on from what the last one left, and the one after the last kill only loads.
  for (let round = 0; round <= KILLS; round++) {
    const child = spawn(process.execPath, [PROGRAM, 'run', '--load', file], { stdio: ['pipe', 'pipe', 'inherit'] });
    const closed = once(child, 'close');
    child.stdin.on('error', () => {}).write(`.state\n${`.wait 1t\n.save ${file}\n`.repeat(300)}`);
    const answers = [];
    const hasSaved = new Promise((done) =>
      createInterface({ input: child.stdout }).on('line', (line) => answers.push(line) === 3 && done()),
    );
    await Promise.race([hasSaved, closed]);
    await pause(Math.random() * 80);
    child.kill('SIGKILL');
    await closed;
    const tick = JSON.parse(answers[0] ?? '{}').state?.tick;
    assert.ok(tick >= confirmed, `after kill ${round} it went on from tick ${tick}, and had saved tick ${confirmed}`);
    confirmed = tick + answers.filter((line) => line.includes('"file"')).length;
    for (const name of readdirSync(folder)) if (name.includes('.tmp-')) halfWritten.add(name);
  }
  assert.ok(existsSync(`${file}.previous`), 'nothing was ever saved');
  assert.equal(run(folder, ['--load', `${file}.previous`], '').status, 0);
  const left = readdirSync(folder).filter((name) => name.includes('.tmp-')).length;
  return `${confirmed} saves; ${halfWritten.size} kills came in the middle of a write, and ${left} scraps are left`;
});
