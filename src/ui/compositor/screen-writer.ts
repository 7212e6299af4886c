import { DEFAULT_PREFERENCES } from '../session/preferences.ts';
import { inAscii } from './ascii.ts';
import { CellGrid, HALVED } from './cell-grid.ts';
import { type Looks, sameLooks } from './looks.ts';
import { type ColourDepth, penFor } from './palette.ts';

const CSI = '\x1b[';

/** Along a row, a step forward is shorter to write than an address. `from` is -1 if the cursor's place is not known. */
function moveBetween(from: number, to: number, width: number): string {
  const column = to % width;
  if (from <= to - column) return `${CSI}${Math.floor(to / width) + 1};${column + 1}H`;
  return from === to ? '' : `${CSI}${to - from}C`;
}

/** Turns frames into the bytes that change only what differs, as one synchronized write. */
export class ScreenWriter {
  private readonly depth: ColourDepth;
  private looks: Looks = DEFAULT_PREFERENCES;
  private shown = new CellGrid(0, 0);

  constructor(depth: ColourDepth) {
    this.depth = depth;
  }

  /** For when the terminal no longer shows what was written, as after a resize or a suspension. */
  forget(): void {
    this.shown = new CellGrid(0, 0);
  }

  /** Empty if nothing has changed. */
  changesTo(frame: CellGrid, looks: Looks = DEFAULT_PREFERENCES): string {
    if (!sameLooks(looks, this.looks)) this.forget();
    this.looks = looks;
    const canHalve = !looks.ascii && (this.depth === 'true' || this.depth === '256');
    const isFresh = this.shown.width !== frame.width || this.shown.height !== frame.height;
    if (isFresh) this.shown = new CellGrid(frame.width, frame.height);
    let output = '';
    let cursor = -1;
    let pen = ['', '', ''];
    for (let index = 0; index < frame.characters.length; index++) {
      if (!isFresh && this.isShown(frame, index)) continue;
      this.shown.copy(index, frame, index);
      const style = frame.styles[index] ?? 0;
      let [foreground, background] = [frame.foregrounds[index] ?? 0, frame.backgrounds[index] ?? 0];
      // Whatever a save or a visitor has put in a cell, it cannot steer the terminal.
      let character = (frame.characters[index] ?? ' ').replace(/\p{Cc}/gu, '?');
      if (style & HALVED && canHalve) character = foreground === background ? ' ' : '▄';
      // In xterm the upper half block stops short of the cell's top, so the lower one is drawn on the top half's colour.
      if (style & HALVED && this.depth !== '16') [foreground, background] = [background, foreground];
      if (character === '' && !looks.ascii) continue;
      output += moveBetween(cursor, index, frame.width);
      const next = penFor(this.depth, foreground, background, style, looks);
      // A change of style resets the colours, and a space needs no foreground.
      const isReset = next[0] !== pen[0];
      if (character === ' ' && !isReset && this.depth !== '16') next[1] = pen[1] ?? '';
      const changes = next.filter((part, which) => part !== '' && (isReset || part !== pen[which]));
      if (changes.length > 0) output += `${CSI}${changes.join(';')}m`;
      output += looks.ascii ? inAscii(character) : character;
      pen = next;
      // Terminals disagree on the width of unusual characters, so the cursor is placed anew after one.
      cursor = character.length === 1 && character < '\u2600' && frame.characters[index + 1] !== '' ? index + 1 : -1;
    }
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
