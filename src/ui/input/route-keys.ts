import type { ParticipantSnapshot } from '../../game/routes/snapshots.ts';
import { partAtRoute } from '../../game/routes/snapshots.ts';
import { routeAtHand } from '../../game/routes/working.ts';
import { FIRST_REPEAT, REPEAT_GAP, STILL_HELD } from '../../terminal/keys/decoder.ts';
import type { KeyEvent } from '../../terminal/keys/key-event.ts';
import { interactionFor } from '../../world/party/interaction.ts';
import type { SeatControl } from '../session/seat-view.ts';

/** A tap this soon after the last was meant for the route, even if the work has ended meanwhile. */
const OVERRUN = 600;
/** By then even a hand that has kept its rhythm has seen the work end. */
const LONGEST_OVERRUN = 2000;

/** The interact key at a route. Where the terminal reports no releases, or at turn pace, it latches a hold. */
export class RouteKeys {
  private readonly session: SeatControl;
  private reportsReleases = false;
  /** With releases: whether the key went down at a route and has not come up. */
  private isPressed = false;
  /** The body that it went down for. After a switch, its coming up lets go of nothing. */
  private pressedFor = '';
  /** Without: when its last byte came, and a byte that may be a second tap or the first repeat. */
  private lastByte = { at: Number.NEGATIVE_INFINITY, isRepeat: false };
  private doubtfulSince: number | null = null;
  private pressedAt = Number.NEGATIVE_INFINITY;
  private overranAt = Number.NEGATIVE_INFINITY;

  constructor(session: SeatControl) {
    this.session = session;
  }

  get latches(): boolean {
    return !this.reportsReleases || this.session.pace === 'turn';
  }

  get isWaiting(): boolean {
    return this.doubtfulSince !== null;
  }

  /** The driven body's part in a route, if it has entered one. */
  get part(): ParticipantSnapshot | undefined {
    return partAtRoute(this.session.game, this.session.body);
  }

  /** Whether a hold goes on with no finger on the key. */
  get isLatched(): boolean {
    const { part } = this;
    return part?.mode === 'hold' && part.isDown && (this.latches || !this.isPressed);
  }

  /** Sees every key of the map, and says whether it has taken this one. */
  handle(event: KeyEvent): boolean {
    const { session } = this;
    const action = session.keys.actionOf(event.name);
    this.reportsReleases = event.releases;
    if (action === 'interact') return (event.releases ? this.follow(event) : this.guess(event)) || this.overruns();
    if (event.phase !== 'down' || this.part === undefined || !this.isOnMap) return false;
    if (event.name === session.game.routes.of(session.body.id)?.attempt?.rules.cancelKey)
      return session.perform({ type: 'route.cancel' }).ok;
    if (!this.isLatched || (action !== 'back' && session.keys.directionOf(event.name) === undefined)) return false;
    this.release();
    return action === 'back';
  }

  /** A byte that no other has followed closely was a tap. */
  age(): void {
    if (this.doubtfulSince !== null && this.session.now - this.doubtfulSince > REPEAT_GAP) {
      this.doubtfulSince = null;
      this.press();
    }
  }

  release(): void {
    this.isPressed = false;
    this.doubtfulSince = null;
    this.letGo();
  }

  private overruns(): boolean {
    const { now } = this.session;
    const isInRhythm = now - Math.max(this.pressedAt, this.overranAt) < OVERRUN;
    if (!this.isOnMap || !isInRhythm || now - this.pressedAt >= LONGEST_OVERRUN) return false;
    this.overranAt = now;
    return true;
  }

  private get isOnMap(): boolean {
    return this.session.cursorMode === 'closed' && !this.session.party.isChaining;
  }

  /** A fallen friend comes before a crank, unless one's hands are on it already. */
  get isAtRoute(): boolean {
    const { game, body } = this.session;
    if (!this.isOnMap || routeAtHand(game, body) === undefined) return false;
    return this.part !== undefined || !['revive', 'stairs'].includes(interactionFor(game.world, body)?.type ?? '');
  }

  private follow({ phase }: KeyEvent): boolean {
    const wasPressed = this.isPressed;
    if (phase === 'down') this.isPressed = this.isAtRoute;
    if (phase === 'down' && this.isPressed) this.press();
    if (phase === 'up') this.isPressed = false;
    if (phase === 'up' && wasPressed && !this.latches && this.pressedFor === this.session.body.id) this.letGo();
    return phase === 'down' ? this.isPressed : wasPressed;
  }

  private guess({ phase }: KeyEvent): boolean {
    const { now } = this.session;
    const gap = now - this.lastByte.at;
    const isRepeat = phase === 'repeat' || (this.lastByte.isRepeat && gap <= STILL_HELD);
    // A key that is still held when the work is done must not go on to talk, or take the stairs.
    if (!this.isAtRoute && !(isRepeat && gap <= STILL_HELD)) return false;
    this.age();
    this.lastByte = { at: now, isRepeat: isRepeat || this.doubtfulSince !== null };
    if (this.lastByte.isRepeat) this.doubtfulSince = null;
    else if (gap >= FIRST_REPEAT.earliest && gap <= FIRST_REPEAT.latest) this.doubtfulSince = now;
    else this.press();
    return true;
  }

  private press(): void {
    const { session } = this;
    if (session.isPaused || !this.isAtRoute) return;
    const unlatches = this.latches && this.isLatched;
    if (unlatches || this.part?.mode !== 'hold') this.letGo();
    if (unlatches) return;
    this.pressedAt = session.now;
    this.pressedFor = session.body.id;
    session.act({ type: 'route.press' });
    if (this.latches && this.part?.mode !== 'hold') this.letGo();
  }

  private letGo(): void {
    if (this.part?.isDown) this.session.perform({ type: 'route.release' });
  }
}
