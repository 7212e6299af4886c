// Installs the dependencies if they are missing or older than the lock file, so that a fresh clone just works.
// With --if-missing only the first counts: that is for `prepare`, which npm runs in the middle of its own install.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const changedAt = (...path) => statSync(join(root, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isCurrent =
  process.argv.includes('--if-missing') ||
  changedAt('node_modules', '.package-lock.json') >= changedAt('package-lock.json');
if (changedAt('node_modules', 'esbuild') === 0 || !isCurrent) {
  // Standard output is kept for the program itself. `npm install --global` of a git URL hands its flag down to here.
  execSync(
    'npm ci --include=dev --global=false --location=project --prefer-offline --ignore-scripts --no-audit --no-fund',
    {
      cwd: root,
      stdio: ['ignore', 2, 2],
    },
  );
}
