// Installs the game outside the checkout, in each way that a user might, and plays it there.
// Usage: node scripts/check-install.js [SOURCE[:WAY]...], such as "tarball git:global". Without any, all six.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const scratch = mkdtempSync(join(tmpdir(), 'septet-install-'));
const COMPILER = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const isWindows = process.platform === 'win32';
// The settings that `npm run` hands down are the checkout's, and a user has none of them.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

// npm 12 refuses a git URL without it.
const ALLOW_GIT = { npm_config_allow_git: 'all' };

function run(command, flags, cwd, { input = '', env = {} } = {}) {
  const options = {
    cwd,
    input,
    encoding: 'utf8',
    env: { ...inherited, ...ALLOW_GIT, ...env },
    shell: isWindows,
    stdio: 'pipe',
  };
  // Windows runs npm's commands only through a shell, which would split a path at its spaces.
  const [program, ...words] = [command, ...flags].map((word) => (isWindows ? `"${word}"` : word));
  const { status, error, stdout, stderr } = spawnSync(program, words, options);
  if (status === 0) return stdout;
  const lastLines = `${stdout}${stderr}`.trim().split('\n').slice(-20).join('\n');
  throw new Error(`${command} ${flags.join(' ')} failed:\n${error?.message ?? lastLines}`);
}

const npm = (flags, cwd) => run('npm', [...flags, '--no-audit', '--no-fund', '--prefer-offline'], cwd);

function plays(cwd, command, flags) {
  const data = join(cwd, 'data');
  const input = '.key right\n.floor 1\n.wait 1s\n.screen\n.save\n';
  const output = run(command, [...flags, 'run'], cwd, { input, env: { XDG_DATA_HOME: data, LOCALAPPDATA: data } });
  const [, , , { screen }, { file }] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.match(screen[0], /floor 1/);
  assert.ok(
    existsSync(file) && (process.platform === 'darwin' || file.startsWith(data)),
    `${file} is not in the user's data folder`,
  );
  assert.match(run(command, [...flags, 'validate'], cwd), /No problems/);
  // This alone needs a package that is not built into the program.
  assert.match(run(command, [...flags, 'charts', 'wipe', '--format', 'svg'], cwd), /<svg/);
}

const CONSUMER = `import { createGame, type Game } from 'septet';
const game: Game = createGame({ seed: 2 });
// @ts-expect-error The types are real: there is no such command.
const wrong = (): unknown => game.execute({ type: 'fly' });
console.log(game.party.active.length, typeof wrong);
`;

function imports(cwd) {
  writeFileSync(join(cwd, 'consumer.mts'), CONSUMER);
  const flags = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2023', 'consumer.mts'];
  run(process.execPath, [COMPILER, ...flags], cwd);
  // rot.js's own types need --skipLibCheck, under which an import of a missing package would pass as `any`.
  const compiled = run(process.execPath, [COMPILER, ...flags, '--listFilesOnly'], cwd).split(/\r?\n/);
  for (const file of compiled.filter((each) => each.includes('septet/dist/types'))) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()['"]([\w@][\w:-]*)/g))
      assert.ok(name in dependencies, `${file} needs "${name}", which is not among the dependencies`);
  }
  assert.equal(run(process.execPath, ['consumer.mjs'], cwd).trim(), '2 function');
}

/** The code of a page's examples, as a reader would copy it. */
function examplesOn(page) {
  const text = readFileSync(join(root, 'docs', page), 'utf8');
  return [...text.matchAll(/^( *)```[jt]s\n(.*?)^\1```/gms)].map(([, indent, code]) =>
    code.replaceAll(`\n${indent}`, '\n').trimStart(),
  );
}

/** An example says what it prints, in a comment after each `console.log`. */
function runsTheManual(cwd) {
  const program = join(cwd, 'node_modules', 'septet', 'dist', 'septet.cjs');
  const node = (...flags) => run(process.execPath, flags, cwd, { env: { CI: '', NO_COLOR: '1' } });
  const [[inspecting, snapshot], [game], [service], [bot]] = [
    'inspecting.md',
    'command-line.md',
    'companions.md',
    'bots.md',
  ].map(examplesOn);
  const printing = { inspecting, game, service };
  for (const [name, code] of Object.entries(printing)) writeFileSync(join(cwd, `${name}.mts`), code);
  writeFileSync(join(cwd, 'screen.test.ts'), snapshot);
  writeFileSync(join(cwd, 'bot.mjs'), bot);
  node(program, 'mod', 'new', 'ogres');

  const strict = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2023'];
  node(COMPILER, ...strict, ...Object.keys(printing).map((name) => `${name}.mts`));
  node(COMPILER, ...strict, '--noEmit', 'screen.test.ts');
  for (const [name, code] of Object.entries(printing))
    assert.deepEqual(
      node(`${name}.mjs`).trim().split(/\r?\n/),
      [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line),
    );
  assert.match(node(join(cwd, 'node_modules', 'vitest', 'vitest.mjs'), 'run', '--update'), /Snapshots +2 written/);

  const example = join(cwd, 'node_modules', 'septet', 'examples', 'bots', 'explorer.mjs');
  assert.equal(JSON.parse(node(program, 'sim', '--bot', example, '--seed', '1', '--floors', '1', '--json')).won, 1);
  writeFileSync(join(cwd, 'yard.yaml'), 'kind: map\nid: yard\ngrid: "#@..#"\n');
  assert.equal(
    JSON.parse(node(program, 'sim', '--bot', './bot.mjs', '--seed', '1', '--map', 'yard.yaml', '--json')).won,
    1,
  );
}

/** The package is ES modules only, which `require` and Node 10 are not promised. */
function lints(tarball) {
  const tool = (name) => join(root, 'node_modules', '.bin', name);
  run(tool('publint'), ['--strict', tarball], root);
  run(tool('attw'), [tarball, '--profile', 'esm-only'], root);
}

const WAYS = {
  npx: (source, cwd) => plays(cwd, 'npx', ['--yes', '--prefer-offline', `--package=${source}`, 'septet']),
  local: (source, cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
    npm(['install', source, `vitest@${devDependencies.vitest}`, '@statelyai/inspect'], cwd);
    plays(cwd, join(cwd, 'node_modules', '.bin', 'septet'), []);
    imports(cwd);
    runsTheManual(cwd);
  },
  global: (source, cwd) => {
    npm(['install', '--global', '--prefix', cwd, source], cwd);
    plays(cwd, isWindows ? join(cwd, 'septet') : join(cwd, 'bin', 'septet'), []);
  },
};

const SOURCES = {
  tarball: (folder) => {
    npm(['pack', '--pack-destination', folder], root);
    const tarball = join(folder, readdirSync(folder)[0]);
    lints(tarball);
    return tarball;
  },
  // A repository of its own holds the files as they are now, committed or not.
  git: (folder) => {
    const git = (...flags) => run('git', ['--git-dir', folder, '--work-tree', root, ...flags], root);
    run('git', ['init', '--bare'], folder);
    git('add', '--all');
    git('-c', 'user.name=septet', '-c', 'user.email=', 'commit', '--no-gpg-sign', '--no-verify', '--message=Check');
    return `git+${pathToFileURL(folder).href}`;
  },
};

function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

try {
  const cases = Object.keys(SOURCES).flatMap((kind) => Object.keys(WAYS).map((way) => `${kind}:${way}`));
  const wanted = (process.argv.length > 2 ? process.argv.slice(2) : cases).flatMap((word) => {
    const matching = cases.filter((each) => each === word || each.startsWith(`${word}:`));
    assert.ok(matching.length > 0, `"${word}" is none of ${cases.join(', ')}`);
    return matching;
  });
  const sources = {};
  for (const name of new Set(wanted)) {
    const [kind, way] = name.split(':');
    const began = performance.now();
    sources[kind] ??= SOURCES[kind](newFolder(kind));
    WAYS[way](sources[kind], newFolder(`${kind}-${way}`));
    console.log(`ok    ${name} (${Math.round((performance.now() - began) / 1000)} s)`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
