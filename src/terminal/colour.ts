/** Colours as 24-bit numbers, which is how the map and the compositor hold them. */

const NAMED: Record<string, string> = {
  black: '#000000',
  white: '#ffffff',
  grey: '#909090',
  gray: '#909090',
  red: '#ff4a42',
  green: '#5fd878',
  yellow: '#ffe066',
  blue: '#5a8cff',
  magenta: '#f070e0',
  cyan: '#5fe0e8',
  orange: '#ffa040',
};

export function hexOf(colour: string): string {
  return NAMED[colour] ?? colour;
}

export function rgbOf(colour: string): number {
  return Number.parseInt(hexOf(colour).slice(1), 16);
}

export function toHex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

export const redOf = (rgb: number): number => rgb >> 16;
export const greenOf = (rgb: number): number => (rgb >> 8) & 255;
export const blueOf = (rgb: number): number => rgb & 255;

export function pack(red: number, green: number, blue: number): number {
  return (Math.min(255, red) << 16) | (Math.min(255, green) << 8) | Math.min(255, blue);
}

export function mix(from: number, to: number, share: number): number {
  const red = Math.round((from >> 16) + ((to >> 16) - (from >> 16)) * share);
  const green = Math.round(((from >> 8) & 255) + (((to >> 8) & 255) - ((from >> 8) & 255)) * share);
  const blue = Math.round((from & 255) + ((to & 255) - (from & 255)) * share);
  return pack(red, green, blue);
}

export function brightnessOf(rgb: number): number {
  return redOf(rgb) * 0.3 + greenOf(rgb) * 0.59 + blueOf(rgb) * 0.11;
}

export function greyed(rgb: number, share: number): number {
  const grey = brightnessOf(rgb);
  return mix(rgb, pack(grey, grey, grey), share);
}

/** What a cell has where nothing gives it a colour. */
export const DEFAULT_COLOURS = { text: '#d4d8e4', background: '#0c0d12' } as const;
