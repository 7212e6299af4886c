import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { colourDepthOf } from '../ui/compositor/palette.ts';
import { ScreenWriter } from '../ui/compositor/screen-writer.ts';
import type { Shell } from '../ui/session/shell.ts';
import { Terminal } from '../ui/terminal.ts';
import type { ScreenOutput } from './screen-output.ts';

/** Ctrl-Z, which a terminal in raw mode leaves to the program. */
function suspend(terminal: Terminal, output: ScreenOutput): void {
  if (process.platform === 'win32') return;
  terminal.close();
  output.flush();
  // The whole process group stops, as it would if the terminal had sent the signal, and goes on from here after `fg`.
  process.kill(0, 'SIGTSTP');
  setImmediate(() => terminal.open());
}

/** As it exits, Node puts back the modes of each terminal that it began with, and aborts if one has been closed since. */
function dropClosedTerminalsAtExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** Puts a shell on this process's terminal, not yet open. Ctrl-C, a signal and a lost terminal all call `end`. */
export function ownTerminal(shell: Shell, output: ScreenOutput, end: () => void): Terminal {
  const { stdin, stdout } = process;
  const terminal: Terminal = new Terminal(shell, {
    input: stdin,
    output,
    writer: new ScreenWriter(colourDepthOf(process.env)),
    onInterrupt: end,
    onSuspend: () => suspend(terminal, output),
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) process.on(signal, end);
  stdin.on('end', end).on('error', end);
  stdout.on('error', end);
  dropClosedTerminalsAtExit();
  return terminal;
}
