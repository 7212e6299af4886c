import stringWidth from 'string-width';

export const BOLD = 1;
/** These two stand in for colour where there is little or none. */
export const DIM_WITHOUT_COLOUR = 2;
export const INVERSE_WITHOUT_COLOUR = 4;
/** Where there is colour enough, the cell shows no character: its top half is the foreground and its bottom the background. */
export const HALVED = 8;
/** In 16 colours it is grey, where the hues of the light would make confetti of the floor. */
export const MUTED = 16;

/** A colour that has not been set. */
export const UNSET = -1;

/** A character that no frame has, for a cell that has to be written whatever it held. */
export const UNKNOWN = '\0';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A part of a screen that looks onto something larger, and how far that is scrolled, in columns and rows. */
export interface Window extends Rectangle {
  x: number;
  y: number;
}

/** Making one loads Unicode's tables, which most games never need. */
let segmenter: Intl.Segmenter | undefined;
const widths = new Map<string, number>();

/** A text as the terminal's cells: a wide character is followed by an empty string. */
export function cellsOfText(text: string): string[] {
  if (NARROW.test(text)) return [...text];
  // The map asks this of each glyph on every frame, and one character needs no segmenting.
  if (text.length === 1) {
    const width = widths.get(text) ?? stringWidth(text);
    widths.set(text, width);
    return [text, ''].slice(0, width);
  }
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({ segment }) => [segment, ''].slice(0, stringWidth(segment)));
}

/** A screenful of cells, as flat arrays. */
export class CellGrid {
  readonly width: number;
  readonly height: number;
  characters: string[];
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
  readonly styles: Uint8Array;
  /** Where the map is, if there is one. */
  window: Window | undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.characters = new Array<string>(width * height).fill(' ');
    this.foregrounds = new Int32Array(width * height).fill(UNSET);
    this.backgrounds = new Int32Array(width * height).fill(UNSET);
    this.styles = new Uint8Array(width * height);
  }

  clear(): void {
    this.characters.fill(' ');
    this.foregrounds.fill(UNSET);
    this.backgrounds.fill(UNSET);
    this.styles.fill(0);
  }

  /** -1 off the grid. */
  indexOf(column: number, row: number): number {
    return column < 0 || row < 0 || column >= this.width || row >= this.height ? -1 : row * this.width + column;
  }

  set(index: number, character: string, foreground: number, background: number, style = 0): void {
    if (index < 0) return;
    this.characters[index] = character;
    this.foregrounds[index] = foreground;
    this.backgrounds[index] = background;
    this.styles[index] = style;
  }

  copy(index: number, source: CellGrid, from: number): void {
    this.set(
      index,
      source.characters[from] ?? ' ',
      source.foregrounds[from] ?? UNSET,
      source.backgrounds[from] ?? UNSET,
      source.styles[from],
    );
  }

  /** From a grid of the same size. */
  copyAll(source: CellGrid): void {
    this.characters = source.characters.slice();
    this.foregrounds.set(source.foregrounds);
    this.backgrounds.set(source.backgrounds);
    this.styles.set(source.styles);
  }

  /** Moves a box's cells by so many columns and rows. What comes in at its edge is `UNKNOWN`. */
  scroll({ left, top, width, height }: Rectangle, across: number, down: number): void {
    const kept = Math.max(0, width - Math.abs(across));
    for (let step = 0; step < height; step++) {
      const row = down > 0 ? height - 1 - step : step;
      const start = (top + row) * this.width + left;
      const from = start - down * this.width + Math.max(0, -across);
      const count = row - down >= 0 && row - down < height ? kept : 0;
      const to = start + Math.min(width, Math.max(0, across));
      for (const plane of [this.characters, this.foregrounds, this.backgrounds, this.styles])
        plane.copyWithin(to, from, from + count);
      this.characters.fill(UNKNOWN, start, to).fill(UNKNOWN, to + count, start + width);
    }
  }

  /** One string for each row, without colour. */
  rows(written: (character: string) => string = (character) => character): string[] {
    return Array.from({ length: this.height }, (_, row) =>
      this.characters
        .slice(row * this.width, (row + 1) * this.width)
        .map(written)
        .join(''),
    );
  }
}

/** Text in which every character is one column wide, as nearly all of the game's is. */
export const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0391-\u03c9\u0400-\u045f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc‹›★☼♠♣♦✦✿]*$/;
