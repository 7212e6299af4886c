// Runs a script that imports the game's source, bundled just as the program is.
// Usage: node scripts/from-source.js SCRIPT [ARGUMENT...]
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { NODE_BUNDLE } from './bundling.js';

const [script, ...rest] = process.argv.slice(2);
// In dist/ it finds the compiled content and the installed packages.
const outdir = join(dirname(fileURLToPath(import.meta.url)), '..', 'dist', `script-${process.pid}`);
await build({
  ...NODE_BUNDLE,
  entryPoints: { main: script },
  outdir,
  external: ['terminal-kit', '@lydell/node-pty', ...NODE_BUNDLE.external],
});
const { status } = spawnSync(process.execPath, ['--expose-gc', join(outdir, 'main.js'), ...rest], { stdio: 'inherit' });
rmSync(outdir, { recursive: true, force: true });
process.exitCode = status ?? 1;
