import type { Camera, FilmLine } from '../../game/replay/recording.ts';
import { TICKS_PER_SECOND } from '../../world/time.ts';

/** Says when a recording's camera takes a picture: ten times a second, and less often if the file would grow too large. */

const MEGABYTES_AN_HOUR = 18;
const BYTES_A_TICK = (MEGABYTES_AN_HOUR * 1e6) / (3600 * TICKS_PER_SECOND);
const LEAST_GAP = 2;
/** Each time the file is this much over its allowance, the pictures are a tick further apart. */
const BYTES_FOR_A_TICK = 30_000;
const TAKE_TICKS = 5 * TICKS_PER_SECOND;

export class Filming {
  private readonly camera: Camera;
  private shotAt = Number.NEGATIVE_INFINITY;
  private cutAt: number;
  private spentAt: number;
  /** The bytes that have been written beyond the allowance. A quiet minute saves up for a busy one. */
  private debt = 0;

  constructor(camera: Camera, tick: number) {
    this.camera = camera;
    this.cutAt = tick;
    this.spentAt = tick;
  }

  spend(bytes: number, tick: number): void {
    this.debt += bytes - (tick - this.spentAt) * BYTES_A_TICK;
    this.spentAt = tick;
  }

  isDue(tick: number): boolean {
    return tick - this.shotAt >= LEAST_GAP + Math.max(0, Math.floor(this.debt / BYTES_FOR_A_TICK));
  }

  /** Gives a take when one is full, or if this is to be its last picture. */
  shoot(tick: number, isLast = false): FilmLine | undefined {
    this.shotAt = tick;
    this.camera.shoot();
    if (!isLast && tick - this.cutAt < TAKE_TICKS) return undefined;
    this.cutAt = tick;
    return this.camera.cut();
  }

  /** Gives what had been filmed. */
  close(): FilmLine | undefined {
    this.camera.close();
    return this.camera.cut();
  }
}
