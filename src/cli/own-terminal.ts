import { closeSync, readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { isatty } from 'node:tty';
import { abilitiesOf } from '../terminal/abilities.ts';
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

/** Puts a shell on this process's terminal, not yet open. Ctrl-C, a signal and a lost terminal all call `end`, and Ctrl-Z calls `save`. */
export function ownTerminal(shell: Shell, output: ScreenOutput, end: () => void, save = (): void => {}): Terminal {
  const { stdin, stdout } = process;
  const terminal: Terminal = new Terminal(shell, {
    input: stdin,
    output,
    abilities: abilitiesOf(process.env, process),
    onInterrupt: end,
    onSuspend: () => suspend(),
  });
  const suspend = followJobControl(terminal, output, save);
  onEndingSignal(end);
  stdin.on('end', end).on('error', end);
  stdout.on('error', end);
  dropClosedTerminalsAtExit();
  return terminal;
}

/**
 * V8 compiles on four threads however few cores there are, and they can keep a key waiting for several time slices.
 * Linux gives each thread a priority of its own, so there they are told to make way. Elsewhere nothing changes.
 */
export function lowerHelperThreads(): void {
  if (process.platform !== 'linux') return;
  try {
    const helpers = readdirSync('/proc/self/task').map(Number);
    for (const thread of helpers) if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_LOW);
  } catch {
    // The game plays as well without, if a little less evenly.
  }
}
