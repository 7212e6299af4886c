import { most } from '../../world/choose.ts';
import { isRecord } from '../../world/plain-data.ts';
import { nameIn, toggleOf } from '../../world/spelling.ts';
import { type Location, type Problem, type Suggest, suggesting, suggestion } from '../problems.ts';
import { EDIT_KEYS, listEditIn, straysInEdits } from './list-edits.ts';
import { KINDS } from './schemas.ts';
import type { Path, Written } from './source.ts';

/** A document as all its layers leave it: shipped, then each mod, over whatever it `extends`. */
export interface Draft {
  kind: string;
  id: string;
  value: Record<string, unknown>;
  /** The texts that it was made from, the one that wins first. */
  written: Written[];
  /** What it `extends`. */
  base?: Draft | undefined;
  /** What it `extends` is missing, so that whatever keys it lacks are no further news. */
  isOrphan?: boolean;
  /** Whether `base: none` has taken away a shipped document of its id. */
  wasCleared?: boolean;
}

export interface Drafts {
  /** By `kind/id`, like `removed`. */
  drafts: Map<string, Draft>;
  /** Where each was removed. */
  removed: Map<string, Location & { isCleared?: boolean | undefined }>;
}

export type SuggestId = (kind: string, id: string) => string;

/** Trees and hooks hold free-form values, and a list of one effect may be written bare. A merge by key would garble them. */
const REPLACED_WHOLE = new Set([
  'root',
  'match',
  'set',
  'when',
  'effects',
  'pulse',
  'ignored',
  'answered',
  'gambits',
  'parts',
]);

type Found = ReturnType<Written['locate']>;

/** A fault that a long chain of `extends` inherits is looked for once in each link. */
const FOUND = new WeakMap<Draft, Map<string, Found>>();

/** Where the text that gave a draft this path is: its own, or that of something it extends. */
export function locate(draft: Draft, path: Path): Location {
  const key = path.join('\n');
  const unasked: Draft[] = [];
  let best: Found | undefined;
  for (let link: Draft | undefined = draft; link !== undefined && best === undefined; link = link.base) {
    best = FOUND.get(link)?.get(key);
    if (best !== undefined) break;
    unasked.push(link);
    best = link.written.map((each) => each.locate(path)).find(({ depth }) => depth === path.length);
  }
  for (const link of unasked.reverse()) {
    best = most([...link.written.map((each) => each.locate(path)), best ?? []].flat(), ({ depth }) => depth);
    if (best !== undefined) FOUND.set(link, (FOUND.get(link) ?? new Map()).set(key, best));
  }
  return { file: best?.file ?? '', line: best?.line ?? 1 };
}

/** These are never lists, whatever their keys are called. */
const FREE_FORM = ['root', 'match', 'set'];

export function mergesByKey(key: string, depth: number): boolean {
  const isLegendEntry = depth === 1 && [...key].length === 1;
  return !REPLACED_WHOLE.has(key) && !isLegendEntry;
}

/** Key by key, and lists whole unless they are edited. An empty value takes a key away. */
export function mergeOver(
  base: Record<string, unknown>,
  over: Record<string, unknown>,
  depth = 0,
): Record<string, unknown> {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const old = merged.get(key);
    const edit = FREE_FORM.includes(key) ? undefined : listEditIn(value);
    if (value === null && merged.has(key)) merged.delete(key);
    else if (edit !== undefined) merged.set(key, edit.over(old));
    else if (!isRecord(value) || !mergesByKey(key, depth)) merged.set(key, value);
    else merged.set(key, mergeOver(isRecord(old) && !listEditIn(old) ? old : {}, value, depth + 1));
  }
  return Object.fromEntries(merged);
}

/** A setting's default is its shipped value, so that is what an empty one stands for. */
function withShipped(value: Record<string, unknown>, shipped: unknown): Record<string, unknown> {
  if (!isRecord(shipped)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      isRecord(each) ? withShipped(each, shipped[key]) : (each ?? shipped[key] ?? null),
    ]),
  );
}

/** "Did you mean" among the ids of a kind, as they are when that kind is first asked about. */
export function suggestingIds(drafts: Map<string, Draft>, isAmong = (_: Draft): boolean => true): SuggestId {
  const byKind = new Map<string, Suggest>();
  const idsOf = (kind: string): string[] =>
    [...drafts.values()].filter((draft) => draft.kind === kind && isAmong(draft)).map(({ id }) => id);
  return (kind, id) => {
    const suggest = byKind.get(kind) ?? suggesting(idsOf(kind));
    byKind.set(kind, suggest);
    return suggest(id);
  };
}

function addLayer({ drafts, removed }: Drafts, layer: Written[], problems: Problem[]): void {
  const firsts = new Map<string, Written>();
  const suggest = suggestingIds(drafts);
  for (const written of layer) {
    const fail = (key: string | Path, message: string): void => {
      const { file, line } = written.locate([key].flat());
      problems.push({ file, line, severity: 'error', message });
    };
    const { kind: writtenKind, remove, $schema: _, ...value } = written.value;
    const [kind, id] = [nameIn(writtenKind), nameIn(value.id)];
    const removes = toggleOf(remove ?? false);
    const key = `${kind}/${id}`;
    const first = firsts.get(key)?.locate(['id']);
    const old = drafts.get(key);
    const kinds = [...KINDS, 'settings'];
    const [stray] = straysInEdits(value, old?.value);
    if (kind === '') fail('kind', 'the document has no "kind"; begin it with the likes of "kind: map"');
    else if (!kinds.includes(kind))
      fail('kind', `unknown kind "${kind}"${suggestion(kind, kinds) || `; expected one of ${kinds.join(', ')}`}`);
    else if (id === '') fail('id', `the ${kind} has no "id"; give it a one-word name`);
    else if (first !== undefined)
      fail('id', `the ${kind} "${id}" is already defined at ${first.file}:${first.line}; give one of them another id`);
    else if (removes === undefined) fail('remove', '"remove" should be true or false');
    else if (stray !== undefined)
      fail(stray, `unknown key "${String(stray.at(-1))}" in a change to a list; the keys are ${EDIT_KEYS.join(', ')}`);
    else if (removes) {
      if (!drafts.delete(key)) fail('id', `there is no ${kind} "${id}" to remove${suggest(kind, id)}`);
      const { file, line } = written.locate(['id']);
      removed.set(key, { file, line, isCleared: written.isClearing });
    } else {
      const shipped = kind === 'settings' ? old?.written.at(-1)?.value : undefined;
      drafts.set(key, {
        kind,
        id,
        value: mergeOver(old?.value ?? {}, withShipped(value, shipped)),
        written: [written, ...(old?.written ?? [])],
        wasCleared: old?.wasCleared ?? removed.get(key)?.isCleared === true,
      });
      removed.delete(key);
    }
    if (first === undefined) firsts.set(key, written);
  }
}

/** The documents as the layers leave them, before any `extends`. */
export function mergeLayers(layers: Written[][], problems: Problem[]): Drafts {
  const merged: Drafts = { drafts: new Map(), removed: new Map() };
  for (const layer of layers) addLayer(merged, layer, problems);
  return merged;
}
