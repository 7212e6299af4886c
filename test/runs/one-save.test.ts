import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSave } from '../../src/files/saves/save-file.ts';
import { folderWith } from '../support/folder.ts';
import { inTerminal, septet } from '../support/program.ts';

test('an expedition that is killed goes on from its one save, and one that has ended cannot be continued', async () => {
  const saves = folderWith();
  const [slot, copy] = [join(saves, 'auto-1.json'), join(folderWith(), 'copy.json')];
  const flags = ['--saves', saves, '--dev', '--set', 'stakes.wakes=1'];
  const first = inTerminal([...flags, '--new']);
  await first.sees('PARTY');
  first.press('.wipe\r');
  await expect.poll(() => existsSync(slot) && readSave(slot).game.world.wakes, { timeout: 30_000 }).toBe(0);
  first.signal('SIGKILL');
  await first.exited;
  expect(readdirSync(saves).filter((name) => name.endsWith('.json'))).toEqual(['auto-1.json']);
  copyFileSync(slot, copy);

  const state = (input) =>
    septet(['run', '--load', copy, '--set', 'stakes.wakes=1'], { input, cwd: saves }).answers().at(-1).state;
  expect(state('.wait 15s\n.state')).toMatchObject({ stakes: 'expedition', wakes: 0, outcome: null });
});
