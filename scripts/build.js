// Bundles the program into dist/, compiles the shipped content, and with --types writes the declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');

/** Ink imports this only for React's developer tools. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(plugin) {
    plugin.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'stub' }));
    plugin.onLoad({ filter: /./, namespace: 'stub' }, () => ({ contents: 'export default {};' }));
  },
};

/** ssh2 tries these native parts and does without them, as the bundle must. */
const withoutNativeParts = {
  name: 'without-native-parts',
  setup(plugin) {
    plugin.onResolve({ filter: /^cpu-features$|\.node$/ }, ({ path }) => ({ path, namespace: 'native' }));
    plugin.onLoad({ filter: /./, namespace: 'native' }, () => ({ contents: "throw new Error('Not bundled.');" }));
  },
};

rmSync(dist, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: {
    septet: 'src/cli/main.ts',
    index: 'src/index.ts',
    'sim-worker': 'src/cli/sim-worker.ts',
    'compile-content': 'src/cli/compile-content.ts',
    reference: 'src/cli/reference.ts',
  },
  outdir: dist,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // Outside production React keeps a record of every render, and leaks.
  // ssh2 names `__dirname`, which a module lacks, for files that the game never has it read.
  define: { 'process.env.NODE_ENV': '"production"', __dirname: '"."' },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  // It loads its renderers by computed paths, which a bundle cannot follow.
  external: ['state-machine-cat'],
  plugins: [withoutDevtools, withoutNativeParts],
  logLevel: 'warning',
});
chmodSync(join(dist, 'septet.js'), 0o755);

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

if (process.argv.includes('--types')) {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', join(dist, 'types')];
  execFileSync(process.execPath, [compiler, ...flags], { cwd: root, stdio: 'inherit' });
}
