// How code that uses the game's source is bundled for Node: the program itself, and the benchmarks and checks.
import { readFileSync } from 'node:fs';

/** A plugin that edits one of Ink's files. An edit that no longer fits fails the build. */
function editOfInk(file, ...replacements) {
  const edited = (path) =>
    replacements.reduce(
      (text, [before, after]) => {
        if (!text.includes(before)) throw new Error(`${path} no longer has "${before}".`);
        return text.replace(before, after);
      },
      readFileSync(path, 'utf8'),
    );
  const filter = new RegExp(`ink[\\\\/]build[\\\\/]${file}$`);
  return { name: file, setup: (plugin) => plugin.onLoad({ filter }, ({ path }) => ({ contents: edited(path) })) };
}

/** The one change to a library. Ink remembers every text that it has measured or wrapped, and a long game makes no end of them. */
const BOUND_ON_INKS_CACHES = [
  editOfInk('measure-text.js', ['cache.set(', 'if (cache.size >= 2000) cache.clear(); cache.set(']),
  editOfInk(
    'wrap-text.js',
    ['const cache = {};', 'const cache = new Map();'],
    ['= cache[cacheKey];', '= cache.get(cacheKey);'],
    ['cache[cacheKey] = wrappedText;', 'if (cache.size >= 2000) cache.clear(); cache.set(cacheKey, wrappedText);'],
  ),
];

export const NODE_BUNDLE = {
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // Outside production React keeps a record of every render, and leaks.
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  // The first is large and seldom wanted, and the second loads parts of itself by path. Ink asks for the last only under DEV=true.
  external: ['elkjs', 'ssh2', 'react-devtools-core'],
  plugins: BOUND_ON_INKS_CACHES,
  logLevel: 'warning',
};
