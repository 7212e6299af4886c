import { type ReactElement, useMemo } from 'react';
import { BOLD, CellGrid, DIM_WITHOUT_COLOUR, HALVED } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { theme } from '../theme.ts';
import { Canvas } from './canvas.tsx';

const LANTERNS = [0xf0e070, 0xff8a5c, 0xb8e06a, 0xd8a8ff, 0x8fb8ff, 0x7fe0c0, 0xffd8a0];
const NIGHT = rgbOf(theme.background);
const EARTH = 0x1c1a24;

/** Stars above, and below them seven lanterns on their way down a hill. Heights are in half rows. */
function paintLanterns(grid: CellGrid): void {
  const { width, height } = grid;
  const slope = (column: number): number => height * (1.62 + (0.24 * column) / width) + Math.sin(column / 11) * 1.5;
  const lanterns = LANTERNS.map((colour, index) => {
    const column = Math.round((width * (index + 1.5)) / 9);
    return { colour, column, half: slope(column) - 2 };
  });
  const reach = height / 3.5;
  const ground = Array.from({ length: width }, (_, column) => slope(column));
  const halves = new Int32Array(width * height * 2).fill(NIGHT);
  ground.forEach((level, column) => {
    for (let half = Math.ceil(level); half < height * 2; half++) halves[half * width + column] = EARTH;
  });
  for (const lantern of lanterns) {
    const last = {
      column: Math.min(width - 1, lantern.column + reach),
      half: Math.min(height * 2 - 1, lantern.half + reach),
    };
    for (let column = Math.max(0, Math.ceil(lantern.column - reach)); column <= last.column; column++) {
      for (let half = Math.max(0, Math.ceil(lantern.half - reach)); half <= last.half; half++) {
        const nearness = 1 - Math.sqrt((column - lantern.column) ** 2 + (half - lantern.half) ** 2) / reach;
        const glow = nearness * nearness * (half >= (ground[column] ?? 0) ? 0.6 : 0.22);
        const index = half * width + column;
        if (nearness > 0) halves[index] = mix(halves[index] ?? NIGHT, lantern.colour, glow);
      }
    }
  }
  let luck = 1;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const index = row * width + column;
      const upper = row * 2 * width + column;
      luck = (luck * 48_271) % 2_147_483_647;
      const rank = luck % 1000;
      if (rank < 12 && row < height * 0.6 && (row < height / 5 || Math.abs(column - width / 2) > 45))
        grid.set(index, rank < 2 ? '+' : '·', mix(NIGHT, 0xc0d0ff, 0.8 - rank / 20), NIGHT, DIM_WITHOUT_COLOUR);
      else grid.set(index, ' ', halves[upper] ?? NIGHT, halves[upper + width] ?? NIGHT, HALVED);
    }
  }
  for (const { colour, column, half } of lanterns) {
    const index = grid.indexOf(column, Math.floor(half / 2));
    grid.set(index, '@', colour, grid.backgrounds[index] ?? NIGHT, BOLD);
  }
}

export function LanternPicture({ width, height }: { width: number; height: number }): ReactElement {
  // It never changes, so it is painted once for each size.
  const paint = useMemo(() => {
    const picture = new CellGrid(width, height);
    paintLanterns(picture);
    return (grid: CellGrid): void => {
      grid.copyAll(picture);
    };
  }, [width, height]);
  return <Canvas width={width} height={height} paint={paint} />;
}

/** What a large terminal shows behind the screens that come before a run. */
export function Lanterns({ width, height }: { width: number; height: number }): ReactElement | null {
  return width < 110 || height < 38 ? null : <LanternPicture width={width} height={height} />;
}
