import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { abilitiesOf } from '../ui/compositor/abilities.ts';
import type { Shell } from '../ui/session/shell.ts';
import { Terminal } from '../ui/terminal.ts';
import { followJobControl } from './job-control.ts';
import type { ScreenOutput } from './screen-output.ts';
import { onEndingSignal } from './signals.ts';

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
    abilities: abilitiesOf(process.env, process),
    onInterrupt: end,
    onSuspend: () => suspend(),
  });
  const suspend = followJobControl(terminal, output);
  onEndingSignal(end);
  stdin.on('end', end).on('error', end);
  stdout.on('error', end);
  dropClosedTerminalsAtExit();
  return terminal;
}
