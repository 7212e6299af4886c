// Installs the dependencies if they are missing or older than the lock file, so that a fresh clone just works.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const changedAt = (...path) => statSync(join(root, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isInstalled =
  changedAt('node_modules', 'esbuild') > 0 &&
  changedAt('node_modules', '.package-lock.json') >= changedAt('package-lock.json');
if (!isInstalled) {
  // Standard output is kept for the program itself.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: root, stdio: ['ignore', 2, 2] });
}
