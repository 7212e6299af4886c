/** Every signal that asks a program to end. On Windows, SIGHUP is a closed window and SIGBREAK is Ctrl-Break. */
const ENDING: NodeJS.Signals[] = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  'SIGQUIT',
  'SIGBREAK',
  'SIGALRM',
  'SIGUSR2',
  'SIGXCPU',
];

const ownListeners = new Set<() => void>();

/**
 * Libraries listen for these as they load. A signal with a listener waits for synchronous work to finish, and on
 * Windows their listeners kill the process before the game has saved. So only `onEndingSignal` may listen, and a
 * command that does not call it is ended by the system, at once.
 */
export function keepSignalsFromLibraries(): void {
  process.on('newListener', (event: string | symbol, listener: () => void) => {
    if (!ENDING.some((signal) => signal === event) || ownListeners.has(listener)) return;
    // The listener is added only after this event.
    queueMicrotask(() => process.off(event, listener));
  });
}

/** For a command that has something to put right before it ends. `end` has to end it. */
export function onEndingSignal(end: () => void): void {
  ownListeners.add(end);
  for (const signal of ENDING) process.on(signal, end);
}

/** Does some work during which an ending signal ends the program on the spot. */
export function withoutEndingSignals(work: () => void): void {
  for (const end of ownListeners) for (const signal of ENDING) process.off(signal, end);
  work();
  for (const end of ownListeners) onEndingSignal(end);
}
