import { STILL_HELD } from '../../terminal/keys/decoder.ts';
import type { KeyEvent } from '../../terminal/keys/key-event.ts';
import { type Direction, directionTo, OFFSETS, shifted } from '../../world/grid/geometry.ts';
import { puppetOf } from '../../world/party/knowledge.ts';
import type { SeatControl } from '../session/seat-view.ts';
import { HeldDirections } from './held-directions.ts';

/** A press has to last this long before it walks on, so that a slow tap is one step. */
const WALK_AFTER = 190;
const ORIGIN = { x: 0, y: 0 };

/** Walking by the direction keys. It stops within one step of letting go, and no press is lost. */
export class WalkKeys {
  private readonly session: SeatControl;
  private readonly held = new HeldDirections();
  private heldSince = 0;
  /** Without releases: when the present run of repeats began, and when its last byte came. */
  private repeats: { since: number; last: number } | null = null;

  constructor(session: SeatControl) {
    this.session = session;
  }

  /** Sees every key of the map, before any is handled. */
  hear(event: KeyEvent): void {
    this.held.hear(event, this.session.now);
  }

  handle(event: KeyEvent, direction: Direction): void {
    const { session, held } = this;
    if (!event.releases) this.guess(event, direction);
    else if (event.phase === 'down') {
      if (this.directions.length === 0) this.heldSince = session.now;
      held.press(event, direction);
      this.step((held.has(event.name, session.now) ? this.heading() : undefined) ?? direction);
    } else if (session.pace === 'turn' && !session.party.inBattle) this.step(this.heading() ?? direction);
  }

  /** Before each tick of real time, a key that is still down takes the next step. */
  walkOn(): void {
    const { session } = this;
    const heading = this.heading();
    if (heading === undefined || session.pace === 'turn' || session.now - this.heldSince < WALK_AFTER) return;
    const { game } = session;
    const walker = puppetOf(game.world, session.seat) ?? session.body;
    if (session.seat.waitingStep === null && walker.stepAt <= game.world.now + 1) this.step(heading);
  }

  release(): void {
    this.held.clear();
  }

  /** At turn pace a held key does not walk on through a fight. A short burst may be quick presses, and still steps. */
  private guess({ phase }: KeyEvent, direction: Direction): void {
    const { pace, party, now } = this.session;
    if (this.repeats !== null && now - this.repeats.last > STILL_HELD) this.repeats = null;
    if (phase === 'repeat') this.repeats = { since: this.repeats?.since ?? now, last: now };
    const isHeld = phase === 'repeat' && now - (this.repeats?.since ?? now) > STILL_HELD;
    if (pace !== 'turn' || !party.inBattle || !isHeld) this.step(direction);
  }

  private get directions(): Direction[] {
    return this.held.directions(this.session.now);
  }

  /** Holding two directions walks diagonally. */
  private heading(): Direction | undefined {
    const sum = this.directions.reduce((total, direction) => shifted(total, OFFSETS[direction]), ORIGIN);
    return sum.x === 0 && sum.y === 0 ? undefined : directionTo(ORIGIN, { x: Math.sign(sum.x), y: Math.sign(sum.y) });
  }

  /** Two keys held against a wall slide along it. */
  private step(heading: Direction): void {
    const { session } = this;
    const isOpen = (direction: Direction): boolean =>
      session.game.world.terrain.canStep(session.body, shifted(session.body, OFFSETS[direction]));
    const direction =
      this.directions.length > 1 && !isOpen(heading) ? (this.directions.find(isOpen) ?? heading) : heading;
    session.act({ type: 'step', direction });
  }
}
