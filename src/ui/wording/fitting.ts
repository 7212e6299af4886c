import { cellsOfText } from '../../terminal/cell-grid.ts';

/** Pads or cuts a text to a number of columns, whatever its script. */
export function fit(text: string, width: number): string {
  const cells = cellsOfText(text);
  if (cells.length <= width) return text + ' '.repeat(width - cells.length);
  const kept = cells.slice(0, Math.max(0, width - 1));
  // Half of a wide character cannot be kept.
  return cells[kept.length] === '' ? `${kept.slice(0, -1).join('')}… ` : `${kept.join('')}…`;
}

/** The same for a column of a table, which never runs into the next. */
export function column(text: string, width: number): string {
  return `${fit(text, width - 1)} `;
}

/** Breaks a text between words, for where the number of lines has to be known. */
export function wrapped(text: string, width: number, indent = 0): string {
  let used = indent;
  const words = text.split(' ').map((word, index) => {
    const length = cellsOfText(word).length + Number(index > 0);
    const breaks = index > 0 && used + length > width;
    used = breaks ? length - 1 : used + length;
    return index === 0 ? word : (breaks ? '\n' : ' ') + word;
  });
  return words.join('');
}
