import { type Cell, STEPS } from './geometry.ts';
import { hasLineOfFire } from './sight.ts';
import type { Terrain } from './terrain.ts';

/** What a shut door or a pane of glass adds to the way of a sound, in cells. */
const MUFFLING = 4;
const FIELDS_KEPT = 256;
/** No sound carries farther, whatever a mod asks for, since a field's size is the square of its range. */
const FARTHEST = 120;

/** The square of cells within `range` of a source. Each holds its distance plus one, or 0 if the sound never gets there. */
interface Field {
  range: number;
  cells: Uint16Array;
}

/** How far a sound has to travel: round walls, and dulled by doors. Remembered until the terrain changes. */
export class Acoustics {
  private readonly terrain: Terrain;
  private readonly fields = new Map<number, Field>();
  private version: number;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.version = terrain.version;
  }

  /** Whether a sound of that range gets to an ear. Listeners share the work, so ask from the sound's side. */
  carries(source: Cell, ear: Cell, range: number): boolean {
    const across = ear.x - source.x;
    const down = ear.y - source.y;
    if (Math.max(Math.abs(across), Math.abs(down)) > Math.min(range, FARTHEST)) return false;
    // Most who listen are in the same room, where no field is needed.
    if (this.terrain.isOpen(ear.x, ear.y, true) && hasLineOfFire(this.terrain, source, ear)) return true;
    const field = this.fieldOf(source, range);
    const distance = (field.cells[(down + field.range) * (2 * field.range + 1) + across + field.range] ?? 0) - 1;
    return distance >= 0 && distance <= range;
  }

  private fieldOf(source: Cell, wanted: number): Field {
    const { terrain, fields } = this;
    if (this.version !== terrain.version || fields.size > FIELDS_KEPT) fields.clear();
    this.version = terrain.version;
    const key = terrain.indexOf(source);
    const range = Math.min(Math.ceil(wanted), FARTHEST);
    const known = fields.get(key);
    if (known !== undefined && known.range >= range) return known;
    const field = { range, cells: this.spread(source, range) };
    fields.set(key, field);
    return field;
  }

  private spread(source: Cell, range: number): Uint16Array {
    const { terrain } = this;
    const side = 2 * range + 1;
    const cells = new Uint16Array(side * side);
    const left = source.x - range;
    const top = source.y - range;
    const centre = range * side + range;
    cells[centre] = 1;
    // Each cell has one price to enter, so the first way to reach it is the best.
    const rings: number[][] = [[centre]];
    for (let distance = 0; distance < Math.min(range, rings.length); distance++) {
      for (const from of rings[distance] ?? []) {
        const x = left + (from % side);
        const y = top + Math.floor(from / side);
        for (let way = 0; way < 8; way++) {
          const step = STEPS[way] as Cell;
          const index = from + step.y * side + step.x;
          if (cells[index] !== 0 || !terrain.carriesSound(x + step.x, y + step.y)) continue;
          if (!terrain.carriesSound(x, y + step.y) && !terrain.carriesSound(x + step.x, y)) continue;
          const farther = distance + 1 + (terrain.muffles(x + step.x, y + step.y) ? MUFFLING : 0);
          cells[index] = farther + 1;
          rings[farther] ??= [];
          rings[farther].push(index);
        }
      }
    }
    return cells;
  }
}
