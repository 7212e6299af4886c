import { most } from '../../world/choose.ts';
import { isRecord } from '../../world/records.ts';
import { plainWord, toggleOf } from '../../world/spelling.ts';
import { type Location, type Problem, suggestion } from '../problems.ts';
import { KINDS } from './schemas.ts';
import type { Path, Written } from './source.ts';

/** A document as all its layers leave it: shipped, then each mod, over whatever it `extends`. */
export interface Draft {
  kind: string;
  id: string;
  value: Record<string, unknown>;
  /** The texts that it was made from, the one that wins first. */
  written: Written[];
  /** What it `extends` is missing, so that whatever keys it lacks are no further news. */
  isOrphan?: boolean;
}

export interface Drafts {
  /** By `kind/id`, like `removed`. */
  drafts: Map<string, Draft>;
  /** Where each was removed. */
  removed: Map<string, Location>;
}

/** Trees and hooks hold free-form values, which a merge by key would garble. */
const REPLACED_WHOLE = new Set(['root', 'match', 'set', 'when']);

export function locate({ written }: Draft, path: Path): Location {
  const { file, line } = most(
    written.map((each) => each.locate(path)),
    ({ depth }) => depth,
  ) ?? { file: '', line: 1 };
  return { file, line };
}

/** Key by key, lists whole. An empty value takes a key away. */
function mergeOver(base: Record<string, unknown>, over: Record<string, unknown>, depth = 0): Record<string, unknown> {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const old = merged.get(key);
    const isLegendEntry = depth === 1 && [...key].length === 1;
    if (value === null && merged.has(key)) merged.delete(key);
    else
      merged.set(
        key,
        isRecord(old) && isRecord(value) && !REPLACED_WHOLE.has(key) && !isLegendEntry
          ? mergeOver(old, value, depth + 1)
          : value,
      );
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

export function nameIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? plainWord(String(value)) : '';
}

function addLayer({ drafts, removed }: Drafts, layer: Written[], problems: Problem[]): void {
  const firsts = new Map<string, Location>();
  for (const written of layer) {
    const fail = (key: string, message: string): void => {
      const { file, line } = written.locate([key]);
      problems.push({ file, line, severity: 'error', message });
    };
    const { kind: writtenKind, remove, $schema: _, ...value } = written.value;
    const [kind, id] = [nameIn(writtenKind), nameIn(value.id)];
    const removes = toggleOf(remove ?? false);
    const key = `${kind}/${id}`;
    const first = firsts.get(key);
    const old = drafts.get(key);
    const kinds = [...KINDS, 'settings'];
    if (kind === '') fail('kind', 'the document has no "kind"; begin it with the likes of "kind: map"');
    else if (!kinds.includes(kind))
      fail('kind', `unknown kind "${kind}"${suggestion(kind, kinds) || `; expected one of ${kinds.join(', ')}`}`);
    else if (id === '') fail('id', `the ${kind} has no "id"; give it a one-word name`);
    else if (first !== undefined)
      fail('id', `the ${kind} "${id}" is already defined at ${first.file}:${first.line}; give one of them another id`);
    else if (removes === undefined) fail('remove', '"remove" should be true or false');
    else if (removes) {
      if (!drafts.delete(key))
        fail('id', `there is no ${kind} "${id}" to remove${suggestion(id, idsOf(drafts, kind))}`);
      const { file, line } = written.locate(['id']);
      removed.set(key, { file, line });
    } else {
      const shipped = kind === 'settings' ? old?.written.at(-1)?.value : undefined;
      drafts.set(key, {
        kind,
        id,
        value: mergeOver(old?.value ?? {}, withShipped(value, shipped)),
        written: [written, ...(old?.written ?? [])],
      });
      removed.delete(key);
    }
    if (first === undefined) firsts.set(key, written.locate(['id']));
  }
}

export function idsOf(drafts: Map<string, Draft>, kind: string): string[] {
  return [...drafts.values()].filter((draft) => draft.kind === kind).map(({ id }) => id);
}

function extended(draft: Draft, drafts: Map<string, Draft>, problems: Problem[]): Draft {
  const chain = [draft];
  for (let last = draft; last.value.extends !== undefined; ) {
    const id = nameIn(last.value.extends);
    const parent = drafts.get(`${draft.kind}/${id}`);
    if (parent === undefined || chain.includes(parent)) {
      const message =
        parent === undefined
          ? `there is no ${draft.kind} "${id}" to extend${/[“”‘’]/.test(id) ? '; take off the curly quotes' : suggestion(id, idsOf(drafts, draft.kind))}`
          : `"extends" forms a cycle: ${[...chain, parent].map((each) => each.id).join(' > ')}; take one link out`;
      if (parent === undefined ? last === draft : parent === draft)
        problems.push({ ...locate(draft, ['extends']), severity: 'error', message });
      break;
    }
    chain.push(parent);
    last = parent;
  }
  const { extends: _, ...value } = chain.reduceRight(
    (merged, each) => mergeOver(merged, each.value),
    {} as Record<string, unknown>,
  );
  const isOrphan = chain.at(-1)?.value.extends !== undefined;
  return { ...draft, value, written: chain.flatMap(({ written }) => written), isOrphan };
}

export function mergeLayers(layers: Written[][], problems: Problem[]): Drafts {
  const merged: Drafts = { drafts: new Map(), removed: new Map() };
  for (const layer of layers) addLayer(merged, layer, problems);
  const drafts = new Map([...merged.drafts].map(([key, draft]) => [key, extended(draft, merged.drafts, problems)]));
  return { drafts, removed: merged.removed };
}
