// Tries the built program's saves against what is too slow or too rough for the test suite. It needs a POSIX shell.
// Usage: node scripts/check-saves.js [KILLS], where 0 leaves out that slow part.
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
import xterm from '@xterm/headless';

const PROGRAM = fileURLToPath(new URL('../dist/septet.cjs', import.meta.url));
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

/** The game in a pseudo-terminal, started through `wrapper` if there is one. */
function playing(cwd, flags, { wrapper = [], ...options } = {}) {
  const [command, ...words] = [...wrapper, process.execPath, PROGRAM, '--saves', '.', ...flags];
  const child = pty.spawn(command, words, { cwd, cols: 80, rows: 24, ...options });
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  child.onData((data) => terminal.write(data));
  const exited = new Promise((done) => child.onExit(({ exitCode }) => terminal.write('', () => done(exitCode))));
  const rows = () => Array.from({ length: 24 }, (_, row) => terminal.buffer.active.getLine(row).translateToString());
  // As one line, however it was wrapped or framed.
  const text = () =>
    rows()
      .join(' ')
      .replace(/[\s│]+/g, ' ');
  const sees = async (words) => {
    for (let tries = 0; !words.test(text()); tries++) {
      if (tries === 600) {
        child.kill('SIGKILL');
        assert.fail(`the screen never showed ${words}:\n${rows().join('\n')}`);
      }
      await pause(50);
    }
  };
  return { press: (keys) => child.write(keys), exited, sees };
}

/** Chooses Continue on the title screen, and waits for an answer. */
async function continuing(folder, answer) {
  const game = playing(folder, []);
  await game.sees(/► Continue/);
  game.press('\r');
  await game.sees(answer);
  return game;
}

/** A save that fails is told of at once, and again on quitting. */
async function failsToSave(game, cause, { isTaken = false } = {}) {
  await game.sees(/PARTY/);
  game.press('.save camp\r');
  if (isTaken) {
    await game.sees(/holds another run/);
    game.press('\x1b[B');
    await game.sees(/► Replace it/);
    game.press('\r');
  }
  await game.sees(new RegExp(`Cannot save \\w+ \\S+ ${cause}`));
  game.press('\x03');
  assert.equal(await game.exited, 1);
  await game.sees(new RegExp(`The game was not saved.*${cause}`));
}

/**
 * Runs a command on a disk of its own that holds `a.json` as two slots, and has just this many bytes free. The disk goes
 * with the command, so what it held is copied to `after`.
 */
function onSmallDisk(free) {
  const steps = [
    'mkdir -p disk && mount -t tmpfs -o size=2m none disk && cd disk || exit',
    'cp ../a.json auto-1.json; cp ../a.json camp.json',
    `cat /dev/zero > filler 2> /dev/null; truncate -s -${free} filler`,
    '"$@"; status=$?',
    'rm -rf filler ../after; cp -r . ../after; exit $status',
  ];
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', `trap : INT; ${steps.join('; ')}`, 'sh'];
}

const canMount = spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0;
if (!canMount) console.log("skip  a full disk: it needs Linux's unshare");

// A save is written twice: first the old one as the previous, and then the new.
for (const saves of canMount ? [0, 0.5, 1.5] : []) {
  await check(`a full disk, with room for ${saves} saves`, async (folder, _file, good) => {
    const [command, ...words] = onSmallDisk(Math.round(good.length * saves));
    const flags = [...words, process.execPath, PROGRAM, 'run', '--load', 'camp.json'];
    const { stdout } = spawnSync(command, flags, { cwd: folder, input: '.wait 1s\n.save camp.json', encoding: 'utf8' });
    assert.match(stdout, /Cannot save to camp\.json: the disk is full/);
    const left = readdirSync(join(folder, 'after'));
    assert.deepEqual(left, ['auto-1.json', 'camp.json', ...(saves > 1 ? ['camp.json.previous'] : [])]);
    for (const name of left) assert.equal(readFileSync(join(folder, 'after', name), 'utf8'), good);
  });
}

if (canMount) {
  await check('a full disk, in play', async (folder, _file, good) => {
    const game = playing(folder, ['--load', 'auto-1'], { wrapper: onSmallDisk(0) });
    await failsToSave(game, 'the disk is full', { isTaken: true });
    for (const name of ['auto-1.json', 'camp.json'])
      assert.equal(readFileSync(join(folder, 'after', name), 'utf8'), good);
  });
}

await check('a write that the system cuts short', (folder, file, good) => {
  const { stdout } = run(folder, ['--load', 'a.json'], '.wait 1s\n.save a.json', { before: 'ulimit -f 4' });
  assert.match(stdout, /Cannot save to a\.json: the file would be larger/);
  assert.equal(readFileSync(file, 'utf8'), good);
  assert.deepEqual(readdirSync(folder), ['a.json']);
});

await check('a folder that cannot be written', async (folder, file, good) => {
  chmodSync(folder, 0o555);
  // Nothing is forbidden to root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const { stdout, stderr } = run(folder, ['--load', 'a.json'], '.save a.json', user);
  assert.match(stdout + stderr, /Cannot save to a\.json: permission was denied/);
  await failsToSave(playing(folder, ['--load', 'a'], user), 'permission was denied');
  assert.equal(readFileSync(file, 'utf8'), good);
});

for (const [name, spoil, words] of [
  ['a truncated save', (text) => text.slice(0, 1000), /cut short/],
  ['an altered save', (text) => text.replace('"wipes":0', '"wipes":1'), /checksum does not match/],
]) {
  await check(name, async (folder, file, good) => {
    writeFileSync(`${file}.previous`, good);
    writeFileSync(file, spoil(good));
    const { status, stderr } = run(folder, ['--load', 'a.json'], '');
    assert.match(stderr, words);
    assert.deepEqual([status, readFileSync(file, 'utf8')], [2, spoil(good)]);

    const game = await continuing(folder, /damaged, and was kept aside.*the save before it/);
    game.press(' ');
    await game.sees(/► Continue/);
    game.press('\r');
    await game.sees(/PARTY/);
    game.press('\x03');
    assert.deepEqual([await game.exited, readFileSync(`${file}.damaged`, 'utf8')], [0, spoil(good)]);
  });
}

async function isRefused(folder, file, words) {
  const before = readFileSync(file, 'utf8');
  const { status, stderr } = run(folder, ['--load', file], '');
  assert.match(stderr, words);
  const game = await continuing(folder, words);
  game.press('\x03');
  assert.deepEqual([status, await game.exited, readFileSync(file, 'utf8')], [2, 0, before]);
}

await check('a save from a newer version', (folder, file, good) => {
  writeFileSync(file, good.replace(/"version":\d+/, '"version":999'));
  return isRefused(folder, file, /newer version/);
});

await check('a missing mod', async (folder, file) => {
  mkdirSync(join(folder, 'mice'));
  writeFileSync(join(folder, 'mice', 'rat.yaml'), 'kind: foe\nid: rat\nname: Mouse\n');
  run(folder, ['--mod', 'mice'], '.save a.json');
  await isRefused(folder, file, /needs the mod "mice"/);
  assert.equal(run(folder, ['--load', 'a.json', '--mod', 'mice'], '').status, 0);
});

await check('two games from one slot', async (folder, _file, good) => {
  writeFileSync(join(folder, 'auto-1.json'), good);
  const games = [1, 2].map(() => playing(folder, ['--load', 'auto-1']));
  await Promise.all(games.map(({ sees }) => sees(/PARTY/)));
  assert.match(run(folder, [], '.save auto-1.json').stdout, /a running game is using/);
  for (const { press } of games) press('c\x03');
  assert.deepEqual(await Promise.all(games.map(({ exited }) => exited)), [0, 0]);
  for (const slot of ['auto-1', 'auto-2']) assert.equal(run(folder, ['--load', `${slot}.json`], '').status, 0);
  assert.equal(readdirSync(join(folder, 'recordings')).length, 2);
});

if (KILLS === 0) process.exit();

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
