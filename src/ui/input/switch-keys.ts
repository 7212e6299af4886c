import { FIRST_REPEAT, REPEAT_GAP, STILL_HELD } from '../../terminal/keys/decoder.ts';
import type { KeyEvent } from '../../terminal/keys/key-event.ts';
import type { SeatControl } from '../session/seat-view.ts';

interface Press {
  name: string;
  by: 1 | -1;
  at: number;
}

/** Tells a tap of Z or C from a hold, whether or not the terminal reports releases. */
export class SwitchKeys {
  private readonly session: SeatControl;
  /** With releases: the key that is down, and whether it has opened the cursor. */
  private down: (Press & { isHold: boolean }) | null = null;
  /** Without: the last tap, a byte that may be a second tap or the first repeat, and the last byte of a hold. */
  private tapped: (Press & { switched: boolean }) | null = null;
  private doubtful: Press | null = null;
  private repeating: Press | null = null;
  /** No finger taps three times this fast, so it is a hold even if a stall hid its first repeat. */
  private quickBytes = 0;

  constructor(session: SeatControl) {
    this.session = session;
  }

  get isWaiting(): boolean {
    return this.down?.isHold === false || this.doubtful !== null;
  }

  get isHolding(): boolean {
    return this.down?.isHold === true;
  }

  handle(event: KeyEvent, by: 1 | -1): void {
    const press = { name: event.name, by, at: this.session.now };
    if (!event.releases) this.guess(press, event.phase === 'repeat');
    else if (event.phase === 'down') this.begin(press);
    else if (event.phase === 'up' && this.down?.name === event.name) this.letGo(this.down);
  }

  /** Acts on what the passing of time alone has shown. */
  age(): void {
    const { session, down, doubtful } = this;
    if (down?.isHold === false && session.now - down.at > session.settings.switch.holdSeconds * 1000) this.hold();
    if (doubtful !== null && session.now - doubtful.at > REPEAT_GAP) this.settle();
  }

  /** Another key has come, so a doubtful byte was a tap, and up or down makes a press a hold at once. */
  interrupt(isCursorKey: boolean): void {
    this.settle();
    if (isCursorKey && this.down?.isHold === false) this.hold();
  }

  /** Losing focus lets go without choosing anyone. */
  release(): void {
    if (this.isHolding) this.session.perform({ type: 'cursor.close' });
    this.down = null;
  }

  private begin(press: Press): void {
    if (this.session.cursorMode === 'choosing' && this.down === null) this.session.perform({ type: 'cursor.confirm' });
    else this.down ??= { ...press, isHold: false };
  }

  private hold(): void {
    if (this.down !== null) this.down.isHold = true;
    this.session.perform({ type: 'cursor.open' });
  }

  private letGo({ by }: Press): void {
    this.age();
    const wasHeld = this.isHolding;
    this.down = null;
    if (!wasHeld) this.session.perform({ type: 'switch.by', by });
    else if (this.session.cursorMode === 'choosing') this.session.perform({ type: 'cursor.confirm' });
  }

  private guess(press: Press, isRepeat: boolean): void {
    const { session, tapped, repeating } = this;
    this.quickBytes = isRepeat ? this.quickBytes + 1 : 0;
    if (repeating?.name === press.name && press.at - repeating.at <= STILL_HELD) {
      this.repeating = press;
    } else if (this.doubtful?.name === press.name ? press.at - this.doubtful.at <= STILL_HELD : this.quickBytes >= 2) {
      if (tapped?.switched) session.perform({ type: 'switch.undo' });
      session.perform({ type: 'cursor.open' });
      Object.assign(this, { doubtful: null, tapped: null, repeating: press });
    } else {
      const since = tapped?.name === press.name && this.doubtful === null ? press.at - tapped.at : 0;
      this.settle();
      if (session.cursorMode === 'choosing') session.perform({ type: 'cursor.confirm' });
      else if (since >= FIRST_REPEAT.earliest && since <= FIRST_REPEAT.latest) this.doubtful = press;
      else this.tap(press);
    }
  }

  private settle(): void {
    const { doubtful } = this;
    this.doubtful = null;
    if (doubtful !== null) this.tap(doubtful);
  }

  private tap(press: Press): void {
    this.tapped = { ...press, switched: this.session.perform({ type: 'switch.by', by: press.by, undoable: true }).ok };
  }
}
