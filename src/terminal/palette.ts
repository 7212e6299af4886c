import { BOLD, DIM_WITHOUT_COLOUR, HALVED, INVERSE_WITHOUT_COLOUR, MUTED } from './cell-grid.ts';
import { blueOf, brightnessOf, DEFAULT_COLOURS, greenOf, pack, redOf, rgbOf } from './colour.ts';

/** Everything is drawn in 24-bit colour and reduced here, to what one terminal can show. */

export type ColourDepth = 'true' | '256' | '16' | 'none';

const PAGE = rgbOf(DEFAULT_COLOURS.background);
const CUBE = [0, 95, 135, 175, 215, 255];

/** The colour cube has nothing dark but black, so whatever is less vivid than `vividness` goes to the grey ramp. */
function nearestOf256(rgb: number, vividness: number): number {
  const channels = [redOf(rgb), greenOf(rgb), blueOf(rgb)];
  if (Math.max(...channels) - Math.min(...channels) < vividness) {
    return 232 + Math.max(0, Math.min(23, Math.round((brightnessOf(rgb) - 8) / 10)));
  }
  const [red = 0, green = 0, blue = 0] = channels.map((value) =>
    CUBE.findLastIndex((level, step) => value >= (level + (CUBE[step - 1] ?? 0)) / 2 + (step === 1 ? 12 : 0)),
  );
  return 16 + red * 36 + green * 6 + blue;
}

/** From 0 to 15, by hue and then brightness. Text is never black, since its ground is. */
function nearestOf16(rgb: number): number {
  const channels = [redOf(rgb), greenOf(rgb), blueOf(rgb)];
  const [highest, lowest] = [Math.max(...channels), Math.min(...channels)];
  if (highest - lowest < highest * 0.28 || highest < 70) return highest > 225 ? 15 : highest > 125 ? 7 : 8;
  const hue = channels.reduce(
    (bits, value, index) => (value > (highest + lowest) / 2 - 4 ? bits | (1 << index) : bits),
    0,
  );
  // Dark blue cannot be read on black.
  return hue === 4 ? 12 : hue + (highest > 190 ? 8 : 0);
}

/** On white, the bright colours wash out, and so do plain yellow and cyan. */
const ON_WHITE = [0, 1, 2, 5, 4, 5, 4, 0, 8, 1, 2, 5, 4, 5, 4, 0];

const USES = { text: 0, halfBlock: 1, ground: 2, warning: 3 };
/** In 256 colours, how vivid a colour must be for each use to keep its hue. A telegraph always does. */
const LEAST_VIVID = [32, 88, 88, 0];
const COLOURS_KEPT = 20_000;

/** The parameters that set a cell's look. */
export interface Pen {
  style: string;
  ink: string;
  paper: string;
}

/** The pens of one terminal, for one player's eyes. */
export class Pens {
  private readonly depth: ColourDepth;
  private readonly looks: Looks;
  /** Each colour's parameters, by the colour and its use. */
  private readonly codes = new Map<number, string>();

  constructor(depth: ColourDepth, looks: Looks) {
    this.depth = depth;
    this.looks = looks;
  }

  for(foreground: number, background: number, style: number): Pen {
    if (this.depth === 'none' || this.depth === '16') return this.withFewColours(foreground, background, style);
    const isBare = this.looks.background === 'terminal' && background === PAGE;
    return {
      style: style & BOLD ? '0;1' : '0',
      ink: this.code(foreground, style & HALVED ? USES.halfBlock : USES.text),
      paper: isBare ? '49' : this.code(background, style & INVERSE_WITHOUT_COLOUR ? USES.warning : USES.ground),
    };
  }

  private hued(rgb: number): number {
    return this.looks.palette === 'colour-blind' ? forColourBlindness(rgb) : rgb;
  }

  private code(drawn: number, use: number): string {
    const key = drawn * 4 + use;
    const known = this.codes.get(key);
    if (known !== undefined) return known;
    const rgb = this.looks.background === 'light' ? onPaper(this.hued(drawn)) : this.hued(drawn);
    const colour =
      this.depth === '256' ? [5, nearestOf256(rgb, LEAST_VIVID[use] ?? 0)] : [2, redOf(rgb), greenOf(rgb), blueOf(rgb)];
    const code = [use >= USES.ground ? 48 : 38, ...colour].join(';');
    if (this.codes.size >= COLOURS_KEPT) this.codes.clear();
    this.codes.set(key, code);
    return code;
  }

  private withFewColours(foreground: number, background: number, style: number): Pen {
    const bold = style & BOLD ? ';1' : '';
    const inverse = style & INVERSE_WITHOUT_COLOUR ? ';7' : '';
    if (this.depth === 'none')
      return { style: `0${bold || (style & DIM_WITHOUT_COLOUR ? ';2' : '')}${inverse}`, ink: '', paper: '' };
    const onBlack = style & (DIM_WITHOUT_COLOUR | MUTED) ? 8 : nearestOf16(this.hued(foreground));
    const [ink = 0, paper] = this.looks.background === 'light' ? [ON_WHITE[onBlack], 15] : [onBlack, 0];
    const code = (colour: number): number => (colour < 8 ? 30 + colour : 82 + colour);
    const isHidden = foreground === background && (style & HALVED) === 0;
    return {
      // Many terminals make grey of bold black.
      style: `0${ink === 0 ? '' : bold}${inverse}`,
      ink: String(code(isHidden ? paper : ink)),
      paper: this.looks.background === 'terminal' ? '49' : String(code(paper) + 10),
    };
  }
}

/** Everything is drawn once, for a dark ground and full colour vision, and changed here for one player's eyes. */

export interface Looks {
  ascii: boolean;
  background: 'dark' | 'light' | 'terminal';
  palette: 'normal' | 'colour-blind';
}

export const PLAIN_LOOKS: Looks = { ascii: false, background: 'dark', palette: 'normal' };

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
