// Bundles the program into dist/, compiles the shipped content, and with --types writes the declarations.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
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
await build({
  absWorkingDir: root,
  entryPoints: {
    index: 'src/index.ts',
    'sim-worker': 'src/cli/sim-worker.ts',
    'compile-content': 'src/cli/compile-content.ts',
    reference: 'src/cli/reference.ts',
  },
  outdir: dist,
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  ...NODE_BUNDLE,
});

// The program is one script, a function that `launch.ts` calls, because only a script's bytecode can be kept.
const { outputFiles, metafile } = await build({
  ...NODE_BUNDLE,
  absWorkingDir: root,
  entryPoints: ['src/cli/main.ts'],
  format: 'cjs',
  minifyWhitespace: true,
  lineLimit: 200,
  define: { ...NODE_BUNDLE.define, 'import.meta.url': 'moduleUrl' },
  banner: { js: "(function (require, moduleUrl, importPackage) { 'use strict';" },
  footer: { js: '})' },
  write: false,
  metafile: true,
});
const script = outputFiles[0].text
  .replace(/\bimport\((?="state-machine-cat")/, 'importPackage(')
  // Pure ASCII is read with no decoding.
  .replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
writeFileSync(join(dist, 'program.js'), script);
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), noticesFor(root, Object.keys(metafile.inputs)));
// Node starts a CommonJS file several milliseconds sooner than a module.
await build({
  absWorkingDir: root,
  entryPoints: ['src/cli/launch.ts'],
  outfile: join(dist, 'septet.cjs'),
  format: 'cjs',
  target: 'node20',
});
chmodSync(join(dist, 'septet.cjs'), 0o755);

// The inspector's pages run in a browser.
await build({
  absWorkingDir: join(root, 'src/page'),
  entryPoints: ['local.html', 'local.ts', 'stately.html', 'stately.ts', 'style.css'],
  outdir: join(dist, 'page'),
  bundle: true,
  loader: { '.html': 'copy' },
  logLevel: 'warning',
});

const { compileShippedContent, writeEditorSchema } = await import(pathToFileURL(join(dist, 'compile-content.js')).href);
if (!compileShippedContent(join(dist, 'content.json'))) process.exit(1);
writeEditorSchema(join(dist, 'septet.schema.json'));

const rehearsal = spawn(process.execPath, [join(root, 'scripts/rehearse.js')], { stdio: ['pipe', 'pipe', 'inherit'] });
const [status] = await once(rehearsal, 'exit');
if (status !== 0) throw new Error('The built program does not start.');

if (process.argv.includes('--types')) {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', join(dist, 'types')];
  execFileSync(process.execPath, [compiler, ...flags], { cwd: root, stdio: 'inherit' });
}
