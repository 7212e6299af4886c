import { type Direction, directionTo, OFFSETS, shifted } from '../../world/grid/geometry.ts';
import { puppetOf } from '../../world/minds/puppets.ts';
import type { Session } from '../session/session.ts';
import type { KeyEvent } from './key-event.ts';

/** A press has to last this long before it walks on, so that a slow tap is one step. */
const WALK_AFTER = 190;
const ORIGIN = { x: 0, y: 0 };

/** Walking by the direction keys. It stops within one step of letting go, and no press is lost. */
export class WalkKeys {
  private readonly session: Session;
  private readonly held = new Map<string, Direction>();
  private heldSince = 0;
  /** Without releases: when the last press came, and whether that was before the fight. */
  private press = { at: 0, wasInPeace: true };

  constructor(session: Session) {
    this.session = session;
  }

  handle(event: KeyEvent, direction: Direction): void {
    const { session } = this;
    if (event.phase === 'up') this.held.delete(event.name);
    else if (event.releases && event.phase === 'down') {
      if (this.held.size === 0) this.heldSince = session.now;
      this.held.set(event.name, direction);
      this.step(this.heading() ?? direction);
    } else if (!event.releases) this.guess(event, direction);
    else if (session.pace === 'turn' && session.mayRepeatStep) this.step(this.heading() ?? direction);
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

  /** At turn pace a key that is held into a fight stops there. A short burst may be quick presses, and still steps. */
  private guess({ phase }: KeyEvent, direction: Direction): void {
    const { pace, mayRepeatStep, now } = this.session;
    if (phase === 'down') this.press = { at: now, wasInPeace: mayRepeatStep };
    const isHeldOver = this.press.wasInPeace && now - this.press.at > WALK_AFTER;
    if (pace !== 'turn' || mayRepeatStep || !isHeldOver) this.step(direction);
  }

  /** Holding two directions walks diagonally. */
  private heading(): Direction | undefined {
    const sum = [...this.held.values()].reduce((total, direction) => shifted(total, OFFSETS[direction]), ORIGIN);
    return sum.x === 0 && sum.y === 0 ? undefined : directionTo(ORIGIN, { x: Math.sign(sum.x), y: Math.sign(sum.y) });
  }

  /** Two keys held against a wall slide along it. */
  private step(heading: Direction): void {
    const { session } = this;
    const isOpen = (direction: Direction): boolean =>
      session.game.world.terrain.canStep(session.body, shifted(session.body, OFFSETS[direction]));
    const direction =
      this.held.size > 1 && !isOpen(heading) ? ([...this.held.values()].find(isOpen) ?? heading) : heading;
    session.act({ type: 'step', direction });
  }
}
