import type { CellGrid } from '../../terminal/cell-grid.ts';
import { mix, rgbOf } from '../../terminal/colour.ts';
import { clamp } from '../../world/choose.ts';
import { theme } from '../theme.ts';

const GOLD = 0xffd890;
const NIGHT = rgbOf(theme.background);
const RINGS = 3;
/** These are shares of the whole time. */
const BETWEEN_RINGS = 0.17;
const RING_CROSSES_IN = 0.45;
const FADES_FROM = 0.82;

/** Rings of light spread from a spot over what is painted, and then all fades. `progress` is from 0 to 1. */
export function paintDawn(grid: CellGrid, centre: { column: number; row: number }, progress: number): void {
  const reach = Math.hypot(grid.width / 2, grid.height) * 0.6;
  const fade = clamp((progress - FADES_FROM) / (1 - FADES_FROM), 0, 1);
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const distance = Math.hypot((column - centre.column) / 2, row - centre.row) / reach;
      let glow = 0;
      for (let ring = 0; ring < RINGS; ring++) {
        const behind = (progress - ring * BETWEEN_RINGS) / RING_CROSSES_IN - distance;
        // Each ring leaves a little of its light near the middle.
        glow += Math.max(0, 1 - Math.abs(behind) * 9) * 0.4 + (behind > 0 ? 0.09 * Math.max(0, 1 - distance) : 0);
      }
      const index = grid.indexOf(column, row);
      for (const colours of [grid.foregrounds, grid.backgrounds])
        colours[index] = mix(mix(colours[index] ?? NIGHT, GOLD, Math.min(0.6, glow)), NIGHT, fade);
    }
  }
}
