import { type Document, isScalar, type Node, Scalar, visit, type YAMLError } from 'yaml';

/** The ways in which YAML reads something other than what its writer meant, each with its cure. */

export const INDENTED_GRID = 'the first row of the grid begins with spaces, so YAML drops this row; write "grid: |2"';

const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null)$/;
const TAGGED = 'YAML drops a first word that begins with "!"; put the value in quotes';

const ANCHORED = 'YAML drops a first word that begins with "&", as an anchor; put the value in quotes';
/** A value that begins with a sign of YAML's own, and is not what that sign begins. */
const SIGNED = /^[\s-]*[\w-]+: +(?:([*?>|-])\S* +[^\s#]|([[{"']).*[\]}"'] +[^\s#,\]}])/;

/** The patterns here take quadratic time on a long line, and its start tells them enough. */
const startOf = (line: string): string => line.slice(0, 1000);

const quoteSign = (sign: string): string =>
  `YAML gives a meaning to the ${sign} that begins this value; put the whole value in quotes`;

const quoteAlias = (name: string): string =>
  `YAML reads "*${name}" as an alias, and no "&${name}" comes before it; if it is text, put it in quotes`;

const quoteColour = (digits: string): string => `YAML reads "#" as a comment; write "#${digits}" in quotes`;

/** YAML takes a block's indent from its first row, and a later row that begins farther left is no longer part of it. */
export function droppedRow(lines: readonly string[], gridLine: number): number | undefined {
  const indentOf = (line: string): number => line.search(/\S/);
  const header = lines[gridLine - 1] ?? '';
  if (/\|[+-]?\d/.test(header) || !header.includes('|')) return undefined;
  let indent: number | undefined;
  for (let index = gridLine; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (indentOf(line) < 0) continue;
    if (indentOf(line) <= header.indexOf('grid')) return undefined;
    indent ??= indentOf(line);
    if (indentOf(line) < indent) return index + 1;
  }
  return undefined;
}

export const OVER_INDENTED = 'this key is indented farther than the one above it; line the two up';

/** A key under one that already has its value. YAML blames the line above. */
export function isOverIndented(lines: readonly string[], line: number): boolean {
  const [above = '', own = ''] = lines.slice(line - 2, line).map(startOf);
  return (
    /^[\s-]*[\w-]+: +[^\s|>#[{"']/.test(above) &&
    /^ +[\w-]+:( |$)/.test(own) &&
    own.search(/\S/) > above.search(/[^\s-]/)
  );
}

/** Names the cause of a syntax error on a line, counted from 1. */
export function explainError(error: YAMLError, lines: readonly string[], line: number): string {
  const text = startOf(lines[line - 1] ?? '');
  const gridLine = lines.slice(0, line).findLastIndex((each) => /^[\s-]*grid:/.test(each)) + 1;
  const dropped = droppedRow(lines, gridLine);
  if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(text)) return 'a tab is used for indenting; YAML needs spaces';

  if (text.startsWith('```')) return 'this is a Markdown code fence; take the line out';
  if (/(^ *|:)[\u00a0\u3000]/.test(text)) return 'this line has a no-break space or a wide one; type a plain space';
  if (dropped !== undefined && dropped <= line) return INDENTED_GRID;
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*: /.test(text))
    return 'this value holds a colon and a space; put it in quotes';
  const cramped = /^[\s-]*([\w-]+):\S/.exec(text)?.[1];
  if (cramped !== undefined) return `put a space after the colon of "${cramped}:"`;
  const [, sign, opening] = SIGNED.exec(text) ?? [];
  // A list or a map that is written on one line has errors of its own.
  if (sign !== undefined || (opening !== undefined && /at node end/.test(error.message)))
    return quoteSign(sign ?? opening ?? '');
  if (error.code === 'BAD_SCALAR_START')
    return 'YAML gives the first character of this value a meaning; put it in quotes';
  return `this is not valid YAML: ${error.message.replace(/\.$/, '').replace(/^./, (first) => first.toLowerCase())}`;
}

interface Misreading {
  offset: number;
  message: string;
}

/** An anchor on a word is meant only if an alias takes it up, and an alias only if it has an anchor. */
function strayAnchors(document: Document.Parsed): Misreading[] {
  const found: Misreading[] = [];
  const latest = new Map<string, Node>();
  const unused = new Set<Node>();
  visit(document, {
    Alias(_, { source, range }) {
      const anchored = latest.get(source);
      if (anchored === undefined) found.push({ offset: range?.[0] ?? 0, message: quoteAlias(source) });
      else unused.delete(anchored);
    },
    Value(_, node) {
      if (node.anchor === undefined) return;
      latest.set(node.anchor, node);
      if (isScalar(node)) unused.add(node);
    },
  });
  return [...found, ...[...unused].map(({ range }) => ({ offset: range?.[0] ?? 0, message: ANCHORED }))];
}

/** What is valid YAML, and would be taken wrongly without a word. */
export function misreadings(document: Document.Parsed): Misreading[] {
  const found = strayAnchors(document);
  visit(document, {
    Scalar(_, { tag, range }) {
      if (tag !== undefined && !STANDARD_TAG.test(tag)) found.push({ offset: range?.[0] ?? 0, message: TAGGED });
    },
    Map(_, { items }) {
      const seen = new Set<string>();
      const keys = items.flatMap(({ key }) => (isScalar(key) && typeof key.value !== 'symbol' ? key : []));
      const repeat = keys.find(({ value }) => seen.size === seen.add(String(value)).size);
      if (repeat === undefined) return;
      const cure = repeat.value === 'kind' ? 'put "---" on a line between two documents' : 'keep one of them';
      found.push({ offset: repeat.range?.[0] ?? 0, message: `the key "${repeat.value}" is given twice; ${cure}` });
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value)) return;
      const offset = key.range?.[0] ?? 0;
      const digits = /^[0-9a-f]{6}\b/i.exec(value.comment ?? '')?.[0];
      if (value.value === null && digits !== undefined) found.push({ offset, message: quoteColour(digits) });
      if (['name', 'about', 'say', 'text', 'label'].includes(String(key.value)) && /^\d/.test(value.comment ?? ''))
        found.push({ offset, message: 'YAML drops all from the "#" on, as a comment; put the text in quotes' });
      const losesRows = value.type === Scalar.BLOCK_FOLDED || (value.value === null && value.comment !== undefined);
      if (key.value === 'grid' && losesRows)
        found.push({ offset, message: 'YAML keeps the rows of a grid only after a bar; write "grid: |"' });
    },
  });
  return found;
}
