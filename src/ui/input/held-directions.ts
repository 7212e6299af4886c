import type { KeyEvent } from '../../terminal/keys/key-event.ts';
import type { Direction } from '../../world/grid/geometry.ts';

/** In milliseconds. A key that is really down repeats sooner than this: Windows can wait a second, and X11 660. */
const LONGEST_SILENCE = 1200;

interface Held {
  direction: Direction;
  /** It came as the mouse wheel's arrows do, and has not repeated since. */
  isDoubtful: boolean;
}

/** The direction keys that are down, where releases are reported. A press whose release never comes does not stay so. */
export class HeldDirections {
  private readonly keys = new Map<string, Held>();
  /** Only the key that was pressed last repeats, so only its silence tells anything. */
  private repeating: string | null = null;
  private heardAt = 0;
  /** Whether this terminal has shown that its doubtful presses are keys, as kitty's are. */
  private believesDoubtful = false;
  /** A key that stays silent until its release shows that auto-repeat is turned off. */
  private keysRepeat = true;
  private isSilent = false;

  /** Takes every key, since any press stops the last one repeating. */
  hear(event: KeyEvent, now: number): void {
    // A late repeat or release of a lapsed key shows that it was down after all.
    const reported = event.phase !== 'down' && event.releases ? event.name : undefined;
    for (const name of this.keys.keys()) if (name !== reported && this.hasLapsed(name, now)) this.keys.delete(name);
    if (!event.releases) return;
    const held = this.keys.get(event.name);
    if (held !== undefined && event.phase !== 'down') {
      this.believesDoubtful ||= held.isDoubtful;
      held.isDoubtful = false;
      if (event.phase === 'repeat') this.keysRepeat = true;
      else if (this.isSilent && this.hasLapsed(event.name, now)) this.keysRepeat = false;
    }
    if (event.phase === 'up') this.keys.delete(event.name);
    else {
      this.repeating = event.repeats ? event.name : null;
      this.isSilent = event.phase === 'down';
    }
    this.heardAt = now;
  }

  press(event: KeyEvent, direction: Direction): void {
    this.keys.set(event.name, { direction, isDoubtful: event.isDoubtful === true });
  }

  /** Whether a key is taken to be down. */
  has(name: string, now: number): boolean {
    const held = this.keys.get(name);
    return held !== undefined && (this.believesDoubtful || !held.isDoubtful) && !this.hasLapsed(name, now);
  }

  directions(now: number): Direction[] {
    return [...this.keys].flatMap(([name, { direction }]) => (this.has(name, now) ? [direction] : []));
  }

  clear(): void {
    this.keys.clear();
  }

  private hasLapsed(name: string, now: number): boolean {
    const owesRepeat = (this.keysRepeat && name === this.repeating) || this.keys.get(name)?.isDoubtful === true;
    return owesRepeat && now - this.heardAt > LONGEST_SILENCE;
  }
}
