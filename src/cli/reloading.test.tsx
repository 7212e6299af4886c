import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../test/support/folder.ts';
import { inTerminal } from '../../test/support/program.ts';
import { publicState } from '../console/state.ts';
import { changeDetector } from '../files/content/watching.ts';
import { screenOn } from '../testing/screen.tsx';
import { SharedGame } from '../ui/session/shared-game.ts';
import { Shell } from '../ui/session/shell.ts';
import { reloadContent } from './reloading.ts';
import { FileStorage } from './storage.ts';

const named = (name) => `kind: member\nid: mira\nname: ${name}\n`;

async function playing() {
  const mod = folderWith({ 'mira.yaml': named('Before') });
  const options = { mod: [mod], saves: folderWith(), seed: 1 };
  const storage = new FileStorage(options);
  onTestFinished(() => {
    storage.recorder.close();
    storage.slotFiles.close();
  });
  const shell = new Shell({ storage, audience: 'developer', clock: () => 0 });
  shell.play(storage.begin(storage.defaults));
  for (let beat = 0; beat < 10; beat++) shell.session.beat();
  const save = (text) => {
    writeFileSync(join(mod, 'mira.yaml'), text);
    reloadContent(shell, storage, options);
  };
  return { shell, storage, save, log: () => shell.session.log.lines.map(({ text }) => text) };
}

test('a reload keeps the place, the log and the screen, shows the new content, and begins a new recording', async () => {
  const { shell, storage, save, log } = await playing();
  const { recorder } = storage;
  const screen = screenOn(shell);
  screen.key('p');
  const [state, lines] = [publicState(shell.session.game), log()];
  expect(screen.text()).toContain('Before');
  save(named('After'));
  expect(publicState(shell.session.game)).toEqual(state);
  expect([shell.screen, log()]).toEqual(['party', [...lines, 'Content reloaded.']]);
  expect(screen.text()).toContain('After');
  expect([storage.recorder === recorder, existsSync(storage.recorder.file)]).toEqual([false, true]);
});

test('a broken file is shown until it is mended, and the game goes on with what it had', async () => {
  const { shell, save } = await playing();
  const screen = screenOn(shell);
  const { game } = shell.session;
  save(`${named('After')}rol: healer`);
  for (const text of ['One thing happens.', 'And another.', 'And a third.']) shell.session.log.mention(text);
  expect(screen.text()).toContain('Not reloaded. mira.yaml:4: unknown key "rol"; did you mean "role"?');
  expect([shell.session.game === game, shell.session.timeRuns]).toEqual([true, true]);
  save(named('After'));
  expect(screen.text()).not.toContain('Not reloaded');
});

test('a visitor keeps their seat through a reload', async () => {
  const { shell, save } = await playing();
  const shared = new SharedGame(shell);
  const visitor = shared.admit('wren', {});
  shared.seat(visitor, 'mira');
  save(named('After'));
  shared.refreshEveryone();
  expect([visitor.session.game === shell.session.game, visitor.session.body.id]).toEqual([true, 'mira']);
});

test('a change is noticed once, when the files have come to rest', () => {
  const folder = folderWith({ 'a.yaml': '' });
  const hasChanged = changeDetector([folder]);
  const looks = () => [hasChanged(), hasChanged(), hasChanged()];
  writeFileSync(join(folder, 'notes.txt'), 'x');
  expect(looks()).toEqual([false, false, false]);
  writeFileSync(join(folder, 'b.yml'), 'x');
  expect(looks()).toEqual([false, true, false]);
  rmSync(join(folder, 'a.yaml'));
  expect(looks()).toEqual([false, true, false]);
});

test('under --dev, saving the start map changes the game on the screen', async () => {
  const text = (name) => `kind: map\nid: yard\ngrid: "#@..#"\n---\n${named(name)}`;
  const file = join(folderWith({ 'yard.yaml': text('Before') }), 'yard.yaml');
  const game = inTerminal(['--dev', '--map', file, '--saves', folderWith()]);
  await game.sees('Before');
  writeFileSync(file, text('After'));
  await game.sees('Content reloaded.');
  await game.sees('After');
});
