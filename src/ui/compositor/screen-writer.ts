import { CellGrid } from './cell-grid.ts';
import { type ColourDepth, inAscii, penFor } from './palette.ts';

const CSI = '\x1b[';

/** Turns frames into the bytes that change only what differs, as one synchronized write. */
export class ScreenWriter {
  private readonly depth: ColourDepth;
  private readonly ascii: boolean;
  private shown = new CellGrid(0, 0);

  constructor(depth: ColourDepth, ascii: boolean) {
    this.depth = depth;
    this.ascii = ascii;
  }

  /** For when the terminal no longer shows what was written, as after a resize or a suspension. */
  forget(): void {
    this.shown = new CellGrid(0, 0);
  }

  /** Empty if nothing has changed. */
  changesTo(frame: CellGrid): string {
    const isFresh = this.shown.width !== frame.width || this.shown.height !== frame.height;
    if (isFresh) this.shown = new CellGrid(frame.width, frame.height);
    let output = '';
    let cursor = -1;
    let pen = ['', '', ''];
    for (let index = 0; index < frame.characters.length; index++) {
      if (!isFresh && this.isShown(frame, index)) continue;
      this.shown.copy(index, frame, index);
      // Whatever a save or a visitor has put in a cell, it cannot steer the terminal.
      const character = (frame.characters[index] ?? ' ').replace(/\p{Cc}/gu, '?');
      if (character === '' && !this.ascii) continue;
      if (index !== cursor || index % frame.width === 0)
        output += `${CSI}${Math.floor(index / frame.width) + 1};${(index % frame.width) + 1}H`;
      const next = penFor(
        this.depth,
        frame.foregrounds[index] ?? 0,
        frame.backgrounds[index] ?? 0,
        frame.styles[index] ?? 0,
      );
      // A change of style resets the colours, and a space needs no foreground.
      const isReset = next[0] !== pen[0];
      if (character === ' ' && !isReset && this.depth !== '16') next[1] = pen[1] ?? '';
      const changes = next.filter((part, which) => part !== '' && (isReset || part !== pen[which]));
      if (changes.length > 0) output += `${CSI}${changes.join(';')}m`;
      output += this.ascii ? inAscii(character) : character;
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
      (shown.foregrounds[index] === frame.foregrounds[index] || frame.characters[index] === ' ')
    );
  }
}
