// What the bundle changes in its libraries, and why. A patch that no longer fits its library fails the build.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const NARROW_MODULE = fileURLToPath(new URL('../src/ui/compositor/narrow.ts', import.meta.url));

function patch(name, filter, ...replacements) {
  const patched = (path) =>
    replacements.reduce(
      (text, [before, after]) => {
        const changed = text.replace(before, after);
        if (changed === text) throw new Error(`The patch "${name}" does not fit ${path}: it has no ${before}.`);
        return changed;
      },
      readFileSync(path, 'utf8'),
    );
  return { name, setup: (plugin) => plugin.onLoad({ filter }, ({ path }) => ({ contents: patched(path) })) };
}

/** Ink would import React's developer tools, with a top-level `await` that a script cannot have. */
const withoutDevtools = patch(
  'without-devtools',
  /ink[\\/]build[\\/]reconciler\.js$/,
  ["await import('./devtools.js');", ''],
  ['await loadPackageJson()', '{}'],
);

/** Yoga would `fetch` its own inline WebAssembly, which loads Node's HTTP client, and `await` it. */
const yogaAtOnce = [
  patch('yoga-at-once', /yoga-layout[\\/]dist[\\/]src[\\/]index\.js$/, [
    'const Yoga = wrapAssembly(await loadYoga());',
    `import { wasm } from '../binaries/yoga-wasm-base64-esm.js';
     const assembly = {
       instantiateWasm: (imports, take) =>
         take(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(wasm, 'base64')), imports)),
     };
     loadYoga(assembly);
     const Yoga = wrapAssembly(assembly);`,
  ]),
  patch('yoga-bytes', /yoga-wasm-base64-esm\.js$/, [
    /(octet-stream;base64,)([\w+/=]{1000,})(.*)/s,
    "$1$3\nexport const wasm = '$2';",
  ]),
];

/** Ink remembers every text that it has measured or wrapped, and a long game makes no end of them. */
const boundedCaches = [
  patch('bounded-measures', /ink[\\/]build[\\/]measure-text\.js$/, [
    'cache.set(',
    'if (cache.size >= 2000) cache.clear(); $&',
  ]),
  patch(
    'bounded-wraps',
    /ink[\\/]build[\\/]wrap-text\.js$/,
    ['const cache = {};', 'const cache = new Map();'],
    ['= cache[cacheKey];', '= cache.get(cacheKey);'],
    ['cache[cacheKey] = wrappedText;', 'if (cache.size >= 2000) cache.clear(); cache.set(cacheKey, wrappedText);'],
  ),
];

/** Unicode's tables take a fifth of the start-up, so they wait for the first text that needs them. */
const lazyTables = [
  patch('lazy-segmenters', /(string-width[\\/]index|tokenize-ansi|ansi-tokenize[\\/]build[\\/]tokenize)\.js$/, [
    /const (\w+) = (new Intl\.Segmenter\(.*\));/,
    'let made; const $1 = { segment: (text) => (made ??= $2).segment(text) };',
  ]),
  {
    name: 'narrow-text-first',
    setup(plugin) {
      const filter = /^string-width$/;
      plugin.onResolve({ filter }, ({ resolveDir, namespace }) =>
        namespace === 'width' ? undefined : { path: resolveDir, namespace: 'width' },
      );
      plugin.onLoad({ filter: /./, namespace: 'width' }, ({ path }) => ({
        resolveDir: path,
        contents: `import { NARROW } from ${JSON.stringify(NARROW_MODULE)};
          export default function stringWidth(text, options) {
            const plain = text.replace(/\\x1b\\[[\\d;]*m/g, '');
            return NARROW.test(plain) ? plain.length : require('string-width').default(text, options);
          }`,
      }));
    },
  },
];

/** On every event XState would work out afresh the value of a set of states, and what each state does with the event. */
const rememberedCharts = [
  patch('remembered-values', /xstate[\\/]dist[\\/]raise-\w+\.esm\.js$/, [
    /(function createMachineSnapshot\(config, machine\) \{)(.*?)value: (getStateValue\(.*?\)),\s+tags: (new Set\(.*?\)\)),/s,
    `const remembered = new WeakMap();
     $1
     let known = remembered.get(machine);
     if (known === undefined) remembered.set(machine, (known = new Map()));
     for (const node of config._nodes) known = known.get(node) ?? known.set(node, new Map()).get(node);
     $2value: (known.value ??= $3), tags: (known.tags ??= $4),`,
  ]),
  patch('remembered-candidates', /xstate[\\/]dist[\\/]StateMachine-\w+\.esm\.js$/, [
    /memo\(this, `candidates-\$\{eventType\}`, \(\) => (getCandidates\(this, eventType\))\)/,
    '(this.candidates ??= new Map()).get(eventType) ?? this.candidates.set(eventType, $1).get(eventType)',
  ]),
];

/** ssh2 tries these native parts and does without them, as the bundle must. */
const withoutNativeParts = {
  name: 'without-native-parts',
  setup(plugin) {
    plugin.onResolve({ filter: /^cpu-features$|\.node$/ }, ({ path }) => ({ path, namespace: 'native' }));
    plugin.onLoad({ filter: /./, namespace: 'native' }, () => ({ contents: "throw new Error('Not bundled.');" }));
  },
};

/**
 * The bundler would copy all of `process` for each module that imports it. graceful-fs patches `fs` to wait when too
 * many files are open, which a lock file has no need of.
 */
const plainBuiltIns = {
  name: 'plain-built-ins',
  setup(plugin) {
    plugin.onResolve({ filter: /^graceful-fs$/ }, () => ({ path: 'node:fs', external: true }));
    plugin.onResolve({ filter: /^node:process$/ }, ({ kind }) =>
      kind === 'import-statement' ? { path: 'process', namespace: 'global' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'global' }, () => ({
      contents: 'export default process; export const { cwd, env } = process;',
    }));
  },
};

export const PATCHES = [
  plainBuiltIns,
  withoutDevtools,
  ...yogaAtOnce,
  ...boundedCaches,
  ...lazyTables,
  ...rememberedCharts,
  withoutNativeParts,
];
