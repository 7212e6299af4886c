import { clamp } from '../../world/choose.ts';
import type { GameEvent } from '../../world/events.ts';
import { type Cell, cellOf } from '../../world/grid/geometry.ts';
import { puppetOf } from '../../world/party/knowledge.ts';
import type { SeatView } from './seat-view.ts';

interface Watcher extends SeatView {
  readonly pointer: Cell | null;
}

interface Column {
  isWanted: boolean;
  since: number;
}

const eased = (share: number): number => 1 - (1 - share) ** 2;

/** What moves on the screen after a switch: the camera, the rows, the ring, and a column that comes and goes. */
export class Motion {
  private readonly session: Watcher;
  private switched: { at: number; from: Cell; before: string[] } | null = null;
  private column: Column = { isWanted: false, since: Number.NEGATIVE_INFINITY };

  constructor(session: Watcher) {
    this.session = session;
  }

  hear(event: GameEvent): void {
    const { session } = this;
    if (event.type === 'party.switchUndone' || event.type === 'floor.entered') this.switched = null;
    if (event.type !== 'party.switched') return;
    this.switched = {
      at: session.now,
      from: cellOf(session.game.world.crowd.get(event.from) ?? session.body),
      before: event.before,
    };
  }

  /** With reduced motion nothing pans, slides, flashes or flickers: it is where it is going at once. */
  get isReduced(): boolean {
    return this.session.preferences.reducedMotion;
  }

  get isAnimating(): boolean {
    const { cameraSeconds, slideSeconds, revealSeconds, ringHoldSeconds, ringFadeSeconds } =
      this.session.settings.switch;
    const longest = Math.max(cameraSeconds, revealSeconds + slideSeconds, ringHoldSeconds + ringFadeSeconds);
    return this.progress(longest) < 1 || this.isSliding;
  }

  get isSliding(): boolean {
    return this.travelled(this.session.settings.switch.slideSeconds) < 1 || this.columnShare % 1 !== 0;
  }

  /** The cell in the middle of the view. */
  get camera(): Cell {
    const { game, seat, pointer, settings } = this.session;
    const body = puppetOf(game.world, seat) ?? this.session.body;
    const from = this.switched?.from ?? body;
    const share = this.travelled(settings.switch.cameraSeconds);
    return (
      pointer ?? {
        x: Math.round(from.x + (body.x - from.x) * share),
        y: Math.round(from.y + (body.y - from.y) * share),
      }
    );
  }

  /** How bright the new leader's ring is, from 1 down to 0. */
  get ringFlash(): number {
    const { ringHoldSeconds, ringFadeSeconds } = this.session.settings.switch;
    return this.progress(ringHoldSeconds) < 1 ? 1 : 1 - this.progress(ringFadeSeconds, ringHoldSeconds);
  }

  /** Starts the column's slide when it falls due, even if nothing is being drawn, as in a script. */
  age(): Column {
    const { settings, party, cursorMode, now } = this.session;
    const isWanted = party.inBattle || cursorMode !== 'closed' || this.progress(settings.switch.revealSeconds) < 1;
    if (this.column.isWanted !== isWanted) this.column = { isWanted, since: now };
    return this.column;
  }

  /** How much of the column is on the screen. */
  get columnShare(): number {
    const { settings, now } = this.session;
    if (settings.hud.column === 'always') return 1;
    const { isWanted, since } = this.age();
    const length = settings.switch.slideSeconds * 1000;
    const share = length === 0 || this.isReduced ? 1 : clamp((now - since) / length, 0, 1);
    return isWanted ? share : 1 - share;
  }

  /** Where a row is on its way from the slot that it came from, in slots. */
  placeOf(member: string, slot: number): number {
    const from = this.switched?.before.indexOf(member) ?? -1;
    return from < 0 ? slot : from + (slot - from) * this.travelled(this.session.settings.switch.slideSeconds);
  }

  private travelled(seconds: number): number {
    return this.isReduced ? 1 : eased(this.progress(seconds));
  }

  private progress(seconds: number, delay = 0): number {
    if (this.switched === null) return 1;
    const elapsed = (this.session.now - this.switched.at) / 1000 - delay;
    return seconds === 0 ? Number(elapsed >= 0) : clamp(elapsed / seconds, 0, 1);
  }
}
