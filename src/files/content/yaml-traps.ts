import { type Document, isScalar, Scalar, visit, type YAMLError } from 'yaml';

/** The ways in which YAML reads something other than what its writer meant, each with its cure. */

export const INDENTED_GRID = 'the first row of the grid begins with spaces, so YAML drops this row; write "grid: |2"';

const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null)$/;
const TAGGED = 'YAML drops a first word that begins with "!"; put the value in quotes';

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
  const [above = '', own = ''] = lines.slice(line - 2, line);
  return (
    /^[\s-]*[\w-]+: +[^\s|>#[{"']/.test(above) &&
    /^ +[\w-]+:( |$)/.test(own) &&
    own.search(/\S/) > above.search(/[^\s-]/)
  );
}

/** Names the cause of a syntax error on a line, counted from 1. */
export function explainError(error: YAMLError, lines: readonly string[], line: number): string {
  const text = lines[line - 1] ?? '';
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
  if (error.code === 'BAD_SCALAR_START')
    return 'YAML gives the first character of this value a meaning; put it in quotes';
  return `this is not valid YAML: ${error.message.replace(/\.$/, '').replace(/^./, (first) => first.toLowerCase())}`;
}

/** What is valid YAML, and would be taken wrongly without a word. */
export function misreadings(document: Document.Parsed): { offset: number; message: string }[] {
  const found: { offset: number; message: string }[] = [];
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
