import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/folder.ts';
import { encodeSave } from '../files/saves/format.ts';
import { FileStorage } from './storage.ts';

const CHOICES = { pace: 'real', difficulty: 'normal', seed: 7 };

async function folderWithSave(options = {}, saves = folderWith()) {
  const storage = await FileStorage.prepare({ saves, ...options });
  const run = storage.begin(CHOICES);
  const file = join(saves, 'camp.json');
  const savedAt = new Date(2026, 8, 5, 9, 4);
  writeFileSync(file, encodeSave(run.game, { ...storage.maker.origin, pace: 'real' }, savedAt));
  return { saves, file, storage };
}

test('a save is listed alike from its heading and from all of it, however it is laid out', async () => {
  const { storage, file } = await folderWithSave();
  const listed = [{ slot: 'camp', about: 'Landfall, 0:00 in, seed 7, 5 Sep, 09:04', isOver: false }];
  expect([storage.slots(false), storage.slots(true)]).toEqual([listed, listed]);
  writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), null, 2));
  expect(storage.slots(false)).toEqual(listed);
});

test('damage past the heading is found by the checked list, and by opening it', async () => {
  const { storage, file } = await folderWithSave();
  writeFileSync(file, readFileSync(file, 'utf8').slice(0, -100));
  expect(storage.slots(true)[0].about).toBe('This save cannot be read as it is.');
  expect(storage.open('camp')).toMatchObject({ ok: false, message: expect.stringContaining('is damaged') });
});

test('a save goes on with its own settings, and is never opened without them', async () => {
  const saves = folderWith();
  const earlier = await FileStorage.prepare({ saves });
  await folderWithSave({ set: ['party.maxActive=3'] }, saves);
  const later = await FileStorage.prepare({ saves });
  expect(later.open('camp').run.game.world.settings.party.maxActive).toBe(3);
  expect(earlier.open('camp')).toMatchObject({ ok: false, message: expect.stringContaining('Start the game again') });
});
