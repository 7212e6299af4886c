import { inAscii } from './ascii.ts';
import { CellGrid, HALVED } from './cell-grid.ts';
import { type ColourDepth, type Looks, type Pen, Pens, PLAIN_LOOKS, sameLooks } from './palette.ts';

const CSI = '\x1b[';

/** Along a row, a step forward is shorter to write than an address. `from` is -1 if the cursor's place is not known. */
function moveBetween(from: number, to: number, width: number): string {
  const column = to % width;
  if (from <= to - column) return `${CSI}${Math.floor(to / width) + 1};${column + 1}H`;
  return from === to ? '' : `${CSI}${to - from === 1 ? '' : to - from}C`;
}

/** The code that changes one pen for another. A change of style resets the colours. */
function penChange(from: Pen, to: Pen): string {
  const isReset = from.style !== to.style;
  let codes = isReset ? `;${to.style}` : '';
  if (to.ink !== '' && (isReset || to.ink !== from.ink)) codes += `;${to.ink}`;
  if (to.paper !== '' && (isReset || to.paper !== from.paper)) codes += `;${to.paper}`;
  return codes === '' ? '' : `${CSI}${codes.slice(1)}m`;
}

/** Whatever a save or a visitor has put in a cell, it cannot steer the terminal. */
function harmless(character: string): string {
  const isPlain = character.length === 1 && character >= ' ' && (character < '\x7f' || character > '\x9f');
  return isPlain ? character : character.replace(/\p{Cc}/gu, '?');
}

function repeatsItsNeighbour({ characters, foregrounds, backgrounds, styles }: CellGrid, index: number): boolean {
  return (
    characters[index] === characters[index - 1] &&
    foregrounds[index] === foregrounds[index - 1] &&
    backgrounds[index] === backgrounds[index - 1] &&
    styles[index] === styles[index - 1]
  );
}

/** Turns frames into the bytes that change only what differs, as one synchronized write. */
export class ScreenWriter {
  /** How wide the terminal draws characters such as `─` and `·`, which the game counts as one column. */
  ambiguousWidth: 'narrow' | 'wide' | 'unknown' = 'narrow';
  private readonly depth: ColourDepth;
  private looks: Looks = PLAIN_LOOKS;
  private pens: Pens;
  private shown = new CellGrid(0, 0);

  constructor(depth: ColourDepth) {
    this.depth = depth;
    this.pens = new Pens(depth, this.looks);
  }

  /** For when the terminal no longer shows what was written, as after a resize or a suspension. */
  forget(): void {
    this.shown = new CellGrid(0, 0);
  }

  /** Empty if nothing has changed. */
  changesTo(frame: CellGrid, looks: Looks = PLAIN_LOOKS): string {
    if (!sameLooks(looks, this.looks)) {
      this.forget();
      this.pens = new Pens(this.depth, looks);
    }
    this.looks = looks;
    const hasManyColours = this.depth === 'true' || this.depth === '256';
    const canHalve = hasManyColours && !looks.ascii;
    const isFresh = this.shown.width !== frame.width || this.shown.height !== frame.height;
    if (isFresh) this.shown = new CellGrid(frame.width, frame.height);
    // Where ASCII stands in only for the sake of widths, a character that is wide everywhere can stay.
    const keepsWide = !looks.ascii || this.ambiguousWidth === 'wide';
    const firstUnsure = this.ambiguousWidth === 'narrow' ? '\u2600' : '\x80';
    let output = '';
    let cursor = -1;
    let written = '';
    let pen: Pen = { style: '', ink: '', paper: '' };
    for (let index = 0; index < frame.characters.length; index++) {
      if (!isFresh && this.isShown(frame, index)) continue;
      const style = frame.styles[index] ?? 0;
      const upper = frame.foregrounds[index] ?? 0;
      const lower = frame.backgrounds[index] ?? 0;
      // Most of a fresh screen is runs of one blank cell, which need no new pen.
      if (cursor === index && written === ' ' && index % frame.width !== 0 && repeatsItsNeighbour(frame, index)) {
        output += ' ';
        cursor = frame.characters[index + 1] === '' ? -1 : index + 1;
        continue;
      }
      let character = harmless(frame.characters[index] ?? ' ');
      if (style & HALVED && canHalve) character = upper === lower ? ' ' : '▄';
      if (character === '' && keepsWide) continue;
      // In xterm the upper half block stops short of the cell's top, so the lower one is drawn on the top half's colour.
      const next =
        style & HALVED && this.depth !== '16' ? this.pens.for(lower, upper, style) : this.pens.for(upper, lower, style);
      // A space shows no ink, and where there is colour no boldness either.
      if (character === ' ' && pen.style !== '' && hasManyColours) {
        next.style = pen.style;
        next.ink = pen.ink;
      }
      output += moveBetween(cursor, index, frame.width) + penChange(pen, next);
      const isWide = frame.characters[index + 1] === '';
      if (looks.ascii && !(isWide && keepsWide)) character = inAscii(character);
      output += character;
      pen = next;
      written = character;
      // Terminals disagree on the width of unusual characters, so the cursor is placed anew after one.
      cursor = character.length === 1 && character < firstUnsure && !isWide ? index + 1 : -1;
    }
    this.shown.copyAll(frame);
    return output === '' ? '' : `${CSI}?2026h${output}${CSI}0m${CSI}?2026l`;
  }

  private isShown(frame: CellGrid, index: number): boolean {
    const { shown } = this;
    if (shown.characters[index] !== frame.characters[index] || shown.styles[index] !== frame.styles[index])
      return false;
    if (this.depth === 'none') return true;
    return (
      shown.backgrounds[index] === frame.backgrounds[index] &&
      (shown.foregrounds[index] === frame.foregrounds[index] ||
        (frame.characters[index] === ' ' && ((frame.styles[index] ?? 0) & HALVED) === 0))
    );
  }
}
