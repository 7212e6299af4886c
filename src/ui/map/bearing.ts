import { mix } from '../../terminal/colour.ts';
import { poseOf } from '../../world/minds/claims.ts';
import type { Mood } from '../../world/minds/mind.ts';
import type { Body } from '../../world/state.ts';
import type { World } from '../../world/world.ts';

/** How a mood or a pose shows on a body: in the colour of its glyph, and as a mark beside it. */

const MOOD_COLOURS: Record<Mood, number | undefined> = {
  neutral: undefined,
  aggressive: 0xff4838,
  suspicious: 0xffe060,
  scared: 0xa8d0ff,
  panicked: 0xffffff,
};

/** The frames of each mark. Aggression and suspicion have `!` and `?` already. */
const MOOD_FRAMES: Partial<Record<Mood, string>> = { scared: ';', panicked: ';:' };
const POSE_FRAMES: Record<string, string> = {
  stun: '*+',
  frozen: ' ',
  stagger: '/',
  roar: '(<',
  sniff: '.~',
  graze: ',,.',
  sleep: 'zzZZ',
};
const TICKS_A_FRAME = 5;

export function moodColourOf(body: Body, own: number): number {
  const colour = MOOD_COLOURS[body.mind?.mood ?? 'neutral'];
  return colour === undefined ? own : mix(own, colour, 0.45);
}

/** It moves by the world's clock, so a paused game is still. */
export function bearingMarkOf(world: World, body: Body, isStill = false): string | undefined {
  const pose = poseOf(body);
  const frames = pose === undefined ? MOOD_FRAMES[body.mind?.mood ?? 'neutral'] : (POSE_FRAMES[pose] ?? '-~');
  return frames?.[isStill ? 0 : Math.floor(world.now / TICKS_A_FRAME) % frames.length];
}
