import type { Body } from '../state.ts';

/** A hidden body is missed by everyone but those who saw it go in. */
export function isHiddenFrom({ hiding }: Body, watcher: Body): boolean {
  return hiding !== null && !hiding.seenBy.includes(watcher.id);
}
