import { type ReactElement, useMemo } from 'react';
import { mix, rgbOf } from '../colour.ts';
import { BOLD, CellGrid, DIM_WITHOUT_COLOUR, HALVED } from '../compositor/cell-grid.ts';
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
  const colourAt = (column: number, half: number): number => {
    // Most of the sky is beyond every lantern.
    if (half < height * 1.62 - 4 - reach) return NIGHT;
    const isEarth = half >= slope(column);
    let colour = isEarth ? EARTH : NIGHT;
    for (const lantern of lanterns) {
      if (Math.abs(column - lantern.column) >= reach) continue;
      const nearness = Math.max(0, 1 - Math.hypot(column - lantern.column, half - lantern.half) / reach);
      colour = mix(colour, lantern.colour, nearness ** 2 * (isEarth ? 0.6 : 0.22));
    }
    return colour;
  };
  let luck = 1;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const index = grid.indexOf(column, row);
      luck = (luck * 48_271) % 2_147_483_647;
      const rank = luck % 1000;
      const isMargin = row < height / 5 || Math.abs(column - width / 2) > 45;
      if (rank < 12 && isMargin && row < height * 0.6)
        grid.set(index, rank < 2 ? '+' : '·', mix(NIGHT, 0xc0d0ff, 0.8 - rank / 20), NIGHT, DIM_WITHOUT_COLOUR);
      else grid.set(index, ' ', colourAt(column, row * 2), colourAt(column, row * 2 + 1), HALVED);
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
