import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { FileStorage } from '../../src/cli/storage.ts';
import { screenOn } from '../../src/testing/screen.tsx';
import { Shell } from '../../src/ui/session/shell.ts';

it('lets the pair be chosen once a run has been finished', async () => {
  const saves = mkdtempSync(join(tmpdir(), 'septet-'));
  onTestFinished(() => rmSync(saves, { recursive: true }));
  const storage = new FileStorage({ saves, seed: 1 });
  const atNewGame = () => {
    const screen = screenOn(new Shell({ storage, audience: 'player', clock: () => 0 }));
    screen.shell.go({ type: 'new' });
    screen.text();
    screen.key('enter');
    return screen;
  };

  const first = atNewGame();
  const { game } = first.shell.session;
  expect(game.party.active).toEqual(['kael', 'mira']);
  game.world.scriptCalls.push({ script: [{ win: true }], speaker: null, at: game.party.leader });
  game.tick();
  first.text();

  const second = atNewGame();
  second.key('down', 'down', 'enter', 'up');
  expect(second.text()).toMatchSnapshot();
  second.key('enter');
  expect(second.shell.session.game.party.active).toEqual(['bryn', 'una']);
  storage.recorder?.close();
});
