import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/folder.ts';
import { DEFAULT_PREFERENCES } from '../ui/session/preferences.ts';
import { SettingsFile } from './settings-file.ts';

function settingsOf(text) {
  const folder = folderWith(text === undefined ? {} : { 'settings.yaml': text });
  const settings = new SettingsFile(folder);
  return { folder, settings, written: () => readFileSync(settings.file, 'utf8') };
}

test('with no file there are the defaults, and the first change writes one that reads back', () => {
  const { folder, settings, written } = settingsOf();
  expect(settings.preferences).toEqual(DEFAULT_PREFERENCES);
  expect(readdirSync(folder)).toEqual([]);
  const change = { palette: 'colour-blind', keys: { sneak: ['1', '#', '~'], herb: [] }, learned: ['walk'] };
  expect(settings.keep(change).ok).toBe(true);
  expect(written()).toContain('format: 1');
  expect(new SettingsFile(folder)).toMatchObject({ complaint: undefined, preferences: change });
  settings.keep({ keys: {} });
  expect(new SettingsFile(folder).preferences.keys).toEqual({});
});

test.each([
  ['palette: colorblind', 'settings.yaml:3: palette cannot be "colorblind"; did you mean "colour-blind"?'],
  ['mose: false', 'settings.yaml:3: there is no setting "mose"; did you mean "mouse"?'],
  ['keys:\n  snaek: [t]', 'settings.yaml:4: there is no action "snaek"'],
  ['keys:\n  sneak: [tabb]', 'settings.yaml:4: "tabb" is not a key; did you mean "tab"?'],
  ['keys:\n  sneak: escape', 'settings.yaml:4: escape always goes back'],
  ['keys:\n  herb: 9\n  sneak: 9', 'settings.yaml:5: "sneak" has a key that "herb" has already'],
])('%j is reported, and is still there after a change', (mistake, message) => {
  const text = `# Mine.\nhints: off\n${mistake}\n`;
  const { settings, written } = settingsOf(text);
  expect(settings.complaint).toContain(message);
  expect(settings.preferences.hints).toBe(false);
  settings.keep({ ascii: true, keys: { ...settings.preferences.keys, look: ['0'] } });
  expect(written()).toContain(text);
  expect(written()).toContain('ascii: true');
});

test.each([
  ['hints: false\nhints: true\n', 'settings.yaml:2: Map keys must be unique'],
  ['format: 2\nhints: false\n', 'settings.yaml:1: it is in format 2'],
  ['- hints\n', 'settings.yaml:1: it should hold settings'],
])('%j is left as it is', (text, message) => {
  const { settings, written } = settingsOf(text);
  expect(settings.complaint).toContain(message);
  expect(settings.keep({ ascii: true })).toMatchObject({ ok: false, message: expect.stringContaining(message) });
  expect(written()).toBe(text);
});

test('an edit made while the game runs outlasts its next change', () => {
  const { folder, settings } = settingsOf('');
  settings.keep({ hints: false });
  writeFileSync(join(folder, 'settings.yaml'), 'mouse: false\n');
  settings.keep({ learned: ['walk'] });
  expect(new SettingsFile(folder).preferences).toEqual({ mouse: false, learned: ['walk'] });
});

test('no change loses a comment, wherever it stands', () => {
  const text = [
    '# one',
    'format: 1',
    'background: light   # two',
    'keys: # three',
    '  # four',
    '  north: [w, up] # five',
    '  sneak: # six',
    '    - t # seven',
    '    - f5 # eight',
    '  look: v # nine',
    'learned: # ten',
    '  - switch # eleven',
    '# twelve',
  ].join('\n');
  const settings = new SettingsFile(folderWith({ 'settings.yaml': text }));
  const changes = [
    { learned: ['switch', 'walk'] },
    { background: 'dark' },
    { keys: { north: ['w'], sneak: ['f6'], look: ['f7'] } },
    { keys: {} },
    { learned: [] },
  ];
  for (const change of changes) {
    expect(settings.keep(change).ok).toBe(true);
    const again = new SettingsFile(dirname(settings.file));
    expect([again.complaint, again.preferences]).toEqual([undefined, expect.objectContaining(change)]);
    expect(readFileSync(settings.file, 'utf8').match(/# \w+/g).sort()).toEqual(text.match(/# \w+/g).sort());
  }
});
