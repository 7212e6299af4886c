import { CST, Lexer, type LineCounter, Parser } from 'yaml';
import { MOST_BODIES } from '../../world/bodies/make.ts';
import { isRecord } from '../../world/plain-data.ts';
import type { Problem } from '../problems.ts';

/** The limits on content. Each is found before the work that it guards against is done. */

export const MOST_MEGABYTES = 4;
export const MOST_NESTING = 64;
export const MOST_ALIASES = 100;
const LONGEST_SIDE = 1024;
/** Ten times all the shipped content. Four megabytes of tiny values would take the parser minutes and gigabytes. */
const MOST_VALUES = 200_000;

/** Each costs a search of the lines above it, and a file with so many is no YAML at all. */
export const MOST_SYNTAX_ERRORS = 100;

export const OVER = 'over the limit of';
export const TOO_DEEP = `it is ${OVER} ${MOST_NESTING} levels of nesting`;
export const TOO_MANY_ALIASES = `it is ${OVER} ${MOST_ALIASES} YAML aliases`;

export const TOO_BROKEN = `it is ${OVER} ${MOST_SYNTAX_ERRORS} documents that are not valid YAML; the rest is not read`;

const TOO_LONG = `the grid is ${OVER} 1,024 cells a side`;

/** From the first row that is drawn to the last, or enough of them to be too many. */
function rowsIn(grid: string): string[] {
  const drawn = grid.trimEnd();
  return drawn.slice(drawn.lastIndexOf('\n', drawn.search(/\S/)) + 1).split('\n', LONGEST_SIDE + 1);
}

export const isOverLimit = ({ message }: Problem): boolean => message.includes(OVER);

/** A file's syntax, or the limit at which reading it stopped. Left to itself, the parser would read to the end. */
export function syntaxOf(text: string, counter: LineCounter): CST.Token[] | { offset: number; limit: string } {
  const parser = new Parser(counter.addNewLine);
  const tokens: CST.Token[] = [];
  let aliases = 0;
  let values = 0;
  let previous = '';
  let lastScalar = '';
  counter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    // The text of a scalar follows a mark, and may itself begin with "*".
    if (previous !== CST.SCALAR && CST.tokenType(lexeme) === 'alias' && ++aliases > MOST_ALIASES)
      return { offset, limit: TOO_MANY_ALIASES };
    if ((lexeme === CST.SCALAR || lexeme === '---' || lexeme === ',' || lexeme === '-') && ++values > MOST_VALUES)
      return { offset, limit: `it is ${OVER} 200,000 values; split it into several files` };
    if (previous === CST.SCALAR) {
      if (lastScalar === 'grid' && rowsIn(lexeme).length > LONGEST_SIDE) return { offset: offset - 1, limit: TOO_LONG };
      lastScalar = lexeme;
    }
    previous = lexeme;
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar in hand.
    if (parser.stack.length > MOST_NESTING + 2) return { offset, limit: TOO_DEEP };
    // What follows a stray token is more of the same mistake.
    if (tokens.at(-1)?.type === 'error') break;
  }
  return [...tokens, ...parser.end()];
}

/** On all the content together, with each document counted as `extends` leaves it. */
const MOST_IN_ALL = { values: 1_000_000, cells: 5_000_000 };
/** So many characters of text count as one value. */
const VALUE_LENGTH = 100;

function valuesIn(value: unknown): number {
  if (typeof value === 'string') return 1 + Math.floor(value.length / VALUE_LENGTH);
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((total: number, each) => total + valuesIn(each), 1);
}

function cellsIn({ grid }: Record<string, unknown>): number {
  const rows = typeof grid === 'string' ? rowsIn(grid) : [];
  return rows.length * Math.min(LONGEST_SIDE, Math.max(0, ...rows.map((row) => row.trimEnd().length)));
}

/** Adds up the documents that it is given, and answers the limit that they have passed. A short `extends` can stand for megabytes. */
export function totalLimit(): (document: Record<string, unknown>) => string | undefined {
  const total = { values: 0, cells: 0 };
  return (document) => {
    total.values += valuesIn(document);
    total.cells += cellsIn(document);
    const unit = (['values', 'cells'] as const).find((each) => total[each] > MOST_IN_ALL[each]);
    return unit && `with this the content is ${OVER} ${MOST_IN_ALL[unit].toLocaleString('en')} ${unit} in all`;
  };
}

/** The limit that a map or vault is over, if any. It may be as it was written, and not yet checked. */
export function drawingLimit({ grid, legend }: { grid?: unknown; legend?: unknown }): string | undefined {
  if (typeof grid !== 'string') return undefined;
  const rows = rowsIn(grid);
  const isTooLong = (row: string): boolean => [...row.trimEnd().slice(0, 2 * LONGEST_SIDE + 1)].length > LONGEST_SIDE;
  if (rows.length > LONGEST_SIDE || rows.some(isTooLong)) return TOO_LONG;
  const living = new Set(
    Object.entries(isRecord(legend) ? legend : {}).flatMap(([key, entry]) =>
      isRecord(entry) && (entry.foe ?? entry.npc ?? entry.wanderer) !== undefined ? key : [],
    ),
  );
  let bodies = 0;
  for (const character of grid) if (living.has(character)) bodies++;
  return bodies > MOST_BODIES ? `the map has ${bodies} bodies, ${OVER} 2,000` : undefined;
}
