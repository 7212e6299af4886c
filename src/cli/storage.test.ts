import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../test/support/folder.ts';
import { PROGRAM, septet } from '../../test/support/program.ts';
import { RECORDINGS_KEPT } from '../files/recordings/folder.ts';
import { encodeSave } from '../files/saves/format.ts';
import { readSave } from '../files/saves/save-file.ts';
import { screenOn } from '../testing/screen.tsx';
import { Shell } from '../ui/session/shell.ts';
import { FileStorage } from './storage.ts';

const CHOICES = { pace: 'real', difficulty: 'normal', seed: 7 };
const NO_BRYN = { 'mod.yaml': '- { kind: member, id: bryn, remove: true }' };

function storageOn(saves, options = {}, isScripted = false) {
  const storage = new FileStorage({ saves, ...options }, isScripted);
  onTestFinished(() => storage.slotFiles.close());
  return storage;
}

/** Plays a run as far as `act` takes it, and leaves it in its automatic slot. */
function sitting(saves, options = {}, act = (_run, _storage) => {}) {
  const storage = storageOn(saves, options);
  const run = storage.begin({ ...CHOICES, stakes: options.stakes });
  act(run, storage);
  storage.autosave(run);
  storage.slotFiles.close();
  return join(saves, 'auto-1.json');
}

function titleOn(storage) {
  const screen = screenOn(new Shell({ storage, audience: 'player', clock: () => 0 }));
  onTestFinished(() => storage.stopRecording());
  return screen;
}

test('a save is listed from its heading alone, however it is laid out', () => {
  const saves = folderWith();
  const storage = storageOn(saves);
  const file = join(saves, 'camp.json');
  const text = encodeSave(
    storage.begin(CHOICES).game,
    { ...storage.maker.identity, pace: 'real' },
    new Date(2026, 8, 5, 9, 4),
  );
  const listed = [{ slot: 'camp', about: 'Landfall, 0:00 in, seed 7, 5 Sep, 09:04', isOver: false }];
  for (const written of [text, JSON.stringify(JSON.parse(text), null, 2), text.slice(0, -100)]) {
    writeFileSync(file, written);
    expect(storage.slots()).toEqual(listed);
  }
  expect(storage.open('camp')).toMatchObject({ ok: false, message: expect.stringContaining('is damaged') });
});

describe('a run keeps the mods and settings that it began with', () => {
  test('with no flags it goes on under its own settings, unasked', () => {
    const saves = folderWith();
    sitting(saves, { set: ['party.maxActive=3'] });
    expect(storageOn(saves).open('auto-1').run.game.world.settings.party.maxActive).toBe(3);
  });

  test('Continue with a mod asks, and a copy leaves the run as it was', () => {
    const saves = folderWith();
    const file = sitting(saves, {}, ({ game }) => game.execute({ type: 'recruit', member: 'bryn' }));
    const before = readFileSync(file, 'utf8');
    const storage = storageOn(saves, {
      mod: [join(folderWith({ 'no-bryn/mod.yaml': '- { kind: member, id: bryn, name: Other }' }), 'no-bryn')],
    });
    const screen = titleOn(storage);
    screen.key('enter');
    expect(screen.text()).toContain('It began with no mods or settings');
    screen.key('down', 'enter');
    for (const _ of [1, 2]) storage.autosave(screen.shell.session.run);
    expect([readFileSync(file, 'utf8'), readSave(join(saves, 'auto-2.json')).mods]).toEqual([before, ['no-bryn']]);
  });

  test.each([
    ['a mod', () => ({ mod: [folderWith(NO_BRYN)] })],
    ['a setting', () => ({ set: ['party.maxActive=1'] })],
  ])('played as it began, it takes no notice of %s', (_what, flags) => {
    const saves = folderWith();
    const file = sitting(saves, {}, ({ game }) => game.execute({ type: 'recruit', member: 'bryn' }));
    const storage = storageOn(saves, flags());
    expect(storage.open('auto-1').reason).toBe('other-flags');
    const { run } = storage.open('auto-1', 'own');
    storage.autosave(run);
    expect(run.game.party.active).toEqual(['kael', 'mira', 'bryn']);
    expect(readSave(file)).toMatchObject({ mods: [], overrides: [], marks: [] });
  });

  test('in their order', () => {
    const saves = folderWith();
    const mod = ['First', 'Second'].map((name) =>
      folderWith({ 'mod.yaml': `{ kind: member, id: kael, name: ${name} }` }),
    );
    sitting(saves, { mod });
    const storage = storageOn(saves, { mod: mod.toReversed() });
    expect(storage.open('auto-1').reason).toBe('other-flags');
    expect(storage.open('auto-1', 'own').run.game.world.content.member.kael.name).toBe('Second');
  });
});

test('content that has gone is named, and the save from before is left alone', () => {
  const [saves, mod] = [
    folderWith(),
    folderWith({ 'mod.yaml': '{ kind: item, id: medal, name: Medal, type: keepsake }' }),
  ];
  const file = sitting(saves, { mod: [mod] }, ({ game }) => game.execute({ type: 'give', item: 'medal' }));
  const before = readFileSync(file, 'utf8');
  writeFileSync(join(mod, 'mod.yaml'), '{ kind: item, id: badge, name: Medal, type: keepsake }');
  const storage = storageOn(saves, { mod: [mod] });
  const screen = titleOn(storage);
  screen.key('enter');
  expect(screen.text()).toContain('without the item "medal"');
  storage.autosave(screen.shell.session.run);
  expect(readFileSync(file, 'utf8')).toBe(before);
});

describe("another run's save", () => {
  test.each(['auto-1', 'AUTO-1'])(
    'is not replaced by saving as %s until the player agrees, and then a copy is kept',
    (name) => {
      const saves = folderWith();
      const file = sitting(saves);
      const before = readFileSync(file, 'utf8');
      const storage = storageOn(saves);
      const screen = titleOn(storage);
      screen.shell.play(storage.begin(CHOICES));
      screen.text();
      const typeSave = () =>
        screen.key('.', ...`save ${name}`.split('').map((key) => (key === ' ' ? 'space' : key)), 'enter');
      typeSave();
      expect(screen.text()).toContain('"auto-1" holds another run, at Landfall.');
      screen.key('enter');
      expect(readFileSync(file, 'utf8')).toBe(before);
      typeSave();
      screen.key('down', 'enter');
      expect([readSave(file).id, readFileSync(`${file}.replaced`, 'utf8')]).toEqual([
        storage.maker.identity.id,
        before,
      ]);
    },
  );

  test('outlasts any number of saves by a script', () => {
    const saves = folderWith();
    const file = sitting(saves);
    const before = readFileSync(file, 'utf8');
    septet(['run'], { input: `.save ${file}\n`.repeat(3) });
    expect(readFileSync(`${file}.replaced`, 'utf8')).toBe(before);
  });
});

test.each(['con', 'NUL', 'com1'])('the name %s is refused, as Windows keeps it', (name) => {
  const storage = storageOn(folderWith());
  expect(storage.save(storage.begin(CHOICES), name).message).toContain('Windows keeps that name');
});

test("a script's saves do not push out those of a script on another seed", () => {
  const folder = folderWith();
  const file = join(folder, 'b.json');
  for (const seed of [111, 222]) {
    const storage = storageOn(folder, {}, true);
    const run = storage.begin({ ...CHOICES, seed });
    for (const _ of [1, 2]) storage.saveToFile(run, file);
  }
  expect(readSave(`${file}.replaced`).glance.seed).toBe(111);
});

test('a tilde is the home folder', () => {
  const [cwd, home] = [folderWith(), folderWith()];
  spawnSync(process.execPath, [PROGRAM, 'run', '--record=~/r.jsonl'], {
    cwd,
    input: '.save ~/x.json',
    env: { HOME: home, USERPROFILE: home },
  });
  expect([readdirSync(cwd), readdirSync(home)]).toEqual([[], ['r.jsonl', 'x.json']]);
});

test('a slot is deleted from the Load screen, after a question', () => {
  const saves = folderWith();
  sitting(saves, {}, (run, storage) => storage.autosave(run));
  const screen = titleOn(storageOn(saves));
  screen.key('down', 'down', 'enter', 'x', 'enter');
  expect(readdirSync(saves)).toEqual(['auto-1.json', 'auto-1.json.previous']);
  screen.key('x', 'down', 'enter');
  expect(readdirSync(saves)).toEqual([]);
});

test.each([
  ['an ironman run', { stakes: 'ironman' }],
  ['an expedition', { stakes: 'expedition', set: ['stakes.wakes=0'] }],
])('%s has one save, and no copy of it opens once the party has fallen for good', (name, flags) => {
  const [saves, elsewhere] = [folderWith(), join(folderWith(), 'kept.json')];
  sitting(saves, flags, (run, storage) => {
    expect(storage.save(run, 'keep').message).toContain('This run has one save');
    const { file } = storage.save(run);
    for (const copy of [join(saves, 'keep.json'), elsewhere]) writeFileSync(copy, readFileSync(file));
    run.game.execute({ type: 'wipe' });
  });
  const storage = storageOn(saves, flags);
  expect(storage.slots().map(({ isOver }) => isOver)).toEqual([true, true]);
  for (const answer of [storage.open('keep'), storage.load(elsewhere)])
    expect(answer.message).toContain(`${name} that is over`);
});

test('a run that was ever under --dev, or in a script, stays marked', () => {
  const saves = folderWith();
  sitting(saves, { dev: true });
  septet(['run', '--saves', saves], { input: '.level kael 99\n.save' });
  for (const slot of ['auto-1', 'quick']) {
    const storage = storageOn(saves);
    storage.open(slot);
    expect(storage.marks()).toEqual(['--dev']);
  }
});

describe('recordings', () => {
  test.each([
    ['reloads under --dev', { dev: true }, ({ game }) => game.execute({ type: 'sneak' })],
    ['looks at a save', {}, () => {}],
  ])('are not pushed out by %s', (_what, options, act) => {
    const saves = folderWith();
    const recordRuns = (storage, count, play) => {
      const run = storage.begin(CHOICES);
      for (let each = 0; each < count; each++) {
        storage.record(run, () => {});
        play(run);
      }
      storage.stopRecording();
      return storage.recorder.file;
    };
    const real = recordRuns(storageOn(saves), 1, ({ game }) => game.execute({ type: 'sneak' }));
    recordRuns(storageOn(saves, options), RECORDINGS_KEPT + 1, act);
    expect(existsSync(real)).toBe(true);
  });

  test('run --record refuses its own script and save, touches nothing if it cannot start, and keeps any other file', () => {
    const cwd = folderWith({ 'script.txt': '.save game.json', 'notes.txt': 'mine' });
    const run = (...flags) => septet(['run', ...flags], { cwd });
    run('script.txt');
    const before = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'));
    expect(run('script.txt', '--record', './script.txt').stderr).toContain('this run is reading that file');
    expect(run('--load', 'game.json', '--record', 'game.json').status).toBe(2);
    expect(run('missing.txt', '--record', 'notes.txt').status).toBe(2);
    expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual(before);
    expect(run('--record', 'notes.txt').stderr).toContain('kept as notes.txt.replaced');
    expect(readFileSync(join(cwd, 'notes.txt.replaced'), 'utf8')).toBe('mine');
  });
});

test('charts --out keeps a file that it would replace', () => {
  const cwd = folderWith({ 'wipe.mmd': 'mine' });
  for (const _ of [1, 2]) septet(['charts', 'wipe', '--out', '.'], { cwd });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'wipe.mmd.replaced'), 'utf8')]).toEqual([
    ['wipe.mmd', 'wipe.mmd.replaced'],
    'mine',
  ]);
});
