#!/usr/bin/env node

/** Starts the bundled program from the bytecode that the build left, since compiling it would double the start-up. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const file = join(__dirname, 'program.js');

/** Bytecode is good only for the Node that made it. Any other finds none, and compiles the source. */
export const bytecodeFile = join(__dirname, `${process.version}-${process.arch}.bytecode`);

function bytecode(): Buffer | undefined {
  try {
    return readFileSync(bytecodeFile);
  } catch {
    return undefined;
  }
}

export const script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData: bytecode() });

/** The title screen does without these, so each is loaded when something is first asked of it. */
const LATE = ['node:child_process', 'node:crypto'];
const loadLate = (name: string): unknown =>
  LATE.includes(name) ? new Proxy({}, { get: (_, key) => require(name)[key] }) : require(name);

script.runInThisContext()(loadLate, pathToFileURL(file).href, (name: string) => import(name));
