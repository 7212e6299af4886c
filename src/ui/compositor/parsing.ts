import { pack } from '../colour.ts';
import { BOLD, CellGrid, cellsOfText, UNSET } from './cell-grid.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds Ink's colour codes.
const COLOUR_CODE = /\x1b\[([\d;]*)m/;

/** Reads a line of styled text into a grid one row high. Ink is made to write 24-bit colour and no other. */
export function parseLine(line: string): CellGrid {
  const parts = line.split(COLOUR_CODE);
  const runs = parts.map((part, index) => (index % 2 === 0 ? cellsOfText(part) : []));
  const row = new CellGrid(
    runs.reduce((width, run) => width + run.length, 0),
    1,
  );
  let [column, foreground, background, style] = [0, UNSET, UNSET, 0];
  parts.forEach((part, index) => {
    for (const character of runs[index] ?? []) row.set(column++, character, foreground, background, style);
    if (index % 2 === 0) return;
    const [code, , red = 0, green = 0, blue = 0] = part.split(';').map(Number);
    if (code === 38) foreground = pack(red, green, blue);
    if (code === 48) background = pack(red, green, blue);
    if (code === 39 || code === 0) foreground = UNSET;
    if (code === 49 || code === 0) background = UNSET;
    if (code === 1) style = BOLD;
    if (code === 22 || code === 0) style = 0;
  });
  return row;
}
