import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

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
