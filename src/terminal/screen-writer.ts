import { inAscii } from './ascii.ts';
import { CellGrid, HALVED, UNSET } from './cell-grid.ts';
import { inkTolerance, isInWindow, isNear, looksAlike, UNSEEN_CHANGE } from './likeness.ts';
import { type ColourDepth, type Looks, type Pen, Pens, PLAIN_LOOKS, sameLooks } from './palette.ts';
import { scrollToward } from './scrolling.ts';

const CSI = '\x1b[';
export const END_OF_FRAME = `${CSI}?2026l`;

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

/** Turns frames into the bytes that change only what differs, as one synchronized write. */
export class ScreenWriter {
  /** How wide the terminal draws characters such as `─` and `·`, which the game counts as one column. */
  ambiguousWidth: 'narrow' | 'wide' | 'unknown' = 'narrow';
  /** How far the map's colours may be off. A slow line asks for more. */
  tolerance = UNSEEN_CHANGE;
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
    const { shown } = this;
    // With few colours a small change can cross a whole step, and with none there are no colours to compare.
    const inWindow = this.depth === 'true' ? this.tolerance : 0;
    let output = hasManyColours && !isFresh ? scrollToward(shown, frame, inWindow) : '';
    let cursor = -1;
    let pen: Pen = { style: '', ink: '', paper: '' };
    /** The cell that the pen was made for. */
    const last = { upper: UNSET, lower: UNSET, style: -1, hasInk: false };

    for (let index = 0; index < frame.characters.length; index++) {
      if (looksAlike(shown, index, frame, index, this.depth === 'none' ? 255 : 0) && !isFresh) continue;
      const tolerance = isInWindow(frame, index) ? inWindow : 0;
      if (tolerance > 0 && !isFresh && looksAlike(shown, index, frame, index, tolerance)) continue;
      const style = frame.styles[index] ?? 0;
      const wanted = frame.characters[index] ?? ' ';
      let upper = frame.foregrounds[index] ?? 0;
      let lower = frame.backgrounds[index] ?? 0;
      // A colour's code is twenty times as long as its character, so the pen's own colours do if they are near enough.
      if (last.lower !== UNSET && isNear(last.lower, lower, tolerance)) lower = last.lower;
      if (last.upper !== UNSET && isNear(last.upper, upper, inkTolerance(tolerance, style))) upper = last.upper;
      shown.set(index, wanted, upper, lower, style);

      let character = harmless(wanted);
      if (style & HALVED && canHalve) character = upper === lower ? ' ' : '▄';
      if (character === '' && keepsWide) continue;
      // A space shows no ink, and where there is colour no boldness either.
      const isBlank = character === ' ' && pen.style !== '' && hasManyColours;
      output += moveBetween(cursor, index, frame.width);
      if (upper !== last.upper || lower !== last.lower || style !== last.style || !(isBlank || last.hasInk)) {
        // In xterm the upper half block stops short of the cell's top, so the lower one is drawn on the top half's colour.
        const next =
          style & HALVED && this.depth !== '16'
            ? this.pens.for(lower, upper, style)
            : this.pens.for(upper, lower, style);
        if (isBlank) {
          next.style = pen.style;
          next.ink = pen.ink;
        }
        output += penChange(pen, next);
        pen = next;
        if (!isBlank || style & HALVED) last.upper = upper;
        last.lower = lower;
        last.style = style;
        last.hasInk = !isBlank;
      }
      const isWide = frame.characters[index + 1] === '';
      if (looks.ascii && !(isWide && keepsWide)) character = inAscii(character);
      output += character;
      // Terminals disagree on the width of unusual characters, so the cursor is placed anew after one.
      cursor = character.length === 1 && character < firstUnsure && !isWide ? index + 1 : -1;
    }
    shown.window = frame.window;
    return output === '' ? '' : `${CSI}?2026h${output}${CSI}0m${END_OF_FRAME}`;
  }
}
