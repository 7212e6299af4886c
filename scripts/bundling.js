// How code that uses the game's source is bundled for Node: the program itself, and the benchmarks and checks.
import { PATCHES } from './patches.js';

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
  plugins: PATCHES,
  logLevel: 'warning',
};
