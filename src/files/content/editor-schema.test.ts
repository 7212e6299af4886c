import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { yamlFilesUnder } from './folders.ts';
import { readSource } from './source.ts';

const json = JSON.parse(readFileSync('dist/septet.schema.json', 'utf8'));
const schema = z.fromJSONSchema(json);
const accepts = (yaml) => schema.safeParse(parse(yaml)).success;

test('every shipped and example document passes the schema for editors', () => {
  const documents = ['content', 'maps', 'examples']
    .flatMap((folder) => yamlFilesUnder(folder, []))
    .flatMap((file) => readSource(file, []));
  expect(documents.length).toBeGreaterThan(200);
  expect(documents.filter(({ value }) => !schema.safeParse(value).success).map((each) => each.locate([]))).toEqual([]);
});

test.each([
  '{ kind: Foe, id: rat, hp: "40", class: Human, boss: yes }',
  '{ kind: foe, id: rat, floors: 1, arts: brace, onDefeat: { recruit: bryn }, glyph: 7 }',
  '[{ kind: foe, id: rat, floors: null }, { kind: foe, id: bat, remove: true }, { kind: foe, id: a, extends: rat }]',
  '{ kind: map, id: a, respawn: [1, 2], legend: { S: { savePoint: true } }, routes: { lift: { pattern: hold } } }',
  '{ kind: settings, id: companion, followOffset: [1, 0] }',
  '{ kind: hook, id: a, when: { not: { not: { flag: b } } } }',
])('it accepts %s', (yaml) => expect(accepts(yaml)).toBe(true));

test.each([
  '{ kind: foe, id: rat, atack: 3 }',
  '{ kind: fo, id: rat }',
  '{ kind: foe }',
  '{ kind: foe, id: rat, hp: lots }',
  '{ kind: foe, id: rat, sight: 99 }',
  '{ kind: foe, id: rat, class: humen }',
  '{ kind: foe, id: rat, onDefeat: [{ recrut: bryn }] }',
  '{ kind: settings, id: party, maxActiv: 3 }',
  '{ kind: hook, id: a, when: { not: { flg: b } } }',
])('it marks %s', (yaml) => expect(accepts(yaml)).toBe(false));

test('it tells an editor what each key means', () => {
  expect(json.definitions.foe.properties.speed.description).toBe('Cells a second.');
});
