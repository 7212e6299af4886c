import { nameIn } from '../../world/spelling.ts';
import type { Problem } from '../problems.ts';
import { totalLimit } from './limits.ts';
import { withListsEdited } from './list-edits.ts';
import { type Draft, locate, mergeOver, suggestingIds } from './merging.ts';

/** A long cycle is named by its first links. */
function describeCycle(cycle: Draft[], from: number): string {
  const idAt = (step: number): string | undefined => cycle[(from + step) % cycle.length]?.id;
  const shown = Array.from({ length: Math.min(cycle.length, 10) }, (_, step) => idAt(step));
  const links = [...shown, ...(shown.length < cycle.length ? ['…'] : []), idAt(0)];
  return `"extends" forms a cycle: ${links.join(' > ')}; take one link out`;
}

function edited(draft: Draft, problems: Problem[]): Draft {
  const value = withListsEdited(draft.value, (path, item) => {
    const message = `"${path.join('.')}" has no ${JSON.stringify(item).slice(0, 60)} to drop`;
    problems.push({ ...locate(draft, [...path, 'drop']), severity: 'warning', message });
  });
  return { ...draft, value: value as Draft['value'] };
}

/** Lays each draft over what it extends, once. Gives nothing if together they pass a limit. */
export function extendAll(drafts: Map<string, Draft>, problems: Problem[]): Map<string, Draft> | undefined {
  const done = new Map<Draft | undefined, Draft>();
  const suggest = suggestingIds(drafts);
  const limitAfter = totalLimit();
  const fail = (draft: Draft, message: string): void => {
    problems.push({ ...locate(draft, ['extends']), severity: 'error', message });
  };
  const parentOf = ({ kind, value }: Draft): Draft | undefined => drafts.get(`${kind}/${nameIn(value.extends)}`);
  for (const draft of drafts.values()) {
    const waiting = new Set<Draft>();
    let next: Draft | undefined = draft;
    for (; next !== undefined && !done.has(next) && !waiting.has(next); next = parentOf(next)) waiting.add(next);
    const chain = [...waiting];
    const cycle = next !== undefined && waiting.has(next) ? chain.slice(chain.indexOf(next)) : [];
    for (const [index, link] of cycle.entries()) fail(link, describeCycle(cycle, index));
    for (const link of chain.reverse()) {
      const { extends: parent, ...own } = link.value;
      const id = nameIn(parent);
      if (parent !== undefined && parentOf(link) === undefined) {
        const cure = /[“”‘’]/.test(id) ? '; take off the curly quotes' : suggest(link.kind, id);
        fail(link, `there is no ${link.kind} "${id}" to extend${cure}`);
      }
      const base = done.get(parentOf(link));
      const value = mergeOver(base?.value ?? {}, own);
      const limit = limitAfter(value);
      if (limit !== undefined) {
        fail(link, limit);
        return undefined;
      }
      done.set(link, { ...link, value, base, isOrphan: base?.isOrphan ?? parent !== undefined });
    }
  }
  return new Map([...drafts].map(([key, draft]) => [key, edited(done.get(draft) ?? draft, problems)]));
}
