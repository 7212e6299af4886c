import type { Content, Kind } from '../content/content.ts';
import { lookUp } from '../content/content.ts';

/** Answers whether the content still has something that a save names, and keeps a list of what it has not. */
export class Losses {
  readonly content: Content;
  /** In words, such as `the item "medal"`. */
  readonly names = new Set<string>();

  constructor(content: Content) {
    this.content = content;
  }

  has(kind: Kind, id: string): boolean {
    const isThere = lookUp(this.content, kind, id) !== undefined;
    if (!isThere) this.names.add(`the ${kind} "${id}"`);
    return isThere;
  }

  /** Deletes the entries of a record whose keys are ids that are gone. */
  prune(record: Record<string, unknown>, kind: Kind): void {
    for (const id of Object.keys(record)) if (!this.has(kind, id)) delete record[id];
  }
}
