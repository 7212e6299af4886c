#!/usr/bin/env node

/** Starts the bundled program from the bytecode that the build left, since compiling it would double the start-up. */

// An `import` of these would load every part of each.
const { readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { fileURLToPath } = process.getBuiltinModule('node:url');
const { Script } = process.getBuiltinModule('node:vm');

const file = fileURLToPath(new URL('program.js', import.meta.url));

/** Bytecode is good only for the Node that made it. Any other finds none, and compiles the source. */
export const bytecodeFile = fileURLToPath(new URL(`${process.version}-${process.arch}.bytecode`, import.meta.url));

function bytecode(): Buffer | undefined {
  try {
    return readFileSync(bytecodeFile);
  } catch {
    return undefined;
  }
}

export const script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData: bytecode() });

script.runInThisContext()(createRequire(file), import.meta.url, (name: string) => import(name));
