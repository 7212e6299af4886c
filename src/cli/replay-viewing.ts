import { defaultSavesFolder } from '../files/locations.ts';
import { InputError } from '../files/problems.ts';
import type { Playback } from '../game/replay/playback.ts';
import { Viewer } from '../ui/replay/viewer.ts';
import { Shell } from '../ui/session/shell.ts';
import { NO_STORAGE } from '../ui/session/storage.ts';
import type { Terminal } from '../ui/terminal.ts';
import { ownTerminal } from './own-terminal.ts';
import { ScreenOutput } from './screen-output.ts';
import { SettingsFile } from './settings-file.ts';

/** Shows a recording until the viewer quits. However it ends, the terminal is left as it was found. */
export function showReplay(playback: Playback, ascii: boolean): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY)
    throw new InputError('A replay needs a terminal to be shown in. To check it without one, add --verify.');
  const output = new ScreenOutput(stdout);
  return new Promise((resolve) => {
    const end = (): void => {
      terminal.dispose();
      output.flush();
      stdin.destroy();
      resolve();
    };
    const shell = new Shell({
      storage: NO_STORAGE,
      preferences: { ...new SettingsFile(defaultSavesFolder()).preferences, mouse: false },
      audience: 'player',
      ascii,
      clock: () => performance.now(),
      onQuit: end,
    });
    new Viewer(shell, playback);
    const terminal: Terminal = ownTerminal(shell, output, end);
    process.on('uncaughtExceptionMonitor', () => {
      terminal.close();
      output.flush();
    });
    terminal.open();
  });
}
