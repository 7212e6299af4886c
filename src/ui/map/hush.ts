import { greyed, mix } from '../../terminal/colour.ts';
import { clamp } from '../../world/choose.ts';
import { threatsInSight } from '../../world/party/knowledge.ts';
import type { Session } from '../session/session.ts';

const FOES_IN_A_CROWD = 4;
const TICKS_TO_FADE = 6;
const SLATE = 0x10141c;

/** A colour of the ground, drained by some share of the whole hush. */
export function hushed(colour: number, share: number): number {
  return share === 0 ? colour : mix(greyed(colour, 0.6 * share), SLATE, 0.15 * share);
}

/** In a crowded fight the ground gives up its colour, so that what is still bright or red is a body or a danger. */
export class Hush {
  /** It lasts to the end of the fight, or the map would blink as foes come and go. */
  isCrowded = false;
  /** From 0 to 1. It fades by the tick, so a paused game is still. */
  share = 0;
  private tick = Number.NEGATIVE_INFINITY;

  follow({ game: { world }, party, body, motion }: Session): void {
    this.isCrowded = party.inBattle && (this.isCrowded || threatsInSight(world, body).length >= FOES_IN_A_CROWD);
    const fade = motion.isReduced ? 1 : Math.abs(world.state.tick - this.tick) / TICKS_TO_FADE;
    this.share = clamp(this.share + (this.isCrowded ? fade : -fade), 0, 1);
    this.tick = world.state.tick;
  }
}
