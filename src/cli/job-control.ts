import type { Terminal } from '../ui/terminal.ts';
import type { ScreenOutput } from './screen-output.ts';

/** As the target of a signal, every process of this job. */
const WHOLE_JOB = 0;
/**
 * In milliseconds. `kill` wakes a stopped job in the background, where taking the terminal would stop it again, so its
 * SIGTERM is given time to arrive first.
 */
const TIME_FOR_SIGNALS = 100;

/** Node resets the terminal as it exits, which in the background would stop the program again. A signal skips that. */
function endBySignal(): void {
  process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');
}

/** Hands the terminal to the shell while the program is stopped, and takes it back after. Gives what Ctrl-Z does. */
export function followJobControl(terminal: Terminal, output: ScreenOutput): () => void {
  if (process.platform === 'win32') return () => {};

  const resume = (): void => {
    // SIGSTOP gives no chance to close first.
    terminal.close();
    terminal.open();
    // A stopped program is not told of a resize. This has Node measure the window again.
    process.kill(process.pid, 'SIGWINCH');
  };
  const wake = (): void => {
    process.off('exit', endBySignal);
    listen();
    resume();
  };
  const suspend = (target: number): void => {
    terminal.close();
    output.flush();
    process.off('SIGTSTP', suspendAlone).off('SIGCONT', resume).on('exit', endBySignal);
    // The program stops here until `fg`.
    process.kill(target, 'SIGTSTP');
    setImmediate(() => setTimeout(wake, TIME_FOR_SIGNALS));
  };
  const suspendAlone = (): void => suspend(process.pid);
  const listen = (): unknown => process.on('SIGTSTP', suspendAlone).on('SIGCONT', resume);

  listen();
  return () => suspend(WHOLE_JOB);
}
