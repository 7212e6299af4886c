import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playRun } from '../../src/bot/run.ts';
import { readContent } from '../../src/files/content/reading.ts';
import { screenOf } from '../../src/testing/screen.tsx';
import { folderWith } from '../support/folder.ts';
import { modded, content as shipped } from '../support/scene.ts';

function read(files) {
  const folder = folderWith(Object.fromEntries(Object.entries(files).map(([mod, text]) => [`${mod}/mod.yaml`, text])));
  const { content, problems } = readContent({ mods: Object.keys(files).map((mod) => join(folder, mod)) });
  return { content, messages: problems.map(({ message }) => message.replaceAll(folder, '')) };
}

const artsOf = (content, body = 'kael') => content.body[body].arts.map(({ art }) => art);

describe('the lighthouse, a whole game', () => {
  const { content, problems } = readContent({ mods: ['examples/lighthouse'], unwinnable: 'error' });

  test('has nothing of the shipped game but its kit, with no `remove`', () => {
    expect(problems).toEqual([]);
    for (const file of readdirSync('examples/lighthouse'))
      expect(readFileSync(join('examples/lighthouse', file), 'utf8')).not.toContain('remove');
    expect([content.member, content.foe, content.floor, content.quest].map(Object.keys)).toEqual([
      ['traveller', 'ness', 'col'],
      ['crab', 'wrecker'],
      ['jetty', 'sea-caves', 'lamp-room'],
      [],
    ]);
    for (const kind of ['status', 'ground', 'tree'])
      expect(Object.keys(content[kind])).toEqual(Object.keys(shipped[kind]));
  });

  test('has its own title', () => {
    const text = screenOf(undefined, { content }).text();
    expect(text).not.toContain('Landfall');
    expect(text).toMatchSnapshot();
  });

  test.each(['story', 'expedition'])('can be won as a %s', (stakes) => {
    expect(playRun(content, 1, { bot: 'careful', stakes, floors: { first: 0, last: 2 } })).toMatchObject({
      outcome: 'won',
      floor: 2,
    });
  });
});

test('under `base: none` a shipped foe is unknown', () => {
  const { messages } = read({
    own: '- { kind: mod, id: own, base: none }\n- { kind: map, id: cave, legend: { r: { foe: rat } }, grid: "#@r#" }',
  });
  expect(messages).toContain('there is no foe "rat"');
});

describe('needs', () => {
  test('load the other mod first, and excuse what replaces its keys', () => {
    const { content, messages } = read({
      late: '- { kind: mod, id: late, needs: early }\n- { kind: foe, id: rat, hp: 2 }',
      early: '- { kind: foe, id: rat, hp: 1 }',
    });
    expect([content.foe.rat.hp, messages]).toEqual([2, []]);
  });

  test.each([
    [{ one: 'kind: mod\nid: one\nneeds: [two]' }, 'the mod "one" needs the mod "two"; give that too'],
    [
      { one: 'kind: mod\nid: one\nneeds: [two]', two: 'kind: mod\nid: two\nneeds: [one]' },
      'the mods need each other in a cycle: one > two > one; take one link out',
    ],
  ])('that cannot be met are refused by name: %j', (files, message) => {
    expect(read(files)).toEqual({ content: undefined, messages: [message] });
  });
});

describe('a list', () => {
  test('is changed by each mod in turn', () => {
    const { content, messages } = read({
      one: '- { kind: body, id: kael, arts: { add: [mend], drop: [rally] } }',
      two: '- { kind: body, id: kael, arts: { add: { art: brace, level: 2 }, drop: smite-all } }',
    });
    expect(artsOf(content)).toEqual([...artsOf(shipped).filter((art) => art !== 'rally'), 'mend', 'brace']);
    expect(messages).toEqual(['"arts" has no "smite-all" to drop']);
  });

  test('can be one that is inherited, a setting, or not there yet', () => {
    const content = modded(`
      - { kind: body, id: twin, extends: kael, arts: { add: mend } }
      - { kind: settings, id: party, startingRoster: { add: bryn, drop: kael } }
      - { kind: foe, id: mouse, name: Mouse, hp: 5, attack: 1, floors: { add: [1, 2] } }`);
    expect([artsOf(content, 'twin'), content.settings.party.startingRoster, content.foe.mouse.floors]).toEqual([
      [...artsOf(shipped), 'mend'],
      ['mira', 'bryn'],
      [1, 2],
    ]);
  });

  test('that two mods replace is reported', () => {
    const { messages } = read({
      one: '- { kind: body, id: kael, hp: 99, arts: [mend] }',
      two: '- { kind: body, id: kael, hp: 99, arts: [brace] }',
    });
    expect(messages).toEqual([
      expect.stringMatching(/^this replaces "arts" of the body "kael", which .one.mod.yaml:1 has set; write \{ add/),
    ]);
  });
});

test("an unknown key's message lists the keys", () => {
  expect(() => modded('- { kind: mod, id: own, author: me }')).toThrow(
    'unknown key "author"; the keys are id, name, version, needs, base, title, tagline',
  );
});

test('two mods in folders of one name are two mods, and two with one id are refused', () => {
  const rat = (hp) => `{ kind: foe, id: rat, hp: ${hp} }`;
  expect(read({ 'one/mod': rat(1), 'two/mod': rat(2) }).messages).toEqual([expect.stringContaining('replaces "hp"')]);
  const manifest = '{ kind: mod, id: b, name: B }';
  expect(read({ old: manifest, new: manifest }).messages).toEqual([expect.stringContaining('"b" is given twice')]);
});

test('a slip in a change to a list is named, and so is the `base: none` that took a document away', () => {
  expect(read({ a: '{ kind: body, id: kael, arts: { drop: [rally], ad: [mend] } }' }).messages).toEqual([
    'unknown key "ad" in a change to a list; the keys are add, drop',
  ]);
  const { messages } = read({ a: '{ kind: mod, id: a, name: A, base: none }', b: '{ kind: foe, id: rat, hp: 1 }' });
  expect(messages).toContainEqual(expect.stringContaining('"base: none" has taken the shipped one away'));
});
