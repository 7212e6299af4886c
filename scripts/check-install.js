// Installs the committed game outside the checkout, in each way that a user might, and plays it there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const scratch = mkdtempSync(join(tmpdir(), 'septet-install-'));
const isWindows = process.platform === 'win32';
// The settings that `npm run` hands down are the checkout's, and a user has none of them.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

function run(command, flags, cwd, { input = '', env = {} } = {}) {
  const options = { cwd, input, encoding: 'utf8', env: { ...inherited, ...env }, shell: isWindows, stdio: 'pipe' };
  return execFileSync(command, flags, options);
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
  run(process.execPath, [join(root, 'node_modules', 'typescript', 'bin', 'tsc'), ...flags], cwd);
  assert.equal(run(process.execPath, ['consumer.mjs'], cwd).trim(), '2 function');
}

const WAYS = {
  npx: (source, cwd) => plays(cwd, 'npx', ['--yes', '--prefer-offline', `--package=${source}`, 'septet']),
  'npm install': (source, cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
    npm(['install', source], cwd);
    plays(cwd, join(cwd, 'node_modules', '.bin', 'septet'), []);
    imports(cwd);
  },
  'npm install --global': (source, cwd) => {
    npm(['install', '--global', '--prefix', cwd, source], cwd);
    plays(cwd, isWindows ? join(cwd, 'septet') : join(cwd, 'bin', 'septet'), []);
  },
};

try {
  npm(['pack', '--pack-destination', scratch], root);
  const sources = { tarball: join(scratch, readdirSync(scratch)[0]), git: `git+${pathToFileURL(root).href}` };
  const wanted = process.argv.slice(2);
  for (const [kind, source] of Object.entries(sources)) {
    for (const [way, install] of Object.entries(WAYS)) {
      if (wanted.length > 0 && !wanted.includes(kind)) continue;
      const folder = join(scratch, `${kind}-${way.replace(/\W+/g, '-')}`);
      mkdirSync(folder);
      install(source, folder);
      console.log(`From a ${kind === 'git' ? 'git URL' : kind}, by ${way}: it plays and saves.`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
