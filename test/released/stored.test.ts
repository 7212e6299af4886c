import { copyFileSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SettingsFile } from '../../src/cli/settings-file.ts';
import { FileStorage } from '../../src/cli/storage.ts';
import { readPastRuns } from '../../src/files/past-runs.ts';
import { dropOldRecordings, RECORDINGS_KEPT } from '../../src/files/recordings/folder.ts';
import { folderWith } from '../support/folder.ts';
import { septet } from '../support/program.ts';

/** What a player stored with the first release. These files stay for good. */
const STORED = 'test/released/1/saves';

test('its settings file is read whole', () => {
  const { preferences, complaint } = new SettingsFile(STORED);
  expect(complaint).toBeUndefined();
  expect(preferences).toEqual({
    keyPreset: 'numpad',
    mouse: false,
    hints: false,
    pauseOnSight: true,
    reducedMotion: true,
    palette: 'colour-blind',
    background: 'light',
    ascii: true,
    screenReader: true,
    pace: 'turn',
    difficulty: 'hard',
    keys: { sneak: ['t', 'f5'] },
    learned: ['walk', 'switch'],
  });
});

test('its past run is listed with its summary', () => {
  expect(readPastRuns(STORED)).toEqual({
    records: [
      expect.objectContaining({
        seed: 77,
        stakes: 'ironman',
        hasWon: false,
        depth: 1,
        flags: [],
        summary: expect.stringContaining('Bryn'),
      }),
    ],
    unreadable: [],
  });
});

test('its slots are listed, and open with nothing dropped', () => {
  const saves = folderWith();
  cpSync(STORED, saves, { recursive: true });
  const storage = new FileStorage({ saves });
  expect(Object.fromEntries(storage.slots().map(({ slot, isOver }) => [slot, isOver]))).toEqual({
    'auto-1': true,
    keep: false,
  });
  const { run } = storage.open('keep');
  expect([run.news, run.game.party.active]).toEqual([undefined, ['kael', 'mira', 'bryn']]);
});

test('its recording is never rotated away, and says how to see it whole', () => {
  const folder = folderWith();
  const names = Array.from({ length: RECORDINGS_KEPT + 1 }, (_, seed) => `2026-01-01-000000-seed-${seed}.jsonl`);
  for (const name of names) copyFileSync('src/files/recordings/versions/1.jsonl', join(folder, name));
  dropOldRecordings(folder);
  expect(readdirSync(folder)).toHaveLength(names.length);
  expect(septet(['replay', '--verify', join(folder, names[0])]).stderr).toMatch(
    /first differs at tick [1-9].*fb44140/s,
  );
});
