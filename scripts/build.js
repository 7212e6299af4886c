// Bundles the program into dist/, compiles the shipped content, and with --types writes the declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { NODE_BUNDLE } from './bundling.js';
import { noticesFor } from './notices.js';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');

rmSync(dist, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    program: 'src/cli/main.ts',
    index: 'src/index.ts',
    testing: 'src/testing/index.ts',
    'sim-worker': 'src/cli/sim-worker.ts',
    generating: 'src/cli/generating.ts',
  },
  outdir: dist,
  chunkNames: 'chunks/[name]-[hash]',
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  ...NODE_BUNDLE,
});
// The command's name is promised to be `septet.cjs`, and the program is a module.
writeFileSync(join(dist, 'septet.cjs'), "#!/usr/bin/env node\nimport('./program.js');\n");
chmodSync(join(dist, 'septet.cjs'), 0o755);

// The inspector's pages run in a browser.
const page = await build({
  absWorkingDir: root,
  metafile: true,
  entryPoints: ['local.html', 'local.ts', 'stately.html', 'stately.ts', 'style.css'].map((file) => `src/page/${file}`),
  outdir: join(dist, 'page'),
  bundle: true,
  loader: { '.html': 'copy' },
  logLevel: 'warning',
});

writeFileSync(
  join(dist, 'THIRD-PARTY-LICENSES.txt'),
  noticesFor(root, Object.keys({ ...metafile.inputs, ...page.metafile.inputs })),
);

const { compileShippedContent, writeEditorSchema } = await import(pathToFileURL(join(dist, 'generating.js')).href);
if (!compileShippedContent(dist)) process.exit(1);
writeEditorSchema(join(dist, 'septet.schema.json'));

if (process.argv.includes('--types')) {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', join(dist, 'types')];
  execFileSync(process.execPath, [compiler, ...flags], { cwd: root, stdio: 'inherit' });
}
