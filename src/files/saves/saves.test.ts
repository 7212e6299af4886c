import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import * as atomically from 'atomically';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { scene } from '../../../test/support/scene.ts';
import { InputError } from '../problems.ts';
import { DamagedSave, decodeSave, encodeSave, SAVE_VERSION } from './format.ts';
import { readSave, writeSave } from './save-file.ts';
import { Slots } from './slots.ts';

vi.mock('atomically', { spy: true });

const CIRCUMSTANCES = { id: 'a-run', marks: [], mods: ['marsh'], overrides: ['party.maxActive=3'], pace: 'turn' };

/** The text of a save, known by its tick. */
function saveAt(tick) {
  const game = scene('#@M.#');
  game.wait(tick / 20);
  return encodeSave(game.game, CIRCUMSTANCES, new Date(0));
}

const tickOf = (save) => save.game.world.tick;
const textOf = (file) => readFileSync(file, 'utf8');
const NEWER = saveAt(9).replace(`"version":${SAVE_VERSION}`, `"version":${SAVE_VERSION + 1}`);

function shelfAt(folder = folderWith()) {
  const slotFiles = new Slots(folder);
  onTestFinished(() => slotFiles.close());
  return slotFiles;
}

describe('a save', () => {
  const text = saveAt(1);

  test('remembers what its run was started with', () => {
    expect(decodeSave(text)).toMatchObject({ ...CIRCUMSTANCES, savedAt: '1970-01-01T00:00:00.000Z' });
  });

  test('cut short anywhere is known to be damaged', () => {
    for (let length = 0; length < text.length - 1; length += 37)
      expect(() => decodeSave(text.slice(0, length))).toThrow(DamagedSave);
  });

  test.each([
    ['a changed number', text.replace('"tick":1', '"tick":2'), 'its checksum does not match'],
    ['no version', text.replace(`"version":${SAVE_VERSION},`, ''), 'it has no format version'],
    ['other JSON', '{"name":"septet"}', 'not a Septet save'],
    ['null', 'null', 'not a Septet save'],
    ['zeroes', Buffer.alloc(512), 'it is damaged'],
    ['noise', Buffer.from([0x89, 0xff, 0xc0, 0x80]), 'it is damaged'],
  ])('with %s is refused by name, and the one before it is offered', (_, bytes, words) => {
    const file = join(folderWith({ 'a.json': bytes, 'a.json.previous': text }), 'a.json');
    expect(() => readSave(file)).toThrow(`Cannot load ${file}: `);
    expect(() => readSave(file)).toThrow(words);
    expect(() => readSave(file)).toThrow(`The save before it is ${file}.previous.`);
  });

  test('still loads once an editor has laid it out afresh', () => {
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
    expect(readSave(join(folderWith({ 'a.json': edited }), 'a.json'))).toEqual(decodeSave(text));
  });

  test('that is missing, or over 64 MB, is refused with the cause', () => {
    const folder = folderWith({ 'big.json': Buffer.alloc(64 * 1024 * 1024 + 1) });
    expect(() => readSave(join(folder, 'big.json'))).toThrow('over the limit of 64 MB');
    expect(() => readSave(join(folder, 'gone.json'))).toThrow('there is no such file');
  });

  test('is never made of a game that has failed', () => {
    const { game } = scene('#@M.#');
    game.world.crowd.remove(game.party.leader);
    expect(() => game.tick()).toThrow();
    expect(() => encodeSave(game, CIRCUMSTANCES)).toThrow('the game has failed');
  });
});

describe('writing a save', () => {
  test('keeps the previous one, and leaves nothing else behind', () => {
    const slotFiles = shelfAt();
    for (const tick of [1, 2, 3]) slotFiles.write('camp', saveAt(tick));
    expect(readdirSync(slotFiles.folder)).toEqual(['camp.json', 'camp.json.previous']);
    expect([tickOf(slotFiles.read('camp')), tickOf(readSave(`${slotFiles.fileOf('camp')}.previous`))]).toEqual([3, 2]);
  });

  test.skipIf(process.platform === 'win32')('that the system cuts short leaves the old save whole', () => {
    const cwd = folderWith({ 'a.json': saveAt(1) });
    const words = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, resolve('dist/septet.cjs'), 'run'];
    const { stdout } = spawnSync('sh', words, { cwd, input: '.save a.json', encoding: 'utf8' });
    expect(stdout).toContain('Cannot save to a.json: the file would be larger than the system allows.');
    expect([readdirSync(cwd), textOf(join(cwd, 'a.json'))]).toEqual([['a.json'], saveAt(1)]);
  });

  test('clears away what a killed write left of that save', () => {
    const folder = folderWith({ 'a.json.tmp-1234567890abcdef': '{', 'a.json.tmp-notes': '' });
    writeSave(join(folder, 'a.json'), saveAt(1));
    expect(readdirSync(folder)).toEqual(['a.json', 'a.json.tmp-notes']);
  });

  test('over something that is no good save keeps that aside, and the previous save too', () => {
    const file = join(folderWith({ 'a.json.previous': saveAt(1) }), 'a.json');
    for (const old of ['my notes', NEWER]) {
      writeFileSync(file, old);
      writeSave(file, saveAt(2));
    }
    const kept = ['', '.previous', '.replaced', '.replaced-2'].map((ending) => textOf(file + ending));
    expect(kept).toEqual([saveAt(2), saveAt(1), 'my notes', NEWER]);
  });

  test.each([
    ['ENOSPC', 1, 'the disk is full'],
    ['ENOSPC', 2, 'the disk is full'],
    ['EACCES', 1, 'permission was denied'],
    ['EROFS', 1, 'the disk is read-only'],
  ])('that meets %s on write %i says so, and leaves the old save and the slot free', (code, failing, cause) => {
    const slotFiles = shelfAt();
    slotFiles.write('camp', saveAt(1));
    const write = vi.mocked(atomically.writeFileSync);
    if (failing === 2) write.mockImplementationOnce(() => {});
    write.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
    expect(() => slotFiles.write('camp', saveAt(2))).toThrow(`Cannot save to ${slotFiles.fileOf('camp')}: ${cause}.`);
    expect(tickOf(slotFiles.open('camp'))).toBe(1);
    slotFiles.write('camp', saveAt(3));
    expect(tickOf(slotFiles.open('camp'))).toBe(3);
  });

  test.skipIf(process.platform === 'win32')('over a pipe is refused, and leaves the pipe', () => {
    const file = join(folderWith(), 'pipe');
    spawnSync('mkfifo', [file]);
    expect(() => writeSave(file, saveAt(1))).toThrow(`Cannot save to ${file}: it is a device or a pipe, not a file.`);
    expect(statSync(file).isFIFO()).toBe(true);
  });

  test('over a file too large to be a save is refused, and leaves it', () => {
    const file = join(folderWith({ film: '' }), 'film');
    truncateSync(file, 65 * 2 ** 20);
    expect(() => writeSave(file, saveAt(1))).toThrow('it holds over 64 MB of something else');
    expect(statSync(file).size).toBe(65 * 2 ** 20);
  });

  test('where a file is in the way of the folder says so, and leaves that file', () => {
    const file = join(folderWith({ saves: 'my notes' }), 'saves');
    const slotFiles = shelfAt(file);
    expect(() => slotFiles.autosave(saveAt(1))).toThrow(`Cannot save in ${file}: a file is in the way of its folder.`);
    expect([slotFiles.slots(), textOf(file)]).toEqual([[], 'my notes']);
  });

  test.each(['../camp', 'a/b', '', '.hidden'])('to a slot called %j is refused', (slot) => {
    const folder = folderWith();
    expect(() => shelfAt(join(folder, 'saves')).write(slot, saveAt(1))).toThrow(InputError);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('the shelf', () => {
  test('lists its slots newest first, and nothing else', () => {
    const slotFiles = shelfAt(folderWith({ 'old.json': '', 'лагерь.json': '', 'notes.txt': '', 'x.json.damaged': '' }));
    utimesSync(slotFiles.fileOf('old'), 1, 1);
    expect(slotFiles.slots()).toEqual(['лагерь', 'old']);
  });

  test.skipIf(process.platform === 'win32')('takes no pipe for a slot', () => {
    const slotFiles = shelfAt();
    slotFiles.write('camp', saveAt(1));
    spawnSync('mkfifo', [slotFiles.fileOf('pipe')]);
    expect(slotFiles.slots()).toEqual(['camp']);
  });

  test('keeps a damaged save aside and offers the previous one', () => {
    const slotFiles = shelfAt(folderWith({ 'camp.json': '{"form', 'camp.json.previous': saveAt(1) }));
    expect(() => slotFiles.open('camp')).toThrow(/is damaged, and was kept aside .* the save before it/);
    expect(textOf(`${slotFiles.fileOf('camp')}.damaged`)).toBe('{"form');
    expect([slotFiles.slots(), tickOf(slotFiles.open('camp'))]).toEqual([['camp'], 1]);
  });

  test('keeps both when the previous one is damaged too', () => {
    const slotFiles = shelfAt(folderWith({ 'camp.json': 'one', 'camp.json.previous': 'two' }));
    for (const _ of [1, 2]) expect(() => slotFiles.open('camp')).toThrow('is damaged');
    expect(readdirSync(slotFiles.folder).map((name) => textOf(join(slotFiles.folder, name)))).toEqual(['one', 'two']);
  });

  test('refuses a save from a newer version by name, and leaves it alone', () => {
    const slotFiles = shelfAt(folderWith({ 'camp.json': NEWER }));
    expect(() => slotFiles.open('camp')).toThrow(/camp\.json: it is from a newer version of Septet/);
    expect([readdirSync(slotFiles.folder), textOf(slotFiles.fileOf('camp'))]).toEqual([['camp.json'], NEWER]);
  });

  test('a new run never saves itself over an old one, and a continued run keeps its slot', () => {
    const slotFiles = shelfAt();
    for (const [from, tick] of [
      [undefined, 1],
      [undefined, 2],
      ['auto-1', 3],
    ]) {
      slotFiles.begin(from);
      slotFiles.autosave(saveAt(tick));
    }
    expect(['auto-1', 'auto-2'].map((slot) => tickOf(slotFiles.read(slot)))).toEqual([3, 2]);
  });

  test('a run loaded from a named slot saves itself elsewhere', () => {
    const slotFiles = shelfAt(folderWith({ 'camp.json': saveAt(1) }));
    slotFiles.begin('camp');
    slotFiles.autosave(saveAt(2));
    expect(['camp', 'auto-1'].map((slot) => tickOf(slotFiles.read(slot)))).toEqual([1, 2]);
  });

  test('two games cannot write one slot', () => {
    const first = shelfAt();
    const second = shelfAt(first.folder);
    first.autosave(saveAt(1));
    second.begin('auto-1');
    second.autosave(saveAt(2));
    expect(() => second.write('auto-1', saveAt(3))).toThrow('another game is using that slot');
    expect(() => writeSave(first.fileOf('auto-1'), saveAt(3))).toThrow('a running game is using that slot');
    expect(['auto-1', 'auto-2'].map((slot) => tickOf(first.read(slot)))).toEqual([1, 2]);
    first.close();
    second.write('auto-1', saveAt(3));
    expect(tickOf(first.read('auto-1'))).toBe(3);
  });

  test('the slot of a game that crashed is taken up again', () => {
    const slotFiles = shelfAt(folderWith({ 'auto-1.json': saveAt(1) }));
    mkdirSync(`${slotFiles.fileOf('auto-1')}.lock`);
    utimesSync(`${slotFiles.fileOf('auto-1')}.lock`, 1, 1);
    slotFiles.begin('auto-1');
    slotFiles.autosave(saveAt(2));
    expect([tickOf(slotFiles.read('auto-1')), existsSync(slotFiles.fileOf('auto-2'))]).toEqual([2, false]);
  });
});
