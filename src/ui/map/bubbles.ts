import { cellsOfText } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import type { Cell } from '../../world/grid/geometry.ts';
import { partyHears } from '../../world/minds/social/speech.ts';
import type { World } from '../../world/world.ts';
import { identityOf } from '../wording/names.ts';
import type { Viewport } from './viewport.ts';

const WIDEST = 30;
const PAPER = 0x14141c;
/** Rows between a speaker and its words: above it, or failing that below. */
const GAPS = [-1, -2, 1, 2, -3, 3];

/** Breaks a line into rows of about the same length. */
function balancedRows(text: string): string[][] {
  const width = text.length / Math.ceil(text.length / WIDEST);
  const rows: string[] = [];
  for (const word of text.split(' ')) {
    const last = rows.at(-1);
    if (last === undefined || last.length + word.length / 2 > width) rows.push(word);
    else rows[rows.length - 1] = `${last} ${word}`;
  }
  return rows.map(cellsOfText);
}

function paintBubble(view: Viewport, speaker: Cell, text: string, colour: number, watched: Set<number>): void {
  const rows = balancedRows(text);
  const width = Math.max(...rows.map((row) => row.length)) + 2;
  const left = Math.max(0, Math.min(view.grid.width - width, view.columnOf(speaker) - (width >> 1)));
  for (const gap of GAPS) {
    const top = view.rowOf(speaker) + (gap < 0 ? gap - rows.length + 1 : gap);
    const cells = rows.flatMap((row, down) =>
      Array.from({ length: width }, (_, across) => ({
        index: view.grid.indexOf(left + across, top + down),
        character: row[across - 1] ?? ' ',
      })),
    );
    if (cells.some(({ index }) => index < 0 || view.guarded.has(index) || watched.has(index))) continue;
    for (const { index, character } of cells) {
      view.grid.set(index, character, colour, mix(view.grid.backgrounds[index] ?? PAPER, PAPER, 0.45), 0);
      view.guarded.add(index);
    }
    return;
  }
}

/** What people are saying, over their heads and in their colour. It never hides a body, a telegraph or a watched cell. */
export function paintBubbles(world: World, view: Viewport, watched: Set<number>): void {
  const said = new Set<string>();
  for (const body of world.crowd.thinkers) {
    const saying = body.mind?.social.saying;
    if (!saying || saying.until <= world.now || !view.contains(body) || !partyHears(world, body)) continue;
    if (said.has(saying.text)) continue;
    said.add(saying.text);
    paintBubble(view, body, saying.text, mix(rgbOf(identityOf(world.content, body).colour), 0xffffff, 0.3), watched);
  }
}
