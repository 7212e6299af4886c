import type { ReactElement } from 'react';
import { BOLD, type CellGrid, INVERSE_WITHOUT_COLOUR } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { theme } from '../theme.ts';
import { Canvas } from './canvas.tsx';

/** A fight as the map would draw it, two columns to a cell. */
const ROOM = [
  '      ####################################                    ',
  '  ######" " " · · · · · · · · · · · · · ##########            ',
  '  ##" " " " · · · · · · · · · · · · · · · · · · ##########    ',
  '####" " · · · · · ☼ · · · · · · ××××××· · · · · · · ^^^^####  ',
  '##· · · ! · · · · · · · · · · ××××××××××· · r?· · · · ^^^^##  ',
  '##· · · · · · · T · · · · · · ××××××××××· · · · · · · · · ####',
  '##· ◈ · · · · · · · · · · ·(B)& ××××××××· · · · · · · · · · ##',
  '##· · · · · M · · · · · · · · ××××××××××· · · · · ¤ · · · > ##',
  '##· · · · · · · · · · · @›r‹◇ · ××××××· · · · · · · · · · · ##',
  '####· · · · · · · O†· · · · · · · · · · · r · · · · · · ######',
  '  ##≈ ≈ ≈ · · · · · · · · · · · · · · · · · · · ☼ · · · ##    ',
  '  ####≈ ≈ ≈ ≈ · · · · · · · · · · · · · · · · · · · ######    ',
  '    ########≈ ≈ ≈ · · · · · · · · · · " " " " ########        ',
  '          ######################################              ',
];

const NIGHT = rgbOf(theme.background);
const FLOOR = 0x5c4c3c;
const ALLY = 0x182c54;
const FOE = 0x380c10;
/** Each sign's ink, and its ground if that is not the floor. */
const LOOKS: Record<string, [ink: number, ground?: number]> = {
  '#': [0x7c6850, 0x887258],
  '·': [0x8c7c68],
  '"': [0x80c070, 0x3c5434],
  '≈': [0x78b0e0, 0x28547c],
  '^': [0xff7a3a, 0x6c4030],
  '×': [0xffa088, 0xa83024],
  '@': [0xffffff, 0x3868c0],
  M: [0x7fe0c0, ALLY],
  B: [0x8fb8ff, ALLY],
  T: [0xb8e06a, ALLY],
  O: [0x8a8090, ALLY],
  r: [0xff9078, FOE],
  '&': [0xffffff, 0x901448],
  '!': [0x8ff090],
  '◈': [0xa8e0ff],
  '¤': [0xa4e4f8],
  '(': [rgbOf(theme.danger)],
  ')': [rgbOf(theme.danger)],
  '†': [rgbOf(theme.danger)],
};
const SCENERY = '#·"≈';

function paintSample(grid: CellGrid): void {
  for (const index of grid.characters.keys()) grid.set(index, ' ', NIGHT, NIGHT);
  const width = ROOM[0]?.length ?? 0;
  const [left, top] = [(grid.width - width) >> 1, (grid.height - ROOM.length) >> 1];
  for (const [row, text] of ROOM.entries()) {
    for (let column = 0; column < width; column++) {
      const [sign = ' ', cell = ' '] = [text[column], text[column - (column % 2)]];
      if (cell === ' ') continue;
      const dark = Math.min(0.7, Math.hypot((column >> 1) - 13, row - 7) / 22);
      const isScenery = SCENERY.includes(cell);
      const [ink] = LOOKS[sign] ?? [rgbOf(theme.accent)];
      const ground = LOOKS[cell]?.[1] ?? FLOOR;
      grid.set(
        grid.indexOf(left + column, top + row),
        sign,
        SCENERY.includes(sign) ? mix(ink, NIGHT, dark) : ink,
        isScenery || ground === FLOOR ? mix(ground, NIGHT, dark) : ground,
        sign === '×' ? INVERSE_WITHOUT_COLOUR : Number(!SCENERY.includes(sign)) * BOLD,
      );
    }
  }
}

/** A made-up fight, which shows the signs, and what a palette or a background does to them, with no run to look at. */
export function Sample({ width, height }: { width: number; height: number }): ReactElement {
  return <Canvas width={width} height={height} paint={paintSample} />;
}
