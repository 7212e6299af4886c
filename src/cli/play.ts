import { InputError } from '../files/problems.ts';
import type { SeatServer } from '../net/server.ts';
import { cameraOn } from '../ui/replay/camera.ts';
import type { Preferences } from '../ui/session/preferences.ts';
import { playOpened } from '../ui/session/saving.ts';
import { SharedGame } from '../ui/session/shared-game.ts';
import { Shell } from '../ui/session/shell.ts';
import type { Terminal } from '../ui/terminal.ts';
import type { HostOptions } from './host.ts';
import { lowerHelperThreads, ownTerminal } from './own-terminal.ts';
import type { StartOptions } from './run-maker.ts';
import { ScreenOutput } from './screen-output.ts';
import { SettingsFile } from './settings-file.ts';
import { FileStorage } from './storage.ts';

interface PlayOptions extends StartOptions, HostOptions {
  new?: boolean;
  daily?: boolean;
  ascii?: boolean;
  screenReader?: boolean;
  inspect?: 'local' | 'stately';
}

/** The same for everyone on one day, by UTC: 20261225. */
function dailySeed(): number {
  return Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
}

/** Plays until the player quits or the program is told to end. However it ends, the terminal is left as it was found. */
export async function play(options: PlayOptions): Promise<void> {
  const { stdin, stdout } = process;
  const storage = new FileStorage({ ...options, ...(options.daily && { seed: dailySeed() }) });
  storage.cameraOn = (game) => cameraOn(game, { columns: stdout.columns, rows: stdout.rows });
  const { load } = options;
  const loaded = load === undefined ? undefined : storage.load(load);
  if (loaded?.ok === false && loaded.reason !== 'other-flags') throw new InputError(loaded.message);
  // A mistaken id is reported before the screen is taken.
  if (options.trial !== undefined) storage.beginTrial(options.trial, 'real');
  if (!stdin.isTTY || !stdout.isTTY)
    throw new InputError('Septet needs a terminal to play in. For scripts and pipes, use "septet run".');

  const watchContent = options.dev ? (await import('./reloading.ts')).watchContent : undefined;
  const output = new ScreenOutput(stdout);
  let server: SeatServer | undefined;
  const save = (): boolean => {
    const saved = shell.session === null ? undefined : storage.autosave(shell.session.run);
    if (saved?.ok === false) console.error(`The game was not saved. ${saved.message}`);
    return saved?.ok !== false;
  };
  const end = (): never => {
    terminal.close();
    server?.close();
    output.flush();
    const isSaved = save();
    storage.stopRecording();
    storage.slotFiles.close();
    process.exit(isSaved ? 0 : 1);
  };
  const crash = (error: unknown): never => {
    terminal.close();
    output.flush();
    try {
      server?.close();
    } catch {
      // The game is broken already, and the first error is the one to report.
    }
    console.error('Septet has crashed. Your last save is untouched.\n', error);
    const { recorder } = storage;
    recorder?.close();
    if (recorder !== undefined) console.error(recorder.failure ?? `\nThe run is recorded in ${recorder.file}`);
    process.exit(1);
  };

  const settings = new SettingsFile(storage.slotFiles.folder);
  const keep = (change: Partial<Preferences>): void => {
    const answer = settings.keep(change);
    // A finished hint is not worth stopping a fight for.
    if (!answer.ok && shell.screen === 'settings')
      shell.tell('Not kept', `${answer.message}\nThe change holds until you quit.`);
  };
  const { pace, difficulty } = options;
  const { stakes } = options.stakes || options.ironman ? storage.defaults : { stakes: undefined };
  const shell: Shell = new Shell({
    preferences: {
      ...settings.preferences,
      ...(pace && { pace }),
      ...(difficulty && { difficulty }),
      ...(stakes && { stakes }),
    },
    settingsFile: settings.file,
    onPrefer: keep,
    teaches: options.map === undefined,
    storage,
    audience: options.dev ? 'developer' : 'player',
    ascii: options.ascii,
    screenReader: options.screenReader,
    clock: () => performance.now(),
    onQuit: end,
    onBell: () => output.write('\x07'),
  });
  if (options.inspect !== undefined) {
    await (await import('./inspect.ts')).inspect(shell, options.inspect);
    console.log(`The inspector is at ${shell.inspectorAddress}`);
    shell.tellOfInspector();
  }
  if (options.host) {
    const shared = new SharedGame(shell);
    server = await (await import('./host.ts')).host(shared, storage.slotFiles.folder, options);
    console.log(shared.invitation);
    shared.invite();
  }
  if (settings.complaint !== undefined)
    shell.tell('A mistake in the settings', [settings.complaint, shell.notice?.text].filter(Boolean).join('\n\n'));
  if (load !== undefined && loaded !== undefined) playOpened(shell, loaded, (terms) => storage.load(load, terms));
  else if (options.trial !== undefined) shell.playTrial(options.trial, 'first');
  else if (options.new || options.daily || options.map !== undefined) shell.play(storage.begin(storage.defaults));
  watchContent?.(shell, storage, options);
  const terminal: Terminal = ownTerminal(shell, output, end, save);
  process.on('uncaughtException', crash).on('exit', () => terminal.close());
  terminal.open();
  lowerHelperThreads();
}
