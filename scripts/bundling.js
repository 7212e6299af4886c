// How code that uses the game's source is bundled for Node: the program itself, and the benchmarks and checks.
import { readFileSync } from 'node:fs';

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

/** Yoga would `fetch` its own inline WebAssembly, which loads all of Node's HTTP client. Without one it decodes it itself. */
const withoutFetch = {
  name: 'without-fetch',
  setup(plugin) {
    plugin.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => ({
      contents: `const fetch = undefined;\n${readFileSync(path, 'utf8')}`,
    }));
  },
};

export const NODE_BUNDLE = {
  bundle: true,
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
  plugins: [withoutDevtools, withoutNativeParts, withoutFetch],
  logLevel: 'warning',
};
