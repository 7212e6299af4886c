import type { Terminal } from '../ui/terminal.ts';
import type { ScreenOutput } from './screen-output.ts';
import { withoutEndingSignals } from './signals.ts';

/** As the target of a signal, every process of this job. */
const WHOLE_JOB = 0;

/**
 * Hands the terminal to the shell while the program is stopped, and takes it back after. Gives what Ctrl-Z does.
 * `kill` wakes a stopped job in the background, where touching the terminal would stop it again. So the program calls
 * `save` before it stops, and leaves it to the system to end it meanwhile.
 */
export function followJobControl(terminal: Terminal, output: ScreenOutput, save: () => void): () => void {
  if (process.platform === 'win32') return () => {};

  const resume = (): void => {
    // SIGSTOP gives no chance to close first.
    terminal.close();
    terminal.open();
    // A stopped program is not told of a resize. This has Node measure the window again.
    process.kill(process.pid, 'SIGWINCH');
  };
  const suspend = (target: number): void => {
    terminal.close();
    output.flush();
    save();
    process.off('SIGTSTP', suspendAlone).off('SIGCONT', resume);
    withoutEndingSignals(() => {
      // The program stops here until `fg`.
      process.kill(target, 'SIGTSTP');
      resume();
    });
    listen();
  };
  const suspendAlone = (): void => suspend(process.pid);
  const listen = (): unknown => process.on('SIGTSTP', suspendAlone).on('SIGCONT', resume);

  listen();
  return () => suspend(WHOLE_JOB);
}
