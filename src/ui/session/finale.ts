import type { GameEvent } from '../../world/events.ts';
import { endingOf } from '../wording/run-words.ts';
import type { SeatView } from './seat-view.ts';

/** In milliseconds. */
const LIGHT_LASTS = 5000;
const BETWEEN_LINES = 900;

/** The pause between the winning act and the summary: light spreads over the map, and then the ending is told a line at a time. */
export class Finale {
  private readonly session: SeatView;
  private since: number | null = null;

  constructor(session: SeatView) {
    this.session = session;
  }

  get isPlaying(): boolean {
    return this.since !== null;
  }

  /** How far the light has got, from 0 to 1. */
  get light(): number {
    return Math.min(1, this.elapsed / LIGHT_LASTS);
  }

  get linesTold(): number {
    return 1 + Math.floor((this.elapsed - LIGHT_LASTS) / BETWEEN_LINES);
  }

  private get elapsed(): number {
    return this.since === null ? Number.POSITIVE_INFINITY : this.session.now - this.since;
  }

  hear(event: GameEvent): void {
    const { game, isScripted, now, preferences } = this.session;
    const isWatched = !isScripted && !preferences.reducedMotion && !preferences.screenReader;
    if (event.type === 'run.ended' && isWatched && endingOf(game).length > 0) this.since = now;
  }

  age(): void {
    if (this.isPlaying && this.linesTold >= endingOf(this.session.game).length) this.skip();
  }

  skip(): void {
    this.since = null;
  }
}
