import { blueOf, brightnessOf, greenOf, pack, redOf } from '../colour.ts';
import type { Preferences } from '../session/preferences.ts';

/** Everything is drawn once, for a dark ground and full colour vision, and changed here for one player's eyes. */

export type Looks = Pick<Preferences, 'ascii' | 'background' | 'palette'>;

export function sameLooks(first: Looks, second: Looks): boolean {
  return first.ascii === second.ascii && first.background === second.background && first.palette === second.palette;
}

/** Turns light to dark and keeps the hue. The curve darkens the middle tones, which are text, more than the grounds. */
export function onPaper(rgb: number): number {
  const brightness = brightnessOf(rgb);
  const vividness = Math.max(redOf(rgb), greenOf(rgb), blueOf(rgb)) - Math.min(redOf(rgb), greenOf(rgb), blueOf(rgb));
  // A bright colour stops short of black, or it would lose its hue.
  const wanted = Math.max(255 * (1 - brightness / 255) ** 1.35 + 10, Math.min(76, vividness * 0.7));
  const turned = (channel: number): number => Math.max(0, Math.round(wanted + (channel - brightness) * 1.15));
  return pack(turned(redOf(rgb)), turned(greenOf(rgb)), turned(blueOf(rgb)));
}

/** Moves red against green, which one man in twelve sees badly, to orange against blue. Greys and yellows stay. */
export function forColourBlindness(rgb: number): number {
  const [red, green, blue] = [redOf(rgb), greenOf(rgb), blueOf(rgb)];
  if (green > red) return pack(red, green, Math.max(blue, Math.min(green + 30, blue + (green - red) * 2)));
  const redness = Math.max(0, red - Math.max(green, blue) - Math.abs(green - blue));
  return pack(red, green + redness * 0.2, Math.max(0, blue - redness * 0.6));
}
