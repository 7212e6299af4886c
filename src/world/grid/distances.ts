import { least } from '../choose.ts';
import type { Cell } from './geometry.ts';
import type { Terrain } from './terrain.ts';

/** A hazard costs more than any walk round it. */
const HAZARD_COST = 1 << 16;
const UNREACHED = -1;

/** Keeps a field to some of the map's cells, by their indices. */
type Admits = (index: number) => boolean;

/**
 * The cost of walking to one goal from anywhere, spread only as far as it has been asked about. Everyone who heads
 * for the same cell shares one, which is why six followers cost little more than one.
 */
export class DistanceField {
  private readonly terrain: Terrain;
  private readonly costs: Int32Array;
  private readonly strides: Int32Array;
  private readonly admits: Admits | undefined;
  private crawls = false;
  // Two queues are enough for Dijkstra's algorithm where there are only two prices of step.
  private readonly plain: Int32Array;
  private plainTail = 0;
  private hazardous: number[] = [];
  private plainHead = 0;
  private hazardousHead = 0;

  constructor(terrain: Terrain, admits?: Admits) {
    this.terrain = terrain;
    this.admits = admits;
    this.costs = new Int32Array(terrain.width * terrain.height).fill(UNREACHED);
    this.plain = new Int32Array(this.costs.length);
    this.strides = Int32Array.from(terrain.strides());
  }

  aimAt(goal: Cell, crawls: boolean): this {
    this.crawls = crawls;
    // Most fields are spread over a few cells of a large map, and the queues list them all.
    for (let place = 0; place < this.plainTail; place++) this.costs[this.plain[place] ?? 0] = UNREACHED;
    for (const index of this.hazardous) this.costs[index] = UNREACHED;
    this.plainTail = this.terrain.contains(goal) ? 1 : 0;
    if (this.plainTail > 0) {
      this.plain[0] = this.terrain.indexOf(goal);
      this.costs[this.terrain.indexOf(goal)] = 0;
    }
    this.hazardous = [];
    this.plainHead = 0;
    this.hazardousHead = 0;
    return this;
  }

  /** Lower is nearer; a way with fewer hazards is always lower. Infinite where there is no way. */
  costFrom(cell: Cell): number {
    if (!this.terrain.isWalkable(cell)) return Number.POSITIVE_INFINITY;
    return this.costAt(this.terrain.indexOf(cell));
  }

  /** The neighbours that are nearest to the goal, straight steps first. */
  stepsDown(cell: Cell): Cell[] {
    const index = this.terrain.indexOf(cell);
    const exits = this.terrain.exitsAt(index);
    let best: number[] = [];
    let lowest = Number.MAX_VALUE;
    for (let bit = 0; bit < 8; bit++) {
      if ((exits & (1 << bit)) === 0) continue;
      const next = index + (this.strides[bit] ?? 0);
      const cost = this.costAt(next);
      if (cost < lowest) best = [next];
      else if (cost === lowest) best.push(next);
      lowest = Math.min(lowest, cost);
    }
    return best.map((next) => this.terrain.cellAt(next));
  }

  /** The best way to the goal, without its start. */
  pathFrom(start: Cell): Cell[] | undefined {
    if (!Number.isFinite(this.costFrom(start))) return undefined;
    const path: Cell[] = [];
    for (let cell = start; this.costFrom(cell) > 0; path.push(cell)) cell = this.stepsDown(cell)[0] ?? cell;
    return path;
  }

  private costAt(index: number): number {
    while (this.costs[index] === UNREACHED) {
      if (!this.spread()) return Number.POSITIVE_INFINITY;
    }
    return this.costs[index] ?? Number.POSITIVE_INFINITY;
  }

  /** The length of that way in steps. */
  stepsFrom(cell: Cell): number {
    const cost = this.costFrom(cell);
    return Number.isFinite(cost) ? cost % HAZARD_COST : cost;
  }

  private spread(): boolean {
    const { costs, terrain } = this;
    const plain = this.plainHead < this.plainTail ? this.plain[this.plainHead] : undefined;
    const hazardous = this.hazardousHead < this.hazardous.length ? this.hazardous[this.hazardousHead] : undefined;
    const takesPlain =
      plain !== undefined && (hazardous === undefined || (costs[plain] ?? 0) <= (costs[hazardous] ?? 0));
    const index = takesPlain ? plain : hazardous;
    if (index === undefined) return false;
    if (takesPlain) this.plainHead++;
    else this.hazardousHead++;

    const exits = terrain.exitsAt(index);
    const cost = (costs[index] ?? 0) + 1;
    for (let bit = 0; bit < 8; bit++) {
      const next = index + (this.strides[bit] ?? 0);
      if ((exits & (1 << bit)) === 0 || costs[next] !== UNREACHED) continue;
      if ((!this.crawls && terrain.isCrawlspaceAt(next)) || this.admits?.(next) === false) continue;
      const hurts = terrain.isHazardAt(next);
      costs[next] = hurts ? cost + HAZARD_COST : cost;
      if (hurts) this.hazardous.push(next);
      else this.plain[this.plainTail++] = next;
    }
    return true;
  }
}

const CELLS_KEPT = 2_000_000;

interface Kept {
  key: number;
  field: DistanceField;
  /** The terrain's version when it was aimed, and the count of uses when it was last asked for. */
  version: number;
  usedAt: number;
}

/** The fields in recent use. Dropping one loses nothing but time. The oldest is reused, so keep none for long. */
export class Distances {
  private readonly terrain: Terrain;
  private readonly kept = new Map<number, Kept>();
  private readonly capacity: number;
  private readonly admits: Admits | undefined;
  private forgettings = 0;
  private uses = 0;
  /** A whole line of followers asks for the same one in turn. */
  private latest: Kept | undefined;

  constructor(terrain: Terrain, admits?: Admits) {
    this.terrain = terrain;
    this.admits = admits;
    this.capacity = Math.max(8, Math.min(32, Math.floor(CELLS_KEPT / (terrain.width * terrain.height + 1))));
  }

  /** For when what it admits has changed. */
  forget(): void {
    this.forgettings++;
  }

  to(goal: Cell, crawls = false): DistanceField {
    const { terrain } = this;
    const version = terrain.version + this.forgettings;
    const key = (terrain.contains(goal) ? terrain.indexOf(goal) : -1) * 2 + Number(crawls);
    let kept = this.latest?.key === key ? this.latest : this.kept.get(key);
    if (kept?.version !== version) {
      const field = (kept?.field ?? this.spare()).aimAt(goal, crawls);
      kept = { key, field, version, usedAt: 0 };
      this.kept.set(key, kept);
    }
    kept.usedAt = ++this.uses;
    this.latest = kept;
    return kept.field;
  }

  private spare(): DistanceField {
    const oldest = this.kept.size < this.capacity ? undefined : least([...this.kept.values()], ({ usedAt }) => usedAt);
    if (oldest === undefined) return new DistanceField(this.terrain, this.admits);
    this.kept.delete(oldest.key);
    return oldest.field;
  }
}
