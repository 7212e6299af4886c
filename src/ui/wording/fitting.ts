import { cellsOfText } from '../compositor/cell-grid.ts';

/** Pads or cuts a text to a number of columns, whatever its script. */
export function fit(text: string, width: number): string {
  const cells = cellsOfText(text);
  if (cells.length <= width) return text + ' '.repeat(width - cells.length);
  const kept = cells.slice(0, Math.max(0, width - 1));
  if (cells[kept.length] === '') kept[kept.length - 1] = ' ';
  return `${kept.join('')}…`;
}

/** Breaks a text between words, for where the number of lines has to be known. */
export function wrapped(text: string, width: number, indent = 0): string {
  let column = indent;
  const words = text.split(' ').map((word, index) => {
    const length = cellsOfText(word).length + Number(index > 0);
    const breaks = index > 0 && column + length > width;
    column = breaks ? length - 1 : column + length;
    return index === 0 ? word : (breaks ? '\n' : ' ') + word;
  });
  return words.join('');
}
