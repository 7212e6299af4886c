import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { content, drive, modded } from '../../../test/support/scene.ts';
import { newGame } from '../../game/new-game.ts';
import { planOf } from '../../world/places/plan.ts';
import { InputError } from '../problems.ts';
import { compileContent } from './compile.ts';
import { yamlFilesUnder } from './folders.ts';
import { loadContent } from './loading.ts';
import { readContent } from './reading.ts';
import { readSource } from './source.ts';

describe('a mod', () => {
  test('is merged over a shipped document key by key, lists whole', () => {
    const { foe, settings } = modded(`
- { kind: foe, id: rat, hp: 7, floors: [9] }
- { kind: settings, id: difficulty, hard: { hp: 3 } }`);
    expect(foe.rat).toEqual({ ...content.foe.rat, hp: 7, floors: [9] });
    expect(settings.difficulty.hard).toEqual({ ...content.settings.difficulty.hard, hp: 3 });
  });

  test('takes a key back to its default by leaving it empty', () => {
    expect(modded('kind: foe\nid: rat\nfloors:').foe.rat.floors).toEqual([]);
    expect(modded('kind: foe\nid: ogre\nname: Ogre\nhp:').foe.ogre.hp).toBe(100);
    const { settings } = modded(`
- { kind: settings, id: party, maxActive: }
- { kind: settings, id: difficulty, hard: { hp: , attack: 9 } }`);
    expect(settings.party).toEqual(content.settings.party);
    expect(settings.difficulty.hard).toEqual({ hp: content.settings.difficulty.hard.hp, attack: 9 });
  });

  test('can extend a document, and gets the changes made to that too', () => {
    const { foe } = modded(`
- { kind: foe, id: rat-king, extends: big-rat, name: Rat King }
- { kind: foe, id: big-rat, extends: rat, hp: 900 }
- { kind: foe, id: rat, attack: 77 }`);
    expect(foe['rat-king']).toEqual({ ...content.foe.rat, id: 'rat-king', name: 'Rat King', hp: 900, attack: 77 });
  });

  test('can remove what shipped content mentions, and the game plays without it', () => {
    const [art] = content.body.kael.arts;
    const changed = modded(`
- { kind: foe, id: rat, remove: true }
- { kind: member, id: mira, remove: true }
- { kind: art, id: ${art.art}, remove: true }`);
    expect(changed.foe.rat).toBeUndefined();
    expect(changed.body.kael.arts).toEqual(content.body.kael.arts.slice(1));
    const game = drive(newGame(changed));
    for (const depth of [1, 0]) {
      game.run(`.floor ${depth}`);
      game.wait(1);
      expect(game.state().bodies.filter(({ kind }) => kind === 'rat' || kind === 'mira')).toEqual([]);
    }
  });

  test.each([
    ['yes', false],
    ['On', false],
    ['no', true],
    ['false', true],
  ])('says "remove: %s" as it would any other switch', (word, stays) => {
    expect('rat' in modded(`{ kind: foe, id: rat, remove: ${word} }`).foe).toBe(stays);
  });

  test('cannot remove what another document cannot do without', () => {
    expect(() => modded('{ kind: body, id: mira, remove: true }')).toThrow(/without the removed body "mira", has no/);
  });

  test('has its text cleared of control codes', () => {
    expect(modded('{ kind: foe, id: rat, name: "R\\e[2Ja\\u202et\\a" }').foe.rat.name).toBe('R[2Jat');
  });

  test('is every YAML file under its folder, and a later mod wins', async () => {
    const first = folderWith({
      'foes/deep/rat.yml': '{ kind: foe, id: rat, hp: 1, attack: 1 }',
      'OGRE.YAML': '{ kind: foe, id: ogre, name: Ogre }',
      'notes.txt': 'not: [yaml',
      '.git/config.yaml': 'not: [yaml',
    });
    const second = folderWith({ 'rat.yaml': '{ kind: foe, id: rat, hp: 2 }' });
    const { foe } = (await loadContent({ mods: [first, second] })).content;
    expect([foe.rat.hp, foe.rat.attack, foe.ogre.name]).toEqual([2, 1, 'Ogre']);
  });

  test('cannot reach outside its folder through a link', () => {
    const folder = folderWith({ 'outside.yaml': '{ kind: foe, id: rat, hp: 1 }', 'mod/notes.txt': '' });
    symlinkSync(join(folder, 'outside.yaml'), join(folder, 'mod/link.yaml'));
    const problems = [];
    expect(yamlFilesUnder(join(folder, 'mod'), problems)).toEqual([]);
    expect(problems[0].message).toMatch(/inside the mod's folder/);
    expect(readContent({ mods: [join(folder, 'mod')] }).problems).toEqual(problems);
  });

  test('that is missing or wrong stops a game from starting, with every reason', async () => {
    const folder = folderWith({ 'a.yaml': 'kind: foe\nid: rat\nhp: lots' });
    const error = await loadContent({ mods: [folder, join(folder, 'gone')] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message.replaceAll(folder, '').split('\n')).toEqual([
      '/a.yaml:3: "hp" should be a number, not "lots"',
      '/gone:1: there is no such file or folder',
    ]);
  });
});

describe('a start map', () => {
  test('is played as it is drawn, even with the id of a shipped one', async () => {
    const file = join(folderWith({ 'map.yaml': 'kind: map\nid: landfall\ngrid: "#@.#"' }), 'map.yaml');
    const loaded = await loadContent({ map: file });
    expect([loaded.map, loaded.content.map.landfall.legend]).toEqual(['landfall', {}]);
  });

  test.each(['', '{ kind: foe, id: rat }'])('has to hold a map, unlike %j', async (text) => {
    const file = join(folderWith({ 'map.yaml': text }), 'map.yaml');
    await expect(loadContent({ map: file })).rejects.toThrow('there is no map in it');
  });
});

describe('a file reads the same as people really save it', () => {
  const shipped = ['content', 'maps']
    .flatMap((each) => yamlFilesUnder(each, []))
    .flatMap((file) => readSource(file, []));
  const MAP = `kind: map
id: cour-pavée
name: Двор 中庭
legend:
  é: { foe: rat, level: 2 }
grid: |
  #####
  #@.é#
  #####
`;

  function read(bytes) {
    const problems = [];
    const written = readSource(join(folderWith({ 'map.yaml': bytes }), 'map.yaml'), problems);
    const map = compileContent([shipped, written], problems)?.map['cour-pavée'];
    return map === undefined ? problems.map(({ message }) => message) : { name: map.name, ...planOf(map) };
  }

  test.each([
    ['plainly', MAP],
    ['with CRLF', MAP.replaceAll('\n', '\r\n')],
    ['with a byte-order mark', `\ufeff${MAP}`],
    ["as Notepad's UTF-16", Buffer.from(`\ufeff${MAP.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${MAP}`, 'utf16le').swap16()],
    ['with no last newline', MAP.trimEnd()],
    ['with trailing spaces', MAP.replaceAll('\n', '  \n')],
    ['with blank lines', `\n\n${MAP.replace('legend', '\nlegend').replace('|\n', '|\n\n')}\n \n`],
    ['with capitals in names', MAP.replace('rat', 'Rat').replace('map', 'Map').replace('cour', 'Cour')],
    ['with a quoted number', MAP.replace('2', '"2"')],
    ['with accents as separate marks', MAP.normalize('NFD')],
    ['with full-width letters in names', MAP.replace('rat', 'ｒａｔ').replace('map', 'ｍａｐ')],
  ])('%s', (_, bytes) => {
    expect(read(bytes)).toEqual({
      name: 'Двор 中庭',
      tiles: ['#####', '#...#', '#####'].map((row) => [...row]),
      start: { x: 1, y: 1 },
      placements: [{ x: 3, y: 1, entry: { foe: 'rat', level: 2 } }],
    });
  });

  test.each([
    ['in an old Windows encoding', Buffer.from(MAP, 'latin1'), 'it is not UTF-8 or UTF-16 text; save it as UTF-8'],
    ['over 4 MB', MAP.padEnd(4 * 1024 * 1024 + 1), 'it is over the limit of 4 MB'],
  ])('and one %s is refused with the cause', (_, bytes, message) => {
    expect(read(bytes)).toEqual([message]);
  });
});
