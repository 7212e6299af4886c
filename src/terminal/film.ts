import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import * as z from 'zod';
import { CellGrid, UNKNOWN } from './cell-grid.ts';
import { driftBetween, inkTolerance, isInWindow, isNear, looksAlike, UNSEEN_CHANGE } from './likeness.ts';

/**
 * Pictures of the screen, packed small. A take is a few seconds: a whole picture, and then what changes. It knows
 * nothing of the game, so every later release can show it. Change nothing here without a new recording format.
 */

const size = z.int().min(1).max(512);
const numbers = z.array(z.int());

const takeSchema = z.object({
  width: size,
  height: size,
  /** `scroll` is a box's left, top, width and height, and how far across and down its cells move before the changes. */
  shots: z.array(
    z.object({
      tick: z.int(),
      changes: z.int().max(512 * 512),
      scroll: z.array(z.int().min(-512).max(512)).length(6).optional(),
    }),
  ),
  /** The rest have one item for each changed cell. This is how many cells were passed over to reach it. */
  gaps: numbers,
  characters: z.array(z.string().max(64)),
  /** Places in `colours`. */
  foregrounds: numbers,
  backgrounds: numbers,
  styles: numbers,
  colours: numbers,
});

export type Take = z.output<typeof takeSchema>;

const MOST_BYTES = 2 ** 26;

/** Makes one take. */
export class TakeWriter {
  private readonly take: Take;
  private readonly shown: CellGrid;
  private readonly places = new Map<number, number>();

  /** The frames are as wide, and may have further rows, which are left out. */
  constructor(width: number, height: number) {
    this.take = {
      width,
      height,
      shots: [],
      gaps: [],
      characters: [],
      foregrounds: [],
      backgrounds: [],
      styles: [],
      colours: [],
    };
    this.shown = new CellGrid(width, height);
    this.shown.characters.fill(UNKNOWN);
  }

  add(tick: number, frame: CellGrid): void {
    const { take, shown } = this;
    const { window } = frame;
    const drift = driftBetween(shown.window, window);
    const scroll = drift && window && [window.left, window.top, window.width, window.height, drift.across, drift.down];
    if (drift && window) shown.scroll(window, drift.across, drift.down);
    shown.window = window;

    const before = take.gaps.length;
    let [next, ink, ground] = [0, 0, 0];
    for (let index = 0; index < shown.characters.length; index++) {
      const tolerance = isInWindow(frame, index) ? UNSEEN_CHANGE : 0;
      if (looksAlike(shown, index, frame, index, tolerance)) continue;
      const [character = ' ', style = 0, upper = 0, lower = 0] = [
        frame.characters[index],
        frame.styles[index],
        frame.foregrounds[index],
        frame.backgrounds[index],
      ];
      // Runs of one colour pack best.
      if (!isNear(ink, upper, inkTolerance(tolerance, style))) ink = upper;
      if (!isNear(ground, lower, tolerance)) ground = lower;
      shown.set(index, character, ink, ground, style);
      take.gaps.push(index - next);
      take.characters.push(character);
      take.foregrounds.push(this.placeOf(ink));
      take.backgrounds.push(this.placeOf(ground));
      take.styles.push(style);
      next = index + 1;
    }
    take.shots.push({ tick, changes: take.gaps.length - before, ...(scroll && { scroll }) });
  }

  /** As Base64. */
  packed(): string {
    return brotliCompressSync(JSON.stringify(this.take), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }).toString(
      'base64',
    );
  }

  private placeOf(colour: number): number {
    const place = this.places.get(colour) ?? this.take.colours.push(colour) - 1;
    this.places.set(colour, place);
    return place;
  }
}

/** Nothing if it is damaged. */
export function unpackTake(packed: string): Take | undefined {
  try {
    return takeSchema.parse(
      JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_BYTES }).toString()),
    );
  } catch {
    return undefined;
  }
}

/** Each picture in turn. It is one grid, which changes. */
export function* picturesIn(take: Take): Generator<{ tick: number; picture: CellGrid }> {
  const picture = new CellGrid(take.width, take.height);
  const colourAt = (places: number[], cell: number): number => (take.colours[places[cell] ?? 0] ?? 0) & 0xffffff;
  let cell = 0;
  for (const {
    tick,
    changes,
    scroll: [left = 0, top = 0, width = 0, height = 0, across = 0, down = 0] = [],
  } of take.shots) {
    picture.scroll({ left, top, width, height }, across, down);
    for (let index = -1, end = Math.min(cell + changes, take.gaps.length); cell < end; cell++) {
      index += (take.gaps[cell] ?? 0) + 1;
      if (index >= picture.characters.length) continue;
      picture.set(
        index,
        take.characters[cell] ?? ' ',
        colourAt(take.foregrounds, cell),
        colourAt(take.backgrounds, cell),
        take.styles[cell],
      );
    }
    yield { tick, picture };
  }
}
