import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { septet } from '../../../test/support/program.ts';
import { drive } from '../../../test/support/scene.ts';
import { newGame } from '../../game/new-game.ts';
import { describeProblem } from '../problems.ts';
import { compileContent } from './compile.ts';
import { yamlFilesUnder } from './folders.ts';
import { readContent } from './reading.ts';
import { parseSource, readSource } from './source.ts';

const MEGABYTE = 1024 * 1024;
const NESTING = '64 levels of nesting';
const nest = (levels) => `a: ${'['.repeat(levels - 1)}1${']'.repeat(levels - 1)}`;
const aliases = (count) => `a: &a 1\nb: [${new Array(count).fill('*a')}]`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const map = (rows) => `kind: map\nid: a\nlegend: { r: { foe: rat }, w: { wanderer: healer } }\ngrid: |\n${rows}\n`;

test.each([
  ['one byte too many', () => '#'.repeat(4 * MEGABYTE + 1), '4 MB'],
  ['4 MB of brackets', () => '['.repeat(4 * MEGABYTE), NESTING],
  ['4 MB of dashes', () => '- '.repeat(2 * MEGABYTE), NESTING],
  ['a staircase of keys', () => lines(2000, (index) => `${' '.repeat(index)}a:`), NESTING],
  ['one level too many', () => nest(65), NESTING],
  ['an alias within itself', () => 'a: &a [*a]', NESTING],
  ['one alias too many', () => aliases(101), '100 YAML aliases'],
  ['a list of a million values', () => `kind: item\nid: heap\nabout: [${'1,'.repeat(1_000_000)}]`, '200,000 values'],
  [
    'aliases of aliases',
    () => `a0: &a0 [x]\n${lines(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`,
    '100 YAML',
  ],
  ['one huge row', () => map(`  @${'.'.repeat(3 * MEGABYTE)}`), '1,024 cells a side'],
  ['one row too many', () => map(lines(1025, () => '  .')), '1,024 cells a side'],
  ['a million bodies', () => map(lines(1000, () => `  ${'r'.repeat(1000)}`)), '2,000'],
  ['a crowd of wanderers', () => map(lines(3, () => `  ${'w'.repeat(667)}`)), '2,000'],
])('a file with %s is refused by the name of the limit', (_, text, limit) => {
  const { content, problems } = readContent({ map: join(folderWith({ 'a.yaml': text() }), 'a.yaml') });
  expect(content).toBeUndefined();
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(`over the limit of ${limit}`)]);
});

test.each([
  ['64 levels', nest(64)],
  ['100 aliases', aliases(100)],
  ['1,024 rows', map(lines(1024, () => '  .'))],
  ['1,024 columns and 2,000 bodies', map(`  ${'r'.repeat(1024)}\n  ${'r'.repeat(976)}`)],
  ['rows that begin with a vent', lines(101, (index) => `a${index}: |\n  *.`)],
])('a file with %s is within the limits', (_, text) => {
  const problems = [];
  expect(parseSource('a.yaml', text, problems)).toHaveLength(1);
  expect(problems).toEqual([]);
});

test('a huge console line is refused, and the script goes on', () => {
  const { answers } = septet(['run'], { input: `.say ${'x'.repeat(8 * MEGABYTE)}\r\n.state\r\n` });
  expect(answers()).toMatchObject([{ ok: false, message: expect.stringMatching(/4,?096/) }, { ok: true }]);
});

test('JSON answers carry no control codes', () => {
  const cwd = folderWith({ 'a.yaml': '{ kind: foe, id: rat, "\\x9b2J\\e[2J": 1 }' });
  const { stdout } = septet(['validate', '--json', 'a.yaml'], { cwd });
  expect(stdout).toMatch(/^\P{Cc}+\n$/u);
  expect(JSON.parse(stdout).problems[0].message).toContain('unknown key');
});

test('whatever a map file holds, it is either refused in plain text or can be played', () => {
  const shipped = ['content', 'maps']
    .flatMap((each) => yamlFilesUnder(each, []))
    .flatMap((file) => readSource(file, []));
  const tiles = fc.string({ unit: fc.constantFrom(...'....##+<>~=%"_*^ rSWL'), maxLength: 8 });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('rat', 'healer', 'bryn', 2, true, [1, 0]));
  const key = fc.constantFrom('foe', 'level', 'savePoint', 'offset', 'wanderer', 'script', 'route', 'recruit', 'tree');
  const drawn = fc
    .tuple(fc.array(tiles, { minLength: 1, maxLength: 4 }), fc.dictionary(key, value, { maxKeys: 1 }))
    .map(
      ([rows, keys]) =>
        `kind: map\nid: a\nlegend:\n  r: ${JSON.stringify({ foe: 'rat', ...keys })}\n  S: { savePoint: {} }\n` +
        `  W: { wanderer: healer }\n  L: { loot: gear }\ngrid: |\n  @${rows.join('\n  ')}\n`,
    );
  const noise = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...'\t\n:[{&*!|"#\x1b'));
  const damaged = fc
    .tuple(drawn, fc.nat(200), noise)
    .map(([text, at, bit]) => text.slice(0, at) + bit + text.slice(at));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(drawn, damaged, noise), (text) => {
      const problems = [];
      const written = parseSource('a.yaml', text, problems);
      const content = written.length > 0 ? compileContent([shipped, written], problems) : undefined;
      for (const problem of problems) expect(describeProblem(problem)).toMatch(/^a\.yaml:\d+: \P{Cc}+$/u);
      outcomes.add(content?.map.a === undefined ? 'refused' : 'played');
      if (content?.map.a !== undefined) drive(newGame(content, { map: 'a' })).wait(0.5);
    }),
    { seed: 1, numRuns: 80 },
  );
  expect([...outcomes].sort()).toEqual(['played', 'refused']);
});
