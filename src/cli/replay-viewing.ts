import { defaultSavesFolder } from '../files/locations.ts';
import { InputError } from '../files/problems.ts';
import type { Playback } from '../game/replay/playback.ts';
import { Reel } from '../ui/replay/reel.ts';
import { Viewer } from '../ui/replay/viewer.ts';
import { FOOTER_ROWS } from '../ui/replay/watched-session.ts';
import { Shell } from '../ui/session/shell.ts';
import { NO_STORAGE } from '../ui/session/storage.ts';
import { ownTerminal } from './own-terminal.ts';
import { ScreenOutput } from './screen-output.ts';
import { SettingsFile } from './settings-file.ts';

/** Shows a recording until the viewer quits. However it ends, the terminal is left as it was found. */
export async function showReplay(
  playback: Reel | Playback,
  { ascii, inspect }: { ascii?: boolean; inspect?: 'local' | 'stately' },
): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY)
    throw new InputError('A replay needs a terminal to be shown in. To check it without one, add --verify.');
  const output = new ScreenOutput(stdout);
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  const shell = new Shell({
    storage: NO_STORAGE,
    preferences: { ...new SettingsFile(defaultSavesFolder()).preferences, mouse: false },
    audience: 'player',
    ascii,
    clock: () => performance.now(),
    onQuit: end,
  });
  const viewer = new Viewer(shell, playback);
  const closeInspector = inspect && (await (await import('./inspect.ts')).inspect(shell, inspect));
  if (closeInspector !== undefined) {
    console.log(`The inspector is at ${shell.inspectorAddress}`);
    shell.tellOfInspector();
    viewer.isPaused = true;
  }
  if (playback instanceof Reel) {
    const { width, height } = playback.picture;
    if (width > stdout.columns || height + FOOTER_ROWS > stdout.rows)
      shell.tell(
        'A larger screen',
        `This was recorded at ${width}x${height + FOOTER_ROWS}. Enlarge the terminal to see all of it.`,
      );
  }
  const terminal = ownTerminal(shell, output, end);
  process.on('uncaughtExceptionMonitor', () => {
    terminal.close();
    output.flush();
  });
  terminal.open();

  await ended;
  terminal.dispose();
  output.flush();
  closeInspector?.();
  stdin.destroy();
}
