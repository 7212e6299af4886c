import { pack } from '../colour.ts';
import { BOLD, type CellGrid, cellsOfText, UNSET } from './cell-grid.ts';

/** Reads one line of Ink's output into a row of cells. Ink is made to write 24-bit colour and no other. */
export function parseLine(line: string, grid: CellGrid, row: number): void {
  let [column, foreground, background, style] = [0, UNSET, UNSET, 0];
  line.split('\x1b[').forEach((part, index) => {
    const end = index === 0 ? -1 : part.indexOf('m');
    const [code, , red = 0, green = 0, blue = 0] = end < 0 ? [] : part.slice(0, end).split(';').map(Number);
    if (code === 38) foreground = pack(red, green, blue);
    if (code === 48) background = pack(red, green, blue);
    if (code === 39 || code === 0) foreground = UNSET;
    if (code === 49 || code === 0) background = UNSET;
    if (code === 1) style = BOLD;
    if (code === 22 || code === 0) style = 0;
    for (const character of cellsOfText(part.slice(end + 1)))
      grid.set(grid.indexOf(column++, row), character, foreground, background, style);
  });
  for (; column < grid.width; column++) grid.set(grid.indexOf(column, row), ' ', UNSET, UNSET);
}
