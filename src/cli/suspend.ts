import type { Terminal } from '../ui/terminal.ts';
import type { ScreenOutput } from './screen-output.ts';

/** Ctrl-Z, which a terminal in raw mode leaves to the program. */
export function suspend(terminal: Terminal, output: ScreenOutput): void {
  if (process.platform === 'win32') return;
  terminal.close();
  output.flush();
  // The whole process group stops, as it would if the terminal had sent the signal, and goes on from here after `fg`.
  process.kill(0, 'SIGTSTP');
  setImmediate(() => terminal.open());
}
