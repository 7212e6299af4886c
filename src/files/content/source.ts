import { Composer, type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, type YAMLMap } from 'yaml';
import { isRecord } from '../../world/plain-data.ts';
import { causeOf, type Location, type Problem } from '../problems.ts';
import { readText } from '../text.ts';
import {
  drawingLimit,
  MOST_ALIASES,
  MOST_MEGABYTES,
  MOST_NESTING,
  MOST_SYNTAX_ERRORS,
  syntaxOf,
  TOO_BROKEN,
  TOO_DEEP,
  TOO_MANY_ALIASES,
} from './limits.ts';
import { explainError, isOverIndented, misreadings, OVER_INDENTED } from './yaml-traps.ts';

/** Reads YAML files into plain documents that remember the line of every key. */

export type Path = readonly PropertyKey[];

/** Reports a problem at a path in the document `kind/id`. */
export type Report = (key: string, path: Path, message: string, severity?: Problem['severity']) => void;

export interface Written {
  value: Record<string, unknown>;
  /** Where a path is in the file, and how many of its steps were found there. */
  locate(path: Path): Location & { depth: number };
  /** The file's lines, for checks on what YAML made of them, unless the build has made those already. */
  lines?: readonly string[];
  /** Nobody wrote it: it is one of the removals that `base: none` stands for. */
  isClearing?: boolean;
}

const PAIRS = new WeakMap<YAMLMap, Map<string, Pair>>();

/** A map's own look-up goes through all its keys, and there may be a problem with each. */
function pairIn(map: YAMLMap, name: string): Pair | undefined {
  const pairs =
    PAIRS.get(map) ??
    new Map(map.items.flatMap((pair) => (isScalar(pair.key) ? [[String(pair.key.value), pair]] : [])));
  PAIRS.set(map, pairs);
  return pairs.get(name);
}

function locator(file: string, root: unknown, counter: LineCounter): Written['locate'] {
  return (path) => {
    let node = root;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    let depth = 0;
    for (const step of path) {
      const pair = isMap(node) ? pairIn(node, String(step)) : undefined;
      const next: unknown = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const marker = pair?.key ?? next;
      // A bare value may stand for a list of one.
      if (!isNode(marker) && step === 0) {
        depth++;
        continue;
      }
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = next;
      depth++;
    }
    return { file, line: counter.linePos(offset).line, depth };
  };
}

function nestingOf(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null || depth > MOST_NESTING) return depth;
  return Object.values(value).reduce(
    (deepest: number, child) => (deepest > MOST_NESTING ? deepest : Math.max(deepest, nestingOf(child, depth + 1))),
    depth + 1,
  );
}

function valueIn(document: Document.Parsed): unknown {
  let value: unknown;
  try {
    // This counts the anchor too, and aliases within aliases as often as they are used.
    value = document.toJS({ maxAliasCount: MOST_ALIASES + 1 });
  } catch (error) {
    throw /alias count/i.test(causeOf(error)) ? new Error(TOO_MANY_ALIASES) : error;
  }
  if (nestingOf(value) > MOST_NESTING) throw new Error(TOO_DEEP);
  return value;
}

function idsIn(lines: readonly string[]): string[] {
  return lines
    .slice(0, 5000)
    .flatMap((each) => /\bid: *([\p{L}\p{N}_-]+)/u.exec(each.slice(0, 500))?.[1]?.toLowerCase() ?? []);
}

/** A file holds documents between `---` lines, or a list of them. */
export function parseSource(file: string, text: string, problems: Problem[]): Written[] {
  const counter = new LineCounter();
  const lines = text.split('\n');
  const found = problems.length;
  const fail = (line: number, message: string): [] => {
    problems.push({
      file,
      line,
      severity: 'error',
      message,
      ...(problems.length === found && { hides: idsIn(lines) }),
    });
    return [];
  };
  if (text.includes('\0')) return fail(1, 'it holds zero bytes, which no YAML does; if it is text, save it as UTF-8');
  const syntax = syntaxOf(text, counter);
  if ('limit' in syntax) return fail(counter.linePos(syntax.offset).line, syntax.limit);
  // The library's own search for repeated keys takes quadratic time, so `misreadings` looks for them.
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: 'silent' });
  let broken = 0;
  return [...composer.compose(syntax, true, text.length)].flatMap((document) => {
    const [error] = document.errors;
    const line = counter.linePos(error?.pos[0] ?? document.range[0]).line;
    if (error !== undefined && ++broken > MOST_SYNTAX_ERRORS)
      return broken === MOST_SYNTAX_ERRORS + 1 ? fail(line, TOO_BROKEN) : [];
    if (error !== undefined && isOverIndented(lines, line + 1)) return fail(line + 1, OVER_INDENTED);
    if (error !== undefined) return fail(line, explainError(error, lines, line));
    const misread = misreadings(document);
    if (misread.length > 0)
      return misread.flatMap(({ offset, message }) => fail(counter.linePos(offset).line, message));
    try {
      const value = valueIn(document);
      const nodes = isSeq(document.contents) ? document.contents.items : [document.contents];
      return (Array.isArray(value) ? value : [value]).flatMap((each, index) => {
        const locate = locator(file, nodes[index], counter);
        if (each === null) return [];
        if (!isRecord(each))
          return fail(locate([]).line, 'a document should have keys, beginning with "kind" and "id"');
        const limit = drawingLimit(each);
        return limit === undefined ? { value: each, locate, lines } : fail(locate(['grid']).line, limit);
      });
    } catch (thrown) {
      return fail(line, causeOf(thrown));
    }
  });
}

/** Accents are composed, so that a letter is one cell of a grid however it was typed. */
export function readSource(file: string, problems: Problem[]): Written[] {
  try {
    const found = problems.length;
    const documents = parseSource(file, readText(file, MOST_MEGABYTES).normalize(), problems);
    const message = 'the file holds no document; begin one with "kind" and "id"';
    if (documents.length === 0 && problems.length === found)
      problems.push({ file, line: 1, severity: 'warning', message });
    return documents;
  } catch (error) {
    problems.push({ file, line: 1, severity: 'error', message: causeOf(error) });
    return [];
  }
}
