import type { Difference } from '../../game/replay/playback.ts';
import type { FilmLine } from '../../game/replay/recording.ts';
import { CellGrid } from '../../terminal/cell-grid.ts';
import { picturesIn, unpackTake } from '../../terminal/film.ts';

/** Shows what a recording saw, with no game and no rules. A seek unpacks one take, however long the run. */
export class Reel {
  readonly firstTick: number;
  readonly lastTick: number;
  tick: number;
  picture = new CellGrid(0, 0);
  /** Set while it stands at a take that is damaged. */
  difference: Difference | null = null;
  private readonly takes: readonly FilmLine[];
  private open: { take: FilmLine; pictures: { tick: number; picture: CellGrid }[] } | undefined;

  constructor(takes: readonly FilmLine[]) {
    this.takes = takes;
    this.firstTick = takes[0]?.from ?? 0;
    this.lastTick = takes.at(-1)?.tick ?? 0;
    this.tick = this.firstTick;
    this.approach(this.tick);
  }

  get isOver(): boolean {
    return this.tick >= this.lastTick || this.difference !== null;
  }

  get outcome(): FilmLine['outcome'] {
    return this.takes.at(-1)?.outcome;
  }

  advance(): void {
    this.approach(this.tick + 1);
  }

  approach(tick: number): void {
    this.tick = tick;
    const take = this.takes.findLast(({ from }) => from <= tick);
    if (take !== undefined && take !== this.open?.take) this.open = { take, pictures: picturesOf(take) };
    const { picture } = this.open?.pictures.findLast((each) => each.tick <= tick) ?? {};
    this.picture = picture ?? this.picture;
    this.difference =
      picture === undefined
        ? { tick, message: `The pictures from tick ${take?.from} to ${take?.tick} are damaged.` }
        : null;
  }
}

function picturesOf({ film }: FilmLine): { tick: number; picture: CellGrid }[] {
  const take = unpackTake(film);
  return Array.from(take === undefined ? [] : picturesIn(take), ({ tick, picture }) => {
    const copy = new CellGrid(picture.width, picture.height);
    copy.copyAll(picture);
    return { tick, picture: copy };
  });
}
