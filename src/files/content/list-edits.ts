import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../world/plain-data.ts';
import { nameIn } from '../../world/spelling.ts';
import type { Path } from './source.ts';

/** `{ add, drop }` changes a list in place of replacing it. It waits in the draft until all that is under it is known. */

export class ListEdit {
  readonly steps: { add: unknown[]; drop: unknown[] }[];
  /** The list that it changes, once one has been met. */
  readonly under: unknown;

  constructor(steps: ListEdit['steps'], under?: unknown) {
    this.steps = steps;
    this.under = under;
  }

  over(old: unknown): ListEdit {
    if (this.under !== undefined) return this;
    return old instanceof ListEdit
      ? new ListEdit([...old.steps, ...this.steps], old.under)
      : new ListEdit(this.steps, old);
  }
}

export const EDIT_KEYS = ['add', 'drop'];

const listOf = (value: unknown): unknown[] => [value ?? []].flat();

export function listEditIn(value: unknown): ListEdit | undefined {
  if (value instanceof ListEdit) return value;
  const keys = isRecord(value) ? Object.keys(value) : [];
  if (!isRecord(value) || keys.length === 0 || !keys.every((key) => EDIT_KEYS.includes(key))) return undefined;
  return new ListEdit([{ add: listOf(value.add), drop: listOf(value.drop) }]);
}

/** The keys that spoil what was meant as an edit, such as `ad` beside `drop`. */
export function straysInEdits(value: unknown, old: unknown, path: Path = []): Path[] {
  if (!isRecord(value)) return [];
  const keys = Object.keys(value);
  if (Array.isArray(old) && keys.some((key) => EDIT_KEYS.includes(key)))
    return keys.filter((key) => !EDIT_KEYS.includes(key)).map((key) => [...path, key]);
  return isRecord(old) ? keys.flatMap((key) => straysInEdits(value[key], old[key], [...path, key])) : [];
}

/** A bare name also stands for an item that begins with it, such as `{ art: rally, level: 3 }`. */
function isMeant(item: unknown, wanted: unknown): boolean {
  if (nameIn(wanted) === '') return isDeepStrictEqual(item, wanted);
  return nameIn(isRecord(item) ? Object.values(item)[0] : item) === nameIn(wanted);
}

/** A value with its edits carried out. `onMiss` is told of what was to be dropped and was not there. */
export function withListsEdited(value: unknown, onMiss: (path: Path, item: unknown) => void, path: Path = []): unknown {
  if (!(value instanceof ListEdit))
    return isRecord(value)
      ? Object.fromEntries(
          Object.entries(value).map(([key, each]) => [key, withListsEdited(each, onMiss, [...path, key])]),
        )
      : value;
  return value.steps.reduce((list, { add, drop }) => {
    for (const wanted of drop) if (!list.some((item) => isMeant(item, wanted))) onMiss(path, wanted);
    const kept = list.filter((item) => !drop.some((wanted) => isMeant(item, wanted)));
    return [...kept, ...add.filter((added) => nameIn(added) === '' || !kept.some((item) => isMeant(item, added)))];
  }, listOf(value.under));
}
