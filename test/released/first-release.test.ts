import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from '../support/folder.ts';
import { septet } from '../support/program.ts';

/** The files in `1/` were written for the first release, and `answers.jsonl` by it. They are never changed. */

const RELEASE = resolve('test/released/1');
const MOD = join(RELEASE, 'mod');

const linesOf = (name: string): string[] => readFileSync(join(RELEASE, name), 'utf8').trim().split('\n');

/** The path to every key within a value, as the reference writes it: `drops[].item`. */
function pathsIn(value: unknown, prefix = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => pathsIn(each, `${prefix}[]`));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => {
    const path = prefix === '' ? key : `${prefix}.${key}`;
    return [path, ...pathsIn(each, path)];
  });
}

/** The reference's tables of shapes that stand within documents, and where each is found. */
const SHAPES = { legend: /^legend\..\.(.+)/, action: /script\[\]\.(.+)/, condition: /when\.(.+)/ };

function keysUsedBy(document: Record<string, unknown>): string[] {
  const paths = pathsIn(document);
  if (document.kind === 'settings') return paths.map((path) => `settings ${document.id}.${path}`);
  if (document.id === 'catalogue') {
    const nodes = (document.root as Record<string, unknown[]>)['linear-selector'] ?? [];
    return nodes.flatMap((node) => (typeof node === 'string' ? node : pathsIn(node))).map((path) => `node ${path}`);
  }
  return paths.flatMap((path) => [
    `${document.kind} ${path}`,
    ...Object.entries(SHAPES).flatMap(([shape, place]) => place.exec(path)?.[1]?.replace(/^/, `${shape} `) ?? []),
  ]);
}

test('the mod and the script use every key, node and command that the release documented', () => {
  const documents = readdirSync(MOD).flatMap((file) => parse(readFileSync(join(MOD, file), 'utf8')));
  const commands = linesOf('script.txt').map((line) => `command ${line.split(' ')[0]}`);
  const used = new Set([...documents.flatMap(keysUsedBy), ...commands]);
  expect(linesOf('keys.txt').filter((key) => !used.has(key))).toEqual([]);
});

test('the mod has no error', () => {
  const { status, stdout } = septet(['validate', '--json', MOD]);
  expect(JSON.parse(stdout).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(status).toBe(0);
});

test('the mod starts with its own party and map, and its hook holds', () => {
  const input = '.recruit cleo\n.order cleo hold\n.wait 5s\n.state';
  const [, order, , { state }] = septet(['run', '--mod', MOD], { input }).answers();
  expect(order).toMatchObject({ ok: false, reason: 'she-has-work-to-do' });
  expect(state.party.active).toEqual(['ada', 'ben', 'cleo']);
  expect(state.bodies.map(({ kind }) => kind)).toContain('porter');
});

test('a bot wins the mod', () => {
  const { stdout } = septet(['sim', '--mod', MOD, '--seeds', '1', '--jobs', '1', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ runs: 1, won: 1 });
});

test('the script is answered as it was, with at least the keys that it had', () => {
  const cwd = folderWith();
  const flags = ['--map', join(RELEASE, 'yard.yaml'), '--saves', join(cwd, 'saves')];
  const { status, answers } = septet(['run', ...flags, join(RELEASE, 'script.txt')], { cwd });
  const promised = linesOf('answers.jsonl').map((line) => JSON.parse(line));
  const given = answers().map((answer, index) => {
    const { line, keys } = promised[index];
    const paths = new Set(pathsIn(answer));
    return { line, ok: answer.ok, reason: answer.reason, keys: keys.filter((key) => paths.has(key)) };
  });
  expect(given).toEqual(promised);
  // Its last two lines are malformed.
  expect(status).toBe(2);
});
